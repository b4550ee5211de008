import logging

import pytest

from tests.play.game import BUTLER, VIKING, Game


def pytest_collection_modifyitems(items):
    for item in items:
        if "simcord_env" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(shard_count=1, settle_timeout=30))


@pytest.fixture
def unstarted(tmp_path):
    return Game(tmp_path / "risus.db")


@pytest.fixture
def simcord_bot(unstarted):
    return unstarted.bot


@pytest.fixture
async def empty(unstarted, simcord_env, caplog):
    """A server where nobody has done anything yet."""
    game = unstarted
    game.gather(simcord_env)
    yield game
    await game.bot.release()
    # The bot handles its own errors, so SimCord never sees them.
    complaints = [
        r for r in caplog.get_records("call") if r.levelno >= logging.WARNING and "voice" not in r.message
    ]
    assert not complaints, "\n".join(record.message for record in complaints)
    assert not game.dice.script, "scripted dice were left unrolled"


@pytest.fixture
async def game(empty):
    """A GM; Ann playing Ulla, who has a Hook and Lucky Shots; and Bob playing Basil, who has neither."""
    await empty.gm("table gm")
    await empty.ann(
        "character create", name="Ulla", cliches=VIKING, hook="Cannot refuse a bet", lucky_shots=3
    )
    await empty.bob("character create", name="Basil", cliches=BUTLER)
    return empty
