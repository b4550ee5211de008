import pytest

from tests.wire.process import Process
from tests.wire.standin import TOKEN, StandIn

SERVER, GM, ANN = 2 << 22, 5, 7


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def processes(discord, tmp_path):
    """Makes processes that are killed afterwards, and whose logs must be clean."""
    made = []

    def make(name="risus", **details):
        made.append(Process(discord, tmp_path, name, **details))
        return made[-1]

    yield make
    for process in made:
        process.kill()
        log = process.log if process.child else ""
        assert TOKEN not in log and "Ulla" not in log and "Traceback" not in log, log


@pytest.fixture
async def bot(discord, processes):
    process = await processes().start()
    await discord.slash(SERVER, GM, "table gm")
    await discord.slash(
        SERVER, ANN, "character create", name="Ulla", cliches="Viking (4), Cook (3)", hook="Bets"
    )
    return process
