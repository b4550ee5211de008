from discord.ext import commands

from bot.actions import characters, creation, offers, reseating, sheets
from bot.actions.creation import Details
from bot.cards import character_forms as forms
from bot.cards import sheets as cards
from bot.cards.text import said_instead, said_publicly
from bot.replying import Interaction, look, play
from bot.router import Answers, on_click, on_form
from rules.advancement import HERO_POOL


class CharacterClicks(commands.Cog):
    @on_click("character.new")
    async def open_new(self, interaction: Interaction, npc: int, lucky: int, pool: int) -> None:
        details = _carried(Details(), lucky, pool)
        await look(interaction, lambda scene: creation.blank_form(scene, bool(npc), details), forms.new)

    @on_form("character.new")
    async def create(self, interaction: Interaction, form: Answers, npc: int, lucky: int, pool: int) -> None:
        details = _carried(_details(form), lucky, pool)
        boxes = [form.text(box) for box in ("cliches", "slot0", "slot1", "slot2", "slot3") if box in form]
        await play(
            interaction,
            lambda scene: creation.create_from_form(scene, boxes, details, bool(npc)),
            cards.sheet,
        )

    @on_click("character.paste")
    async def open_paste(self, interaction: Interaction, npc: int) -> None:
        await look(interaction, lambda scene: creation.blank_form(scene, bool(npc), Details()), forms.paste)

    @on_form("character.paste")
    async def paste(self, interaction: Interaction, form: Answers, npc: int) -> None:
        await play(
            interaction,
            lambda scene: creation.create(scene, form.text("text"), _details(form), bool(npc)),
            cards.sheet,
        )

    @on_click("character.edit")
    async def open_edit(self, interaction: Interaction, character: int) -> None:
        await look(interaction, lambda scene: sheets.own_sheet(scene, character), forms.edit)

    @on_form("character.edit")
    async def edit(self, interaction: Interaction, form: Answers, character: int) -> None:
        await play(
            interaction,
            lambda scene: sheets.edit(
                scene, character, _details(form), form.text("cliches"), whole_form=True
            ),
            cards.sheet,
        )

    @on_click("character.list")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        await look(interaction, reseating.roster, lambda roster: cards.roster(roster, page))

    @on_click("character.use")
    async def use(self, interaction: Interaction, character: int) -> None:
        await play(interaction, lambda scene: reseating.use(scene, character), cards.sheet)

    @on_click("character.delete")
    async def delete(self, interaction: Interaction, offer: int) -> None:
        await play(interaction, lambda scene: characters.delete(scene, offer), cards.deleted)

    @on_click("withdraw")
    async def withdraw(self, interaction: Interaction, offer: int) -> None:
        await play(interaction, lambda scene: offers.withdraw(scene, offer), said_instead, in_place=True)

    @on_click("heal.grant")
    async def grant_healing(self, interaction: Interaction, offer: int) -> None:
        await play(interaction, lambda scene: sheets.grant_healing(scene, offer), cards.healing)

    @on_click("heal.decline")
    async def decline_healing(self, interaction: Interaction, offer: int) -> None:
        await play(interaction, lambda scene: sheets.decline_healing(scene, offer), said_publicly)

    @on_click("advance.open")
    async def offer_advancement(self, interaction: Interaction) -> None:
        await look(interaction, lambda scene: sheets.own_sheet(scene, None), cards.advancement_choices)

    @on_click("advance")
    async def advance(self, interaction: Interaction, character: int, cliche: int) -> None:
        await play(
            interaction, lambda scene: sheets.advance(scene, character, cliche or HERO_POOL), cards.advanced
        )


def _details(form: Answers) -> Details:
    return Details(form.text("name"), form.text("description"), form.text("hook"), form.text("tale"))


def _carried(details: Details, lucky: int, pool: int) -> Details:
    """A form has five boxes, so the command's two numbers travel in its id."""
    details.lucky_shots, details.hero_pool = lucky or None, pool or None
    return details
