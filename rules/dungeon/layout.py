"""Where rooms and doors go. A door claims the cell behind it, so rooms never overlap."""

from collections.abc import Iterable

from rules.dungeon.state import COMPASS, Cell, Room, Run


def unexplored(run: Run) -> list[tuple[int, Cell]]:
    """Each room's doors that nobody has been through."""
    known = {room.cell for room in run.rooms}
    return [(at, door) for at, room in enumerate(run.rooms) for door in room.doors if door not in known]


def room_at(run: Run, cell: Cell) -> int | None:
    return next((at for at, room in enumerate(run.rooms) if room.cell == cell), None)


def direction(origin: Cell, neighbour: Cell) -> str:
    step = neighbour[0] - origin[0], neighbour[1] - origin[1]
    return next(name for name, offset in COMPASS.items() if offset == step)


def free_sides(run: Run, room: Room, whim: int) -> list[Cell]:
    """Best first: those that keep the map small enough to read on a phone."""
    taken = {cell for other in run.rooms for cell in (other.cell, *other.doors)}
    sides = [(room.cell[0] + dx, room.cell[1] + dy) for dx, dy in COMPASS.values()]
    sides = sides[whim % 4 :] + sides[: whim % 4]
    return sorted((cell for cell in sides if cell not in taken), key=lambda cell: _span([*taken, cell]))


def within_reach(run: Run) -> list[int]:
    """Rooms that the party can walk to and stand in without a fight, nearest first."""
    reached = [run.at]
    for at in reached:
        for door in run.rooms[at].doors:
            beyond = room_at(run, door)
            if beyond is not None and beyond not in reached and not run.rooms[beyond].hostile:
                reached.append(beyond)
    return reached


def _span(cells: Iterable[Cell]) -> int:
    columns, rows = zip(*cells, strict=True)
    return int(max(max(columns) - min(columns), max(rows) - min(rows), 3))
