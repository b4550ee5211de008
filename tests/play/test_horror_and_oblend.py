BRANN = "Brann, the Weary (2) dwarf (3) smith (3) of the Low Hills (1)"


async def test_a_horror_scene(game):
    call = await game.gm("sanity call", target="20", horror="The soup has eyes")
    assert "0 of 2 rolled" in call and {user.id for user in call.message.message.mentions} == {
        game.ann.id,
        game.bob.id,
    }
    (await game.bob.tap(call, "Roll: Ulla")).refused("another player's")

    game.dice.then(2, 3)
    picker = await game.bob.tap(call, "Roll: Basil")
    missed = await game.bob.tap(picker, "Nothing fits")
    assert "missed by 18" in missed and "Insane until day 4, 09:00" in missed and "1 of 2 rolled" in missed
    (await game.bob.tap(picker, "Spy")).refused("already rolled")
    for other in (game.ann, game.gm):
        (await other.tap(missed, "Flee")).refused("belongs to Basil's player")

    form = await game.bob.tap(missed, "Freak")
    await game.restart()
    picked = await game.bob.submit(form, why="It winked")
    assert "Freak until day 1, 09:20: It winked" in picked
    (await game.bob.tap(missed, "Flee")).refused("already settled")
    (await game.bob.tap(picked, "Veto")).refused("Only a GM")
    vetoed = await game.gm.tap(picked, "Veto")
    await game.bob.submit(await game.bob.tap(vetoed, "Freeze"), why="Butlers do not run")
    (await game.gm.tap(picked, "Veto")).refused("already settled")

    await game.gm("sanity describe", character="Basil", effect="Fears spoons")
    game.dice.then(1, 1, 1)
    for reply in (
        await game.bob("sheet"),
        await game.gm("session status"),
        await game.bob("roll", cliche="Spy"),
    ):
        assert "Freeze until" in reply and "Fears spoons" in reply
    passed = await game.gm("time pass", minutes=20)
    assert "Basil's Freeze has ended" in passed and "insanity" not in passed
    assert "Basil's insanity has ended" in await game.gm("time pass", days=3)
    await game.gm("undo")
    assert "day 1, 09:20" in await game.ann("time show") and "Insane" in await game.bob("sheet")
    await game.gm("sanity cure", character="Basil")
    assert "Insane" not in await game.bob("sheet")


async def test_take_two_clears_a_miss_or_keeps_its_first_margin(game):
    game.dice.then(1)
    missed = await game.ann("sanity check", target="12", cliche="Poet")
    assert "insane until sunset" in missed
    await game.ann.submit(await game.ann.tap(missed, "Flee"), why="Eek")
    game.dice.then(3, 3, 3, 3)
    await game.ann.tap(await game.ann.tap(missed, "Take Two"), "Viking")
    assert "Sanity" not in await game.ann("sheet")

    await game.gm("session refund", character="Ulla")
    game.dice.then(3, 3, 3, 3, 1)
    await game.ann("sanity check", target="20", cliche="Viking")
    assert "Insane" not in await game.ann("take-two", cliche="Poet")


async def test_a_picker_rolls_once_and_a_new_session_clears_reactions_only(game):
    (await game.ann("sanity check", target="3")).refused("5 to 30")
    picker = await game.ann("sanity check", target="superhuman")
    game.dice.then(1)
    missed = await game.ann.tap(picker, "Nothing fits")
    (await game.ann.tap(picker, "Viking")).refused("has rolled since")
    await game.ann.submit(await game.ann.tap(missed, "Freeze"), why="No")
    await game.gm("session start")
    sheet = await game.ann("sheet")
    assert "Insane until a GM ends it" in sheet and "Freeze" not in sheet


async def test_an_oblend_day(game):
    await game.gm("table rules", preset="oblend")
    sheet = await game.ann("character create", cliches=BRANN)
    assert (
        sheet.embeds[0].title == "Brann, the Weary dwarf smith of the Low Hills" and "Hero Pool 3/3" in sheet
    )

    await game.gm("conflict start", foes="Wolf (2)")
    game.dice.then(1, 6)
    await game.ann("conflict attack", opponent="Wolf", cliche="Weary", hero=1)
    before = await game.rows()
    (await game.ann("hero-pool heal", cliche="Weary", points=2)).refused("missing 1 rank")
    assert await game.rows() == before
    game.dice.then(1, 6)
    brink = await game.ann("conflict attack", opponent="Wolf", cliche="Weary")
    await game.restart()
    (await game.bob.tap(brink, "Saving throw")).refused("another player's")
    board = await game.ann.tap(brink, "Saving throw")
    assert "Weary (1/2)" in board
    before = await game.rows()
    (await game.ann("hero-pool heal", cliche="Weary", points=1)).refused("is empty")
    (await game.ann("roll", cliche="smith", hero=1)).refused("Hero Pool 0/3")
    assert await game.rows() == before
    game.dice.then(1, 6)
    assert "Wolf wins" in await game.ann.tap(board, "Attack again")

    assert "Brann is back to Hero Pool 3/3" in await game.gm("time sunset")
    pool = await game.ann("hero-pool show")
    assert "Weary (1/2)" in await game.ann.tap(pool, "Heal Weary")
    (await game.ann.tap(pool, "Heal Weary")).refused("has changed")
    game.dice.then(5, 4, 1)
    risen = await game.ann("character advance", cliche="smith")
    assert "now smith (4)" in risen and "checks: 1/4" in risen


async def test_the_guided_form_follows_the_genre_and_splits_cliches(game):
    await game.gm("table rules", preset="oblend", genre="cyberpunk")
    form = await game.ann("character create")
    assert form.components[4]["label"].startswith("Affiliation")
    slots = {"slot0": "Lucky 2", "slot1": "street-gang (2)", "slot2": "hacker (2) and chef (1)"}
    refusal = (await game.ann.submit(form, name="Zed", slot3="Chi-town", **slots)).refused(
        "City needs a rank"
    )
    sheet = await game.ann.submit(await game.ann.tap(refusal, "Fix it"), slot3="from Chi-town (1)")
    assert sheet.embeds[0].title == "Zed, the Lucky street-gang hacker and chef from Chi-town"
    assert "Hero Pool 4/4" in sheet and "street-gang (2) · affiliation" in sheet


async def test_another_preset_can_switch_the_pool_on_and_save_outside_a_fight(game):
    (await game.ann("hero-pool show")).refused("hero-pool:True")
    await game.gm("table rules", hero_pool=True)
    fallen = await game.ann("character hurt", cliche="Cook", dice=5)
    assert "Cook (1/2)" in await game.ann.tap(fallen, "Saving throw")
    (await game.ann.tap(fallen, "Saving throw")).refused("is empty")


async def test_spells_and_the_spellbook(game):
    await game.gm("table rules", preset="oblend")
    await game.ann("character create", cliches=BRANN)
    (await game.ann("spell cast", name="Spark", cliche="dwarf", dice=2)).refused("/spell magical")
    assert "0 of 18 dice" in await game.ann("spell magical", cliche="dwarf")
    (await game.ann("spell cast", name="Spark", cliche="dwarf")).refused("give its dice")
    await game.ann("spell write", name="Spark", dice=2)
    game.dice.then(1, 6, 6, 1)
    failed = await game.ann("spell cast", name="spark", cliche="dwarf")
    assert "first attempt +1, written -1" in failed and "Failure: down to dwarf (2/3)" in failed
    assert "Success" in await game.ann("spell cast", name="Spark (2)", cliche="dwarf")
    assert "Spark (2): written, 1/4 castings" in await game.ann("spell book")
    await game.ann("spell forget", name="Spark")
    assert "Spark" not in await game.ann("spell book")


async def test_a_familiar_has_its_own_sheet_and_pool_and_fights(game):
    await game.gm("table rules", preset="oblend")
    await game.ann("character create", cliches=BRANN)
    jack = await game.ann("familiar create", name="Jack", cliches="Husky (4)")
    assert "Hero Pool 1/1" in jack and "Breaks" not in jack
    assert "Hero Pool 1/1" in await game.ann("sheet")

    await game.gm("conflict start", foes="Rat (1)")
    game.dice.then(2, 6)
    assert "Jack wins" in await game.ann(
        "conflict attack", opponent="Rat", cliche="Husky", character="Jack", hero=1
    )
    dm = game.in_dm(game.ann)
    await dm("character use", character="Brann")
    assert "Familiar of\nBrann" in await dm("sheet", character="Jack")
    await game.ann.tap(await game.ann("character delete", character="Jack"), "Delete")
    assert "Hero Pool 3/3" in await game.ann("sheet")
