"""Showing, naming, exporting and deleting characters."""

from dataclasses import dataclass, field

from bot.actions import offers, seats
from bot.actions.scene import Scene
from bot.actions.seats import Who
from bot.store.records import (
    Character,
    DungeonRecord,
    Fright,
    LatestRoll,
    SavedArmor,
    Table,
)
from rules import creation, familiars
from rules.armor import Armor
from rules.refusal import Refusal
from rules.writeup.export import write_export


@dataclass
class SheetView:
    character: Character
    table: Table
    headline: str = ""
    breaches: list[str] = field(default_factory=list)
    unspent_dice: int = 0
    companions: list[Character] = field(default_factory=list)
    armor: list[Armor] = field(default_factory=list)


def view(scene: Scene, character: Character, headline: str = "") -> SheetView:
    sheet, rules = character.sheet, scene.rules
    shown = SheetView(character, scene.table, headline)
    master = scene.ledger.get(Character, character.familiar_of)
    shown.companions = [master] if master else seats.familiars(scene, character)
    worn = (scene.ledger.get(SavedArmor, cover) for cover in character.covers)
    shown.armor = [saved.armor for saved in worn if saved and (character.npc or not saved.secret)]
    if not character.npc:
        shown.breaches = familiars.breaches(sheet, rules) if master else creation.breaches(sheet, rules)
        shown.unspent_dice = 0 if master or not headline else creation.unspent_dice(sheet, rules)
    return shown


def show(scene: Scene, who: Who) -> SheetView:
    return view(scene, seats.visible(scene, who))


def charge_for_familiars(scene: Scene, master: Character) -> Character:
    pets = [pet.sheet for pet in seats.familiars(scene, master)]
    return seats.save(scene, master, familiars.paying_for(master.sheet, pets, scene.rules))


def put_named(scene: Scene, character: Character) -> Character:
    namesake = scene.ledger.find(Character, character.key)
    if namesake and namesake.id != character.id:
        whose = "This table already has an NPC" if character.npc else "That player already has a character"
        whose = "You already have a character" if character.owner == scene.caller.user else whose
        raise Refusal(f"{whose} called {namesake.name}. Give another name, or use /character edit.")
    return scene.ledger.put(character)


def export(scene: Scene, who: Who) -> tuple[str, str]:
    character = seats.controlled(scene, who)
    pets = tuple(pet.sheet for pet in seats.familiars(scene, character))
    return character.name, write_export(character.sheet, pets)


def ask_to_delete(scene: Scene, who: Who) -> tuple[list[Character], int]:
    doomed = _deletable(scene, who)
    return doomed, offers.make(scene, "delete", owner=scene.caller.user, characters=(doomed[0].id,))


def delete(scene: Scene, offer_id: int) -> Character:
    doomed = _deletable(scene, offers.take_own(scene, offer_id, "delete").characters[0])
    for character in doomed:
        key = str(character.id)
        scene.ledger.delete(character, scene.ledger.find(LatestRoll, key), scene.ledger.find(Fright, key))
        scene.ledger.delete(scene.ledger.find(DungeonRecord, f"{character.owner}:{key}"))
        seats.vacate(scene, character)
    if master := scene.ledger.get(Character, doomed[0].familiar_of):
        charge_for_familiars(scene, master)
    scene.log(f"{doomed[0].name} was deleted", seats.audience(doomed[0]))
    return doomed[0]


def _deletable(scene: Scene, who: Who) -> list[Character]:
    character = seats.controlled(scene, who)
    doomed = [character, *seats.familiars(scene, character)]
    for each in doomed:
        seats.refuse_in_conflict(each, "be deleted")
    return doomed
