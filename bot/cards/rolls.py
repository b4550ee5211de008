"""Rolls, Take Two, and what follows any roll."""

from collections.abc import Sequence

from bot.actions.extras import Extras
from bot.actions.rolls import Aftermath, Roll
from bot.actions.take_two import Retaken, SecondChoices
from bot.cards import dice
from bot.cards.card import PRIMARY, YES, Button, Card, Form, Panel, Picker, TextBox, in_rows, route
from bot.cards.text import cliche_label, cliche_text, lines, plain
from rules import clock, sanity
from rules.pool import Pool
from rules.sheet import Cliche, Sheet
from rules.wording import count, present
from rules.wording import dice as dice_count


def roll(result: Roll) -> Card:
    check, aftermath = result.check, result.aftermath
    cliche = check.pool.cliche
    if result.contest:
        rolled = lines(
            dice.contest_text(result.contest, (result.roller, _opposition(result))), dice.verdict(check)
        )
    else:
        rolled = dice.check_text(check)
    note = f"“{plain(result.note)}”" if result.note else ""
    title = f"{plain(result.roller, 100)} rolls {cliche_text(cliche, 130)}"
    panel = Panel(title, lines(note, rolled, costs(check.pool, aftermath)), dice.colour(check))
    return after_roll(panel, aftermath, result.secret)


def after_roll(panel: Panel, aftermath: Aftermath | None, secret: bool = False) -> Card:
    """Finish a roll's card with the character's sanity effects and likely next steps."""
    buttons = []
    if aftermath:
        character = aftermath.character
        secret = secret or character.npc
        if character.sheet.effects:
            panel.fields.append(("Sanity", effects(character.sheet, aftermath.clock)))
        if aftermath.retakable_roll:
            buttons.append(take_two_button(character.id, aftermath.retakable_roll))
        if aftermath.may_save:
            buttons.append(saving_throw_button(character.id))
    if secret:
        panel.footer = "Secret: only you and the GMs can see this"
    return Card(private=secret, panels=[panel], rows=[buttons] if buttons else ())


def take_two_button(character: int, roll_id: int, label: str = "Take Two") -> Button:
    return Button(label, route("take-two.open", character, roll_id), PRIMARY)


def saving_throw_button(character: int) -> Button:
    return Button("Saving throw", route("hero.save", character), YES)


def costs(pool: Pool, aftermath: Aftermath | None) -> str:
    boost = pool.boost
    if not boost.costs:
        return ""
    if aftermath is None:
        return f"The pump costs {dice_count(boost.pump)}."
    sheet = aftermath.character.sheet
    left = present(
        boost.pump and cliche_text(sheet.cliche(pool.cliche.name)),
        boost.lucky and count(sheet.lucky_left, "Lucky Shot"),
        boost.hero and sheet.hero_pool.label,
    )
    return f"Left: {', '.join(left)}"


def effects(sheet: Sheet, now: int, detail_limit: int = 400) -> str:
    told = []
    for effect in sanity.active_effects(sheet):
        end = "a GM ends it" if effect.minutes_left is None else clock.label(now + effect.minutes_left)
        detail = f": {plain(effect.detail, detail_limit)}" if effect.detail else ""
        told.append(f"**{effect.kind}** until {end}{detail}")
    return lines(*told)


def second_choices(choices: SecondChoices) -> Card | Form:
    attempt, ids = choices.attempt, (choices.character.id, choices.attempt.id)
    if attempt.needs_target:
        return second_take_form(choices)
    goal = f"beat {attempt.against.score}" if attempt.against else f"meet {attempt.target}"
    buttons = [Button(cliche_label(c), route("take-two.roll", *ids, c.key), PRIMARY) for c in choices.cliches]
    return Card(
        private=True,
        content=f"**Take Two**, once a session: {goal} with another cliché.",
        rows=[*in_rows(buttons), [Button("With extras…", route("take-two.form", *ids))]],
    )


def second_take_form(choices: SecondChoices) -> Form:
    target = TextBox(
        "target", "The target the GM named", hint="A number or a difficulty", required=True, limit=40
    )
    inputs = [
        *([target] if choices.attempt.needs_target else []),
        cliche_picker(choices.cliches),
        *extras_inputs(choices.extras),
    ]
    return Form(route("take-two.form", choices.character.id, choices.attempt.id), "Take Two", inputs)


def cliche_picker(cliches: Sequence[Cliche], usual: str | None = None, free_dice: int = 0) -> Picker:
    options = [(cliche.label, str(cliche.key)) for cliche in cliches]
    options += [(f"{sanity.NOTHING_FITS} ({free_dice})", "0")] if free_dice else []
    chosen = next((str(cliche.key) for cliche in cliches if cliche.name == usual), options[0][1])
    return Picker("cliche", "Cliché", options, [chosen])


def extras_inputs(extras: Extras) -> list[TextBox | Picker]:
    return [
        Picker("extras", "Extras", extras, several=True),
        TextBox("bonus", "Bonus dice", hint="High ground +1", limit=500),
    ]


def retaken(result: Retaken) -> Card:
    check, first = result.retake.check, result.retake.first
    sheet = result.aftermath.character.sheet
    outcome = "The second take stands." if check.succeeded else "The first result stands."
    if check.succeeded and first.lost:
        outcome += f" Back to {cliche_text(sheet.cliche(first.cliche))}."
    if check.succeeded and first.kind == "sanity":
        outcome += " The horror loses its grip."
    title = f"Take Two: {plain(sheet.name, 100)} rolls {cliche_text(check.pool.cliche, 120)}"
    text = lines(dice.check_text(check), outcome, costs(check.pool, result.aftermath))
    panel = Panel(title, text, dice.colour(check), footer="Take Two is spent for this session")
    return after_roll(panel, result.aftermath, first.secret)


def _opposition(result: Roll) -> str:
    return "" if result.contest and result.contest.pools[1].cliche.name else "Opposition"
