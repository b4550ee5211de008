from bot.actions.characters import SheetView
from bot.actions.creation import BlankForm
from bot.cards.card import Form, TextBox, route
from rules import editing, limits, sentence
from rules.creation import EXAMPLE
from rules.sheet import Sheet

_SLOT_EXAMPLES = ("Weary (2)", "dwarf (3)", "smith (2) and cook (1)", "the Low Hills (2)")


def new(blank: BlankForm) -> Form:
    rules, given, pool = blank.rules, blank.given, blank.given.hero_pool
    form_id = route("character.new", int(blank.npc), given.lucky_shots, pool.size if pool.stated else 0)
    title = "New NPC" if blank.npc else "New character"
    if not rules.sentences:
        return Form(form_id, title, _boxes(given, f"{rules.starting_dice} dice in all, such as {EXAMPLE}"))
    slots = zip(sentence.SLOTS[rules.genre], _SLOT_EXAMPLES, strict=True)
    boxes = [
        TextBox(
            f"slot{number}", f"{slot}, rank 1 to {rules.starting_cap}", hint=example, required=True, limit=400
        )
        for number, (slot, example) in enumerate(slots)
    ]
    return Form(form_id, f"{title}: {rules.starting_dice} ranks", [_boxes(given, "")[0], *boxes])


def edit(view: SheetView) -> Form:
    boxes = _boxes(view.character.sheet, "One to a line. Damage is kept, even if you rename one.")
    return Form(route("character.edit", view.character.id), f"Edit {view.character.name}", boxes)


def paste(blank: BlankForm) -> Form:
    text = TextBox("text", "Write-up", hint="Paste a whole sheet, as it is", required=True, long=True)
    name = TextBox("name", "Name", blank.given.name, "If the write-up has none", limit=limits.NAME)
    return Form(route("character.paste", int(blank.npc)), "Import a character", [text, name])


def _boxes(sheet: Sheet, cliches_hint: str) -> list[TextBox]:
    return [
        TextBox("name", "Name", sheet.name, required=True, limit=limits.NAME),
        TextBox("cliches", "Clichés", editing.cliches_as_text(sheet), cliches_hint, required=True, long=True),
        TextBox("description", "Description", sheet.description, long=True, limit=limits.TEXT),
        TextBox("hook", "Hook", sheet.hook, "A flaw. Worth 1 more die", long=True, limit=limits.TEXT),
        TextBox("tale", "Tale", sheet.tale, "A life story. Worth 1 more die", long=True, limit=limits.TALE),
    ]
