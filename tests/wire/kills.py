"""SIGKILL under load. Each action moves a Lucky Shot from a sheet into a roll, so half of one would show."""

import asyncio
import itertools
import json
import random

from tests.wire.process import until

SERVERS = [(number + 1) << 22 for number in range(16)]
PLAYER = 7


async def kill_repeatedly(process, kills):
    """Returns how many actions were answered, having found every one of them after each kill."""
    discord, chance, answered, tickets = process.discord, random.Random(kills), set(), itertools.count()

    async def keep_playing(server):
        while True:
            ticket = f"ticket-{next(tickets)}."
            reply = await discord.slash(server, PLAYER, "roll", cliche="Viking", lucky=1, note=ticket)
            if reply.private:
                await discord.slash(server, PLAYER, "session start", admin=True)
            else:
                answered.add(ticket)

    for round_number in range(kills):
        await process.start()
        for server in SERVERS if round_number == 0 else ():
            await discord.slash(server, PLAYER, "character create", cliches="Viking (4)", lucky_shots=30)
        load = [asyncio.create_task(keep_playing(server)) for server in SERVERS]
        enough = len(answered) + chance.randint(50, 700)
        await until(lambda enough=enough: len(answered) >= enough)
        process.kill()
        for task in load:
            task.cancel()
        await asyncio.gather(*load, return_exceptions=True)
        check(process, answered)
        # Otherwise the bot would rightly begin to pause between starts.
        process.database.with_name("risus.db.starts").unlink()
    return len(answered)


def check(process, answered):
    assert process.query("PRAGMA integrity_check") == [("ok",)] and not process.query(
        "PRAGMA foreign_key_check"
    )
    rolls = process.query("SELECT server, session, summary FROM journal WHERE dice != '[]'")
    assert answered <= {summary.rpartition("(")[2].rstrip(")") for _, _, summary in rolls}
    sessions = dict(
        process.query("SELECT server, json_extract(body, '$.session.id') FROM records WHERE kind = 'table'")
    )
    for server, body in process.query("SELECT server, body FROM records WHERE kind = 'character'"):
        rolled = sum(roll[:2] == (server, sessions[server]) for roll in rolls)
        assert json.loads(body)["sheet"].get("lucky_spent", 0) == rolled
