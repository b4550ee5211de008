"""The character sheet, and changes to it."""

from bot.actions.characters import SheetView
from bot.actions.reseating import Roster
from bot.actions.sheets import Changed, Healed, HealRequest
from bot.cards import rolls
from bot.cards.card import BAD, DANGER, GOOD, PRIMARY, YES, Button, Card, Menu, Panel, in_rows, route
from bot.cards.text import cliche_label, cliche_text, lines, paged, paragraphs, plain, within
from bot.store.records import Character
from rules import advancement, sentence, take_two
from rules.advancement import Advance
from rules.ruleset import Ruleset
from rules.sheet import Cliche, Sheet
from rules.wording import count, dice, listed, present


def sheet(view: SheetView) -> Card:
    character, rules = view.character, view.table.rules
    paper = character.sheet
    description = f"*{plain(' '.join(paper.description.split()), 600)}*\n" if paper.description else ""
    ratings = [_cliche_line(cliche, rules, crowded=len(paper.cliches) > 8) for cliche in paper.cliches]
    panel = Panel(plain(sentence.title(paper), 256), lines(description, *ratings, "\n" + _resources(view)))
    tale = plain(" ".join(paper.tale.split()), 160)
    panel.fields = [
        ("Breaks creation rules (saved anyway)", plain("\n".join(view.breaches), 1000)),
        ("Sanity", rolls.effects(paper, view.table.clock)),
        ("Hook", plain(paper.hook, 1000)),
        ("Tale", tale),
        ("Gear", within([plain(item.label) for item in paper.gear], 600, ", ")),
        ("Armor", ", ".join(plain(armor.label) for armor in view.armor)),
        (
            "Familiar of" if character.familiar_of else "Familiars",
            within([plain(c.name) for c in view.companions], 300, ", "),
        ),
        (
            "Kept as notes" if view.headline else "Notes",
            within([plain(note, 200) for note in paper.notes], 800),
        ),
    ]
    panel.footer = "NPC: only GMs can see this" if character.npc else "Tap a cliché to roll it"
    unspent = f" {dice(view.unspent_dice).capitalize()} left to spend." if view.unspent_dice else ""
    buttons = [Button(cliche_label(c), route("roll", character.id, c.key), PRIMARY) for c in paper.cliches]
    more = paper.tale or paper.notes or len(paper.gear) > 3 or any(cliche.about for cliche in paper.cliches)
    others = (
        [Button("Tale" if paper.tale else "In full", route("sheet.full", character.id, 0))] if more else []
    )
    others.append(Button("Edit", route("character.edit", character.id)))
    return Card(
        private=character.npc,
        content=plain(view.headline) + unspent,
        panels=[panel],
        rows=[*in_rows(buttons), others],
    )


def in_full(view: SheetView, page: int) -> Card:
    paper = view.character.sheet
    sections = {
        "Tale": paper.tale,
        "Description": paper.description,
        "Hook": paper.hook,
        "Clichés": "\n".join(f"{c.label}: {c.about}" for c in paper.cliches if c.about),
        "Gear": "\n".join(item.label for item in paper.gear),
        "Notes": "\n".join(paper.notes),
    }
    items = [
        line for name, text in sections.items() if text for line in (f"**{name}**", *paragraphs(text), "")
    ]
    return paged(plain(paper.name), items, page, "sheet.full", view.character.id)


def take_two_state(paper: Sheet, rules: Ruleset) -> str:
    if paper.take_two_spent_on:
        return "spent"
    return "ready" if take_two.has_take_two(paper, rules) else "needs a Hook or Tale"


def ratings(paper: Sheet, limit: int = 600) -> str:
    return within([cliche_text(cliche, 80) for cliche in paper.cliches], limit, ", ")


def changed(result: Changed) -> Card:
    paper = result.aftermath.character.sheet
    fallen = "A cliché at 0 means defeat." if paper.fallen else ""
    panel = Panel(text=lines(plain(result.what, 2000), ratings(paper, 1800), fallen))
    return rolls.after_roll(panel, result.aftermath)


def healing(result: Healed | HealRequest) -> Card:
    if isinstance(result, HealRequest):
        allow = Button("Allow (GM)", route("heal.grant", result.offer), YES)
        refuse = Button("Not yet", route("heal.decline", result.offer))
        return Card(private=False, content=plain(result.what), rows=[[allow, refuse]])
    healed = [
        f"**{plain(c.name, 80)}**: {ratings(c.sheet, 3600 // len(result.characters))}"
        for c in result.characters
    ]
    return Card(private=result.secret, panels=[Panel("Healed", within(healed, 4000), GOOD)])


def advancement_choices(view: SheetView) -> Card:
    character, rules = view.character, view.table.rules
    buttons = [
        Button(cliche_label(c), route("advance", character.id, c.key), PRIMARY)
        for c in character.sheet.cliches
    ]
    if advancement.hero_pool_is_ready(character.sheet, rules):
        buttons.append(Button(advancement.HERO_POOL, route("advance", character.id, 0), YES))
    how = "Pick one cliché you used. It rises unless a 6 shows."
    how = how if rules.sentences else "Roll each cliché that was challenged. It rises if every die is even."
    return Card(private=True, content=how, rows=in_rows(buttons, rows=5))


def advanced(outcome: tuple[Character, Advance]) -> Card:
    character, result = outcome
    verdict = f"**Success:** now {plain(result.gained)}." if result.gained else "**No rise** this time."
    checks = character.sheet.hero_pool.checks
    progress = f"Hero Pool checks: {checks}/{advancement.CHECKS_NEEDED}" if result.gained and checks else ""
    text = lines(f"🎲 **{' '.join(map(str, result.faces))}** (needs {result.needed})", verdict, progress)
    title = f"{plain(character.name, 100)} tries to advance {plain(result.rolled, 130)}"
    return Card(private=character.npc, panels=[Panel(title, text, GOOD if result.gained else BAD)])


def roster(result: Roster, page: int = 0) -> Card:
    groups = {
        "Yours": result.own,
        "Yours, at other tables": result.elsewhere,
        "Other players'": result.others,
        "NPCs": result.npcs,
    }
    items = []
    for heading, characters in groups.items():
        items += [f"**{heading}**"] if characters else []
        for character in characters:
            mark = " · **active**" if character == result.active else ""
            items.append(f"- {plain(character.name)}: {ratings(character.sheet, 160)}{mark}")
    card = paged(
        "Characters", items or ["Nobody yet. Make one with /character create."], page, "character.list"
    )
    spare = [
        Button(c.name, route("character.use", c.id))
        for c in result.own + result.elsewhere
        if c != result.active
    ]
    card.rows = [*card.rows, Menu("Switch to…", spare)]
    return card


def confirm_deletion(asked: tuple[list[Character], int]) -> Card:
    doomed, offer = asked
    names = plain(listed(character.name for character in doomed), 1500)
    buttons = [
        Button("Delete", route("character.delete", offer), DANGER),
        Button("Keep", route("withdraw", offer)),
    ]
    return Card(
        private=True, content=f"Delete **{names}**? /character export saves a copy first.", rows=[buttons]
    )


def deleted(character: Character) -> Card:
    return Card(
        private=character.npc, content=f"**{plain(character.name)}** was deleted. /undo brings them back."
    )


def exported(export: tuple[str, str]) -> Card:
    name, text = export
    stem = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in name).strip("-")
    content = f"**{plain(name)}**, whole. Load the file on any server with /character import."
    return Card(private=True, content=content, file=(f"{stem or 'character'}.json", text.encode()))


def _cliche_line(cliche: Cliche, rules: Ruleset, crowded: bool) -> str:
    parts = present(
        f"**{cliche_text(cliche, 120)}**",
        cliche.current == 0 and "out of dice",
        cliche.magical and rules.magic and "magical",
        not crowded and cliche.slot is not None and sentence.SLOTS[rules.genre][cliche.slot].lower(),
        not crowded and plain(cliche.about, 100),
    )
    return " · ".join(parts)


def _resources(view: SheetView) -> str:
    paper, rules = view.character.sheet, view.table.rules
    checks = f" ({count(paper.hero_pool.checks, 'check')})" if paper.hero_pool.checks else ""
    return lines(
        f"Take Two: **{take_two_state(paper, rules)}**" if rules.take_two and not view.character.npc else "",
        f"Lucky Shots {paper.lucky_left}/{paper.lucky_shots}" if paper.lucky_shots else "",
        f"{paper.hero_pool.label}{checks}" if rules.hero_pool else "",
        f"{count(len(paper.spells), 'spell')}: see /spell book" if paper.spells and rules.magic else "",
    )
