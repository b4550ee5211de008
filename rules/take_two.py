"""Take Two: once a session, redo a failed roll with a different cliché against the same number."""

from collections.abc import Callable, Sequence
from typing import Literal

from rules import rolls
from rules.pool import Boost, Pool, build_pool, pay
from rules.refusal import Refusal
from rules.rolls import Check
from rules.ruleset import Ruleset
from rules.scoring import RollDie, Throw
from rules.sheet import Bonus, Cliche, Sheet
from rules.state import Frozen


class Stakes(Frozen):
    """What a lost roll in a conflict meant for those around it."""

    opponent: int
    opponent_cliche: int | None = None
    deals_damage: bool
    graduated: bool = False
    opponent_inappropriate: bool = False
    free_lost: int = 0
    armor_lost: tuple[tuple[int, int], ...] = ()


class Attempt(Frozen):
    """A character's latest roll, for as long as it is one that could be taken again."""

    id: int
    kind: Literal["roll", "sanity", "spell", "single action", "strike", "exchange"] = "roll"
    cliche: str
    throw: Throw
    target: int | None = None
    against: Throw | None = None
    note: str = ""
    secret: bool = False
    # The dice that the roll cost its cliché, and how many the cliché was then missing in all.
    lost: int = 0
    missing: int = 0
    stakes: Stakes | None = None

    @property
    def needs_target(self) -> bool:
        return self.target is None and self.against is None

    def costing(self, before: Sheet, after: Sheet) -> "Attempt":
        was, now = before.named(self.cliche), after.named(self.cliche)
        return self.but(lost=now.lost - was.lost, missing=now.lost) if was and now else self


class Retake(Frozen):
    sheet: Sheet
    first: Attempt
    check: Check


def attempt_from(check: Check, roll_id: int, **details: object) -> Attempt | None:
    """None for a success, which leaves nothing to redo."""
    if check.succeeded:
        return None
    name, throw = check.pool.cliche.name, check.throw
    return Attempt(id=roll_id, cliche=name, throw=throw, target=check.target, against=check.against).but(
        **details
    )


def has_take_two(sheet: Sheet, rules: Ruleset) -> bool:
    return rules.take_two and bool(sheet.hook or sheet.tale)


def second_choices(sheet: Sheet, attempt: Attempt) -> list[Cliche]:
    first = sheet.named(attempt.cliche)
    return [cliche for cliche in sheet.cliches if cliche.current and cliche is not first]


def can_retake(sheet: Sheet, attempt: Attempt | None, rules: Ruleset) -> bool:
    if attempt is None or not has_take_two(sheet, rules):
        return False
    try:
        retakable(sheet, attempt, rules)
    except Refusal:
        return False
    return True


def retakable(sheet: Sheet, attempt: Attempt | None, rules: Ruleset) -> Attempt:
    rules.require("take_two")
    if not has_take_two(sheet, rules):
        raise Refusal(f"Take Two needs a Hook or a Tale. Give {sheet.name} one with /character edit.")
    if sheet.take_two_spent_on:
        raise Refusal(f"{sheet.name} has already spent Take Two this session.")
    if attempt is None:
        raise Refusal(f"{sheet.name} has nothing to redo: Take Two is for the latest roll, if it failed.")
    first = sheet.named(attempt.cliche)
    if attempt.cliche and first is None:
        raise Refusal("The cliché of that roll is no longer on the sheet, so Take Two has lapsed.")
    if first and attempt.lost and first.lost < attempt.missing:
        raise Refusal("The dice lost on that roll have been healed, so Take Two has lapsed.")
    if not second_choices(sheet, attempt):
        raise Refusal(f"Take Two needs a different cliché with dice left, and {sheet.name} has none.")
    return attempt


def retake(
    sheet: Sheet,
    attempt: Attempt | None,
    wanted: str | int,
    boost: Boost,
    rules: Ruleset,
    roll_die: RollDie,
    *,
    target: str = "",
    given: Sequence[Bonus] = (),
    at_hand: Sequence[Bonus] = (),
    hinder: Callable[[Pool], Pool] = lambda pool: pool,
) -> Retake:
    first = _with_number(retakable(sheet, attempt, rules), target)
    cliche = sheet.cliche(wanted)
    if cliche is sheet.named(first.cliche):
        raise Refusal(f"Take Two needs a different cliché from {cliche.name}.")
    pool = hinder(build_pool(sheet, cliche, boost, rules, first.throw.scoring, given=given, at_hand=at_hand))
    check = rolls.check(
        pool, first.target, rules.but(exceptional=False) if first.kind == "sanity" else rules, roll_die
    )
    if first.against:
        beaten = check.throw.standing > first.against.standing
        check = check.but(against=first.against, verdict="Success" if beaten else "Failure")
    sheet = pay(sheet, pool).but(take_two_spent_on=_spent_on(first, check))
    if check.succeeded and first.lost:
        sheet = sheet.healed(first.cliche, first.lost)
    return Retake(sheet=sheet, first=first, check=check)


def _with_number(attempt: Attempt, text: str) -> Attempt:
    target = rolls.read_target(text, attempt.throw.scoring, attempt.throw.sides) if text else None
    if not attempt.needs_target:
        if target not in (None, attempt.target):
            raise Refusal("Take Two rolls against the same number as the first roll. Leave out the target.")
        return attempt
    if target is None:
        raise Refusal("That roll had no target. Give the number the GM named, in the target option.")
    if attempt.throw.score >= target:
        raise Refusal(f"The first roll scored {attempt.throw.score}, which already meets {target}.")
    return attempt.but(target=target)


def _spent_on(first: Attempt, check: Check) -> str:
    if first.secret:
        return "a secret roll"
    number = first.against.score if first.against else first.target
    note = f" ({first.note[:80]})" if first.note else ""
    what = f"{first.cliche} {first.kind}".lstrip()
    return f"{what}{note}, redone with {check.pool.cliche.name} against {number}: {check.verdict}"
