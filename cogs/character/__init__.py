from bot.replying import Host
from cogs.character.clicks import CharacterClicks
from cogs.character.commands import CharacterCommands


async def setup(bot: Host) -> None:
    await bot.add_cog(CharacterCommands())
    await bot.add_cog(CharacterClicks())
