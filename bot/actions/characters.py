"""Making, showing, moving and deleting characters."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.actions import offers, seats
from bot.actions.choosing import choose
from bot.actions.scene import Scene
from bot.actions.seats import Who
from bot.store.records import (
    THE_TABLE,
    Absence,
    Character,
    DungeonRecord,
    Fright,
    LatestRoll,
    SavedArmor,
    Table,
)
from rules import creation, familiars, limits, names, sentence
from rules.armor import Armor
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheet import Sheet
from rules.writeup.export import is_export, read_character, write_export
from rules.writeup.reader import read_cliches


@dataclass
class SheetView:
    character: Character
    table: Table
    headline: str = ""
    breaches: list[str] = field(default_factory=list)
    unspent_dice: int = 0
    companions: list[Character] = field(default_factory=list)
    armor: list[Armor] = field(default_factory=list)


@dataclass
class Details:
    """What was given beside a write-up. Each part overrides the write-up's own."""

    name: str = ""
    description: str = ""
    hook: str = ""
    tale: str = ""
    lucky_shots: int | None = None
    hero_pool: int | None = None

    def over(self, sheet: Sheet) -> Sheet:
        pool = sheet.hero_pool
        if self.hero_pool is not None:
            pool = pool.but(size=self.hero_pool, spent=min(pool.spent, self.hero_pool), stated=True)
        return sheet.but(
            name=names.tidy(self.name) or sheet.name,
            description=names.tidy_lines(self.description) or sheet.description,
            hook=names.tidy_lines(self.hook) or sheet.hook,
            tale=names.tidy_lines(self.tale) or sheet.tale,
            lucky_shots=sheet.lucky_shots if self.lucky_shots is None else self.lucky_shots,
            hero_pool=pool,
        )


@dataclass
class BlankForm:
    rules: Ruleset
    npc: bool
    given: Sheet


@dataclass
class Roster:
    own: list[Character]
    active: Character | None
    elsewhere: list[Character]
    others: list[Character]
    npcs: list[Character]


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


def blank_form(scene: Scene, npc: bool, details: Details) -> BlankForm:
    _check_may_create(scene, npc)
    given = details.over(Sheet())
    creation.vet_text(given)
    if scene.rules.sentences and (given.description or given.hook or given.tale):
        raise Refusal("The Oblend form has no room for that text. Add it afterwards with /character edit.")
    return BlankForm(scene.rules, npc, given)


def create(scene: Scene, text: str, details: Details, npc: bool) -> SheetView:
    sheet, pets = read_character(text, scene.rules.sentences)
    return _create(scene, details.over(sheet), npc, pets, as_given=is_export(text))


def create_from_form(scene: Scene, boxes: Sequence[str], details: Details, npc: bool) -> SheetView:
    """`boxes` is the one box of clichés, or Oblend's four slots."""
    if len(boxes) == 1:
        return _create(scene, details.over(read_cliches(boxes[0], scene.rules.sentences)), npc)
    groups = [read_cliches(text) for text in boxes]
    for slot, group in zip(sentence.SLOTS[scene.rules.genre], groups, strict=True):
        if not group.cliches or group.notes:
            raise Refusal(f"{slot} needs a rank for each cliché, as in: Weary (2)")
    cliches = sentence.in_slots([group.cliches for group in groups])
    return _create(scene, details.over(Sheet(cliches=cliches)), npc)


def create_familiar(scene: Scene, who: Who, name: str, text: str, hero_pool: int | None) -> SheetView:
    scene.rules.require("familiars")
    master = seats.controlled(scene, who)
    if master.familiar_of:
        raise Refusal("A familiar cannot have a familiar of its own.")
    sheet = familiars.as_familiar(Details(name=name).over(read_cliches(text)), hero_pool)
    familiar = _add(scene, sheet, master.owner, master.id)
    master = charge_for_familiars(scene, master)
    cost = f"{master.name} has given {master.sheet.familiar_cost} of their ranks to familiars"
    scene.log(f"{familiar.name} became {master.name}'s familiar", seats.audience(master))
    shown = view(scene, familiar, f"{cost}, and has {master.sheet.hero_pool.label}.")
    shown.breaches += [f"{master.name}: {breach}" for breach in view(scene, master).breaches]
    return shown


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


def usable(scene: Scene) -> list[Character]:
    owned = scene.ledger.select(Character, owner=scene.caller.user)
    if scene.caller.in_dm:
        here = {character.key for character in owned}
        owned += [c for c in scene.ledger.owned_elsewhere(Character, scene.caller.user) if c.key not in here]
    return owned


def use(scene: Scene, who: str | int) -> SheetView:
    owned = usable(scene)
    if isinstance(who, str):
        character = choose(
            who, seats.options(owned), "character of yours", "Make one with /character create."
        )
    elif chosen := [character for character in owned if character.id == who]:
        character = chosen[0]
    else:
        raise Refusal("That is not one of your characters.")
    if scene.ledger.get(Character, character.id) is None:
        pets = [pet.sheet for pet in owned if pet.familiar_of == character.id]
        return _create(scene, character.sheet.for_new_session(), False, pets, as_given=True)
    if character.table != scene.table.id:
        master = scene.ledger.get(Character, character.familiar_of) or character
        for mover in (*seats.familiars(scene, master), master):
            reseat(scene, mover, scene.table)
        character = seats.visible(scene, character.id)
    seats.make_active(scene, character)
    scene.log(f"{character.name} took a seat")
    return view(scene, character, "This is now your active character.")


def reseat(scene: Scene, character: Character, table: Table) -> Character:
    seats.refuse_in_conflict(character, "change tables")
    sheet, absences = character.sheet, dict(character.absences)
    if left := scene.ledger.get(Table, character.table):
        spent = {"take_two_spent_on": sheet.take_two_spent_on, "lucky_spent": sheet.lucky_spent}
        absences[left.id] = Absence.model_validate({"session": left.session.id, **spent})
    if absence := absences.pop(table.id, None):
        if absence.session != table.session.id:
            sheet = sheet.for_new_session()
        else:
            spent_on = absence.take_two_spent_on or sheet.take_two_spent_on
            sheet = sheet.but(
                take_two_spent_on=spent_on, lucky_spent=max(absence.lucky_spent, sheet.lucky_spent)
            )
    moved = put_named(scene, character.but(table=table.id, sheet=sheet, absences=absences, covers=()))
    seats.vacate(scene, character)
    return moved


def roster(scene: Scene) -> Roster:
    seen, user = seats.in_sight(scene), scene.caller.user
    own = [character for character in seen if character.owner == user]
    return Roster(
        own=own,
        active=seats.active(scene),
        elsewhere=[character for character in usable(scene) if character not in own],
        others=[character for character in seen if character.owner not in (user, THE_TABLE)],
        npcs=[character for character in seen if character.npc],
    )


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


def _create(
    scene: Scene, sheet: Sheet, npc: bool, pets: Sequence[Sheet] = (), as_given: bool = False
) -> SheetView:
    _check_may_create(scene, npc)
    if not creation.vet(sheet).name:
        sheet = sheet.but(name=sheet.cliches[0].name if npc else names.tidy(scene.caller.name))
    if not as_given:
        sheet = sentence.with_derived_pool(sheet, scene.rules)
    character = _add(scene, sheet, THE_TABLE if npc else scene.caller.user)
    for pet in pets:
        _add(scene, pet, character.owner, character.id)
    if not npc:
        seats.make_active(scene, character)
    scene.log(f"{character.name} was created", seats.audience(character))
    return view(scene, character, "NPC saved." if npc else "Saved, and now your active character.")


def _add(scene: Scene, sheet: Sheet, owner: int, familiar_of: int | None = None) -> Character:
    if not names.fold(creation.vet(sheet).name):
        raise Refusal("Give the character a name.")
    _check_room(scene, owner)
    return put_named(
        scene, Character(table=scene.table.id, owner=owner, sheet=sheet, familiar_of=familiar_of)
    )


def _check_room(scene: Scene, owner: int) -> None:
    limit, what = (
        (limits.CHARACTERS, "characters for each player") if owner else (limits.NPCS, "NPCs in a server")
    )
    limits.within(scene.ledger.count(Character, owner=owner) + 1, limit, what)


def _check_may_create(scene: Scene, npc: bool) -> None:
    if npc:
        scene.require_gm("make NPCs")
    _check_room(scene, THE_TABLE if npc else scene.caller.user)
