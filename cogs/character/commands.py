import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import options
from bot.actions import characters, creation, reseating, sheets
from bot.actions.creation import Details
from bot.cards import character_forms as forms
from bot.cards import sheets as cards
from bot.options import described
from bot.replying import Interaction, look, patiently, play, report, reporting
from rules import limits
from rules.creation import EXAMPLE
from rules.refusal import Refusal

LuckyShots = Range[int, 0, limits.LUCKY_SHOTS]
PoolSize = Range[int, 1, 6]


class CharacterCommands(commands.GroupCog, name="character", description="Make and look after characters"):
    @app_commands.command()
    @described(cliches=f"As in: {EXAMPLE}. Leave it out for a form")
    async def create(
        self,
        interaction: Interaction,
        name: str = "",
        cliches: str = "",
        description: str = "",
        hook: str = "",
        tale: str = "",
        lucky_shots: LuckyShots | None = None,
        npc: bool = False,
        hero_pool: PoolSize | None = None,
    ) -> None:
        """Make a character, in one line or in a form."""
        details = Details(name, description, hook, tale, lucky_shots, hero_pool)
        if cliches:
            await play(interaction, lambda scene: creation.create(scene, cliches, details, npc), cards.sheet)
        else:
            await look(interaction, lambda scene: creation.blank_form(scene, npc, details), forms.new)

    @app_commands.command(name="import")
    @described(
        text="A write-up. Leave it out for a bigger box",
        file="A text file or an export",
        name="A new name for it",
    )
    async def import_(
        self,
        interaction: Interaction,
        text: str = "",
        file: discord.Attachment | None = None,
        name: str = "",
        npc: bool = False,
    ) -> None:
        """Read a character from a pasted write-up, a text file or an export."""
        details = Details(name)
        async with reporting(interaction):
            if text and file:
                raise Refusal("Give text or a file, not both.")
            if text or file:
                written = await _read(interaction, file) if file else text
                await play(
                    interaction, lambda scene: creation.create(scene, written, details, npc), cards.sheet
                )
            else:
                await look(interaction, lambda scene: creation.blank_form(scene, npc, details), forms.paste)

    @app_commands.command()
    @described()
    async def export(self, interaction: Interaction, character: options.Character = "") -> None:
        """Download a character as a file that /character import reads back whole."""
        await look(interaction, lambda scene: characters.export(scene, character), cards.exported)

    @app_commands.command()
    @described(name="A new name", cliches="All the clichés, as they should now be")
    async def edit(
        self,
        interaction: Interaction,
        character: options.Character = "",
        name: str = "",
        cliches: str = "",
        description: str = "",
        hook: str = "",
        tale: str = "",
        lucky_shots: LuckyShots | None = None,
        hero_pool: PoolSize | None = None,
    ) -> None:
        """Change a sheet, here or in a form. Damage is kept."""
        details = Details(name, description, hook, tale, lucky_shots, hero_pool)
        if cliches or details != Details():
            await play(
                interaction, lambda scene: sheets.edit(scene, character, details, cliches), cards.sheet
            )
        else:
            await look(interaction, lambda scene: sheets.own_sheet(scene, character), forms.edit)

    @app_commands.command()
    @described(character="One of your characters")
    async def use(self, interaction: Interaction, character: options.OwnCharacter) -> None:
        """Switch character, or bring one from another table. In a DM, copies one in."""
        await play(interaction, lambda scene: reseating.use(scene, character), cards.sheet)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List your characters and the others at this table."""
        await look(interaction, reseating.roster, cards.roster)

    @app_commands.command()
    @described()
    async def delete(self, interaction: Interaction, character: options.Character = "") -> None:
        """Delete a character, after you confirm it."""
        await play(
            interaction, lambda scene: characters.ask_to_delete(scene, character), cards.confirm_deletion
        )

    @app_commands.command()
    @described(add="Something to carry, with any bonus dice: Lucky axe +1", remove="Something to drop")
    async def gear(
        self,
        interaction: Interaction,
        add: str = "",
        remove: options.Gear = "",
        character: options.Character = "",
    ) -> None:
        """Pick up or drop gear. Name it in a roll's bonus option to use its dice."""
        await play(
            interaction, lambda scene: sheets.change_gear(scene, character, add, remove), cards.changed
        )

    @app_commands.command()
    @described(add="A line to keep on the sheet", remove="A note to remove")
    async def note(
        self,
        interaction: Interaction,
        add: str = "",
        remove: options.Note = "",
        character: options.Character = "",
    ) -> None:
        """Add or remove a note on the sheet."""
        await play(
            interaction, lambda scene: sheets.change_notes(scene, character, add, remove), cards.changed
        )

    @app_commands.command()
    @described(cliche="The cliché that is hurt", dice="How many dice it loses")
    async def hurt(
        self,
        interaction: Interaction,
        cliche: options.Cliche,
        dice: options.Dice,
        character: options.Character = "",
    ) -> None:
        """Take dice from a cliché."""
        await play(interaction, lambda scene: sheets.hurt(scene, character, cliche, dice), cards.changed)

    @app_commands.command()
    @described(cliche="The cliché to heal; all, if left out", dice="How many dice; all, if left out")
    async def heal(
        self,
        interaction: Interaction,
        cliche: options.Cliche = "",
        dice: options.Dice | None = None,
        character: options.Character = "",
    ) -> None:
        """Restore lost dice. Where there is a GM, a player's healing waits for the GM's tap."""
        await play(interaction, lambda scene: sheets.heal(scene, character, cliche, dice), cards.healing)

    @app_commands.command()
    @described(
        cliche="A cliché that the adventure challenged",
        new_cliche="Put the die, if you win it, into this new cliché instead",
        again="For GMs: grant another try this session",
    )
    async def advance(
        self,
        interaction: Interaction,
        cliche: options.AdvancingCliche = "",
        new_cliche: str = "",
        again: bool = False,
        character: options.Character = "",
    ) -> None:
        """After an adventure, roll to raise a cliché."""
        if cliche:
            await play(
                interaction,
                lambda scene: sheets.advance(scene, character, cliche, new_cliche, again),
                cards.advanced,
            )
        elif new_cliche or again:
            await report(interaction, Refusal("Name the cliché to roll, too."))
        else:
            await look(
                interaction, lambda scene: sheets.own_sheet(scene, character), cards.advancement_choices
            )


async def _read(interaction: Interaction, file: discord.Attachment) -> str:
    limits.within(file.size, limits.IMPORT_BYTES, "bytes in an import")
    try:
        return (await patiently(interaction, file.read())).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("That file is not UTF-8 text. Save it as plain text in UTF-8, or paste it.") from None
    except discord.HTTPException:
        raise Refusal("Discord would not hand over that file. Attach it again.") from None
