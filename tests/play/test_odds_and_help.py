from fractions import Fraction

import pytest

from bot.cards.help import TOPICS
from bot.cards.odds import percent
from rules.ruleset import PRESETS


async def test_odds_answer_a_gms_questions_under_the_tables_rules(game):
    target = await game.ann("odds", cliche="Gambler", target="10")
    assert target.private and "Success: 62.5%" in target and "Lose 1 die: 90.3%" in target
    opposed = await game.gm("odds", cliche="4", against="Ogre (3)")
    assert "once ties are settled: 79.5%" in opposed and "whole fight: 89.5%" in opposed
    scale = await game.gm("odds", cliche="3")
    assert "Professional (10): 62.5%" in scale and "Master (20): 0.0%" in scale and scale.message.attachments
    (await game.gm("odds", cliche="100d30", against="100d30")).refused("too many dice")

    await game.gm("table rules", preset="serious")
    graded = await game.ann("odds", cliche="Gambler", target="10")
    assert (
        "Fantastic success: 4.6%" in graded
        and "Catastrophic failure: 4.6%" in graded
        and "pump" not in graded
    )
    assert "(inappropriate, graduated damage)" in await game.ann(
        "odds", cliche="Cook", against="3", inappropriate=True
    )


@pytest.mark.parametrize(
    ("chance", "text"),
    [(Fraction(1, 16), "6.3%"), (1e-9, "under 0.1%"), (0.99999, "over 99.9%"), (0, "0.0%"), (1, "100.0%")],
)
def test_percentages(chance, text):
    assert percent(chance) == text


async def test_help_takes_a_newcomer_to_a_first_roll_by_taps(empty):
    start = await empty.ann("help")
    assert "S. John Ross" in start and "risusrpg.com" in start
    sheet = await empty.ann.submit(
        await empty.ann.tap(start, "Make a character"), name="Al", cliches="Cook 2"
    )
    empty.dice.then(3, 4)
    assert "= 7" in await empty.ann.tap(sheet, "Cook")
    assert "/data erase" in await empty.ann.tap(start, "Privacy")


async def test_help_follows_the_tables_rules(game):
    pages = {}
    for preset in PRESETS:
        await game.gm("table rules", preset=preset)
        pages[preset] = {topic: await game.ann("help", topic=topic) for topic in TOPICS}
    assert "pump" in pages["classic"]["rolling"] and "pump" not in pages["serious"]["rolling"]
    assert "moderate 3" in pages["highest-die"]["rolling"]
    assert "Off at this table" in pages["oblend"]["take-two"] and "Brann" in pages["oblend"]["start"]
