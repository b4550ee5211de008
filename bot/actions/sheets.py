"""Changing a saved sheet: edits, gear, damage, healing and advancement."""

from dataclasses import dataclass

from bot.actions import characters, offers, rolls, seats
from bot.actions.characters import SheetView
from bot.actions.creation import Details
from bot.actions.rolls import Aftermath
from bot.actions.scene import Scene
from bot.actions.seats import Who
from bot.store.records import Character
from rules import advancement, creation, editing, hero_pool, names, sentence
from rules.advancement import Advance
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.wording import count, dice, listed
from rules.writeup.reader import read_cliches


@dataclass
class Changed:
    """One line about a character, with the sheet as it now stands."""

    what: str
    aftermath: Aftermath


@dataclass
class HealRequest:
    what: str
    offer: int


@dataclass
class Healed:
    characters: list[Character]

    @property
    def secret(self) -> bool:
        return all(character.npc for character in self.characters)


def edit(scene: Scene, who: Who, details: Details, cliches: str = "", whole_form: bool = False) -> SheetView:
    """In the `whole_form`, an emptied box clears that part of the sheet."""
    character = seats.controlled(scene, who)
    sheet = character.sheet.but(description="", hook="", tale="") if whole_form else character.sheet
    if cliches and names.tidy_lines(cliches) != editing.cliches_as_text(sheet):
        seats.refuse_in_conflict(character, "change clichés")
        sheet = editing.rewritten(sheet, read_cliches(cliches, scene.rules.sentences))
        sheet = sentence.with_derived_pool(sheet, scene.rules)
    character = characters.put_named(scene, character.but(sheet=creation.vet(details.over(sheet))))
    if master := scene.ledger.get(Character, character.familiar_of):
        characters.charge_for_familiars(scene, master)
    scene.log(f"{character.name} was edited", seats.audience(character))
    return characters.view(scene, character, "Saved.")


def change_gear(scene: Scene, who: Who, add: str, remove: str) -> Changed:
    character = seats.controlled(scene, who)
    sheet = creation.vet(editing.with_gear(character.sheet, add, remove))
    carried = listed(item.label for item in sheet.gear) or "no gear"
    return changed(scene, character, sheet, f"{character.name} carries {carried}.")


def change_notes(scene: Scene, who: Who, add: str, remove: str) -> Changed:
    character = seats.controlled(scene, who)
    sheet = creation.vet(editing.with_notes(character.sheet, add, remove))
    return changed(
        scene, character, sheet, f"{character.name} has {count(len(sheet.notes), 'note')} on the sheet."
    )


def hurt(scene: Scene, who: Who, wanted: str, lost: int) -> Changed:
    character = seats.controlled(scene, who)
    before = character.sheet.cliche(wanted)
    sheet = editing.hurt(character.sheet, wanted, lost)
    return changed(
        scene,
        character,
        sheet,
        f"{character.name} loses {dice(min(lost, before.current))} from {before.name}.",
    )


def heal(scene: Scene, who: Who, wanted: str, amount: int | None) -> Healed | HealRequest:
    character = seats.controlled(scene, who)
    sheet = editing.heal(character.sheet, wanted, amount)
    if scene.is_gm or not scene.table.has_gm:
        return _healed(scene, [seats.save(scene, character, sheet)])
    cliche = character.sheet.cliche(wanted).name if wanted else ""
    offer = offers.make(
        scene, "heal", owner=character.owner, characters=(character.id,), cliche=cliche, dice=amount
    )
    what = (
        f"{character.name} asks to heal {cliche or 'every cliché'}{f' by {dice(amount)}' if amount else ''}."
    )
    scene.log(what, undo="skip")
    return HealRequest(what, offer)


def grant_healing(scene: Scene, offer_id: int) -> Healed:
    offer = offers.take(scene, offer_id, "heal")
    offered = [c for c in seats.everyone(scene) if c.id in offer.characters and c.sheet.hurt]
    if scene.table.has_gm:
        scene.require_gm("allow healing")
    else:
        offered = [character for character in offered if character.owner == scene.caller.user]
        # With no GM, each player heals their own, and the button stays for the others.
        scene.ledger.put(offer.but(characters=tuple(set(offer.characters) - {c.id for c in offered})))
    if not offered:
        raise Refusal("There is nobody for you to heal here.")
    sheets = [editing.heal(character.sheet, offer.cliche, offer.dice) for character in offered]
    return _healed(scene, [seats.save(scene, *pair) for pair in zip(offered, sheets, strict=True)])


def decline_healing(scene: Scene, offer_id: int) -> str:
    offers.take(scene, offer_id, "heal")
    scene.require_gm("rule on healing")
    scene.log("The GM did not allow that healing yet.")
    return scene.summary


def advance(
    scene: Scene, who: Who, wanted: str | int, new: str = "", again: bool = False
) -> tuple[Character, Advance]:
    character = seats.controlled(scene, who)
    if again:
        scene.require_gm("grant another advancement roll")
    seats.refuse_in_conflict(character, "advance")
    result = advancement.advance(character.sheet, wanted, scene.rules, scene.roll_die, new=new, again=again)
    summary = f"{character.name} rolled {result.rolled} to advance: {result.gained or 'no rise'}"
    return seats.save_and_log(scene, character, result.sheet, summary), result


def own_sheet(scene: Scene, who: Who) -> SheetView:
    return characters.view(scene, seats.controlled(scene, who))


def show_hero_pool(scene: Scene, who: Who) -> SheetView:
    scene.rules.require("hero_pool")
    return characters.show(scene, who)


def heal_from_pool(
    scene: Scene, who: Who, wanted: str | int, points: int, spent: int | None = None
) -> Changed:
    """A button gives what had been `spent` when it was drawn, and is good only while that holds."""
    character = seats.controlled(scene, who)
    if spent not in (None, character.sheet.hero_pool.spent):
        raise Refusal("The Hero Pool has changed since that button. Use /hero-pool show for fresh ones.")
    sheet = hero_pool.heal(character.sheet, wanted, points, scene.rules)
    what = f"{character.name} heals {sheet.cliche(wanted).name} by {points}, leaving {sheet.hero_pool.label}."
    return changed(scene, character, sheet, what)


def saving_throw(scene: Scene, who: Who) -> Changed:
    character = seats.controlled(scene, who)
    sheet = hero_pool.saving_throw(character.sheet, scene.rules)
    return changed(
        scene, character, sheet, f"{character.name} makes a saving throw, leaving {sheet.hero_pool.label}."
    )


def changed(scene: Scene, character: Character, sheet: Sheet, what: str) -> Changed:
    return Changed(what, rolls.aftermath_of(scene, seats.save_and_log(scene, character, sheet, what)))


def _healed(scene: Scene, healed: list[Character]) -> Healed:
    result = Healed(healed)
    scene.log(f"Healed {listed(character.name for character in healed)}", "gm" if result.secret else "table")
    return result
