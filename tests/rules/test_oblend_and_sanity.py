import pytest

from rules import advancement, clock, creation, familiars, hero_pool, magic, sanity, sentence
from rules.pool import PLAIN
from rules.refusal import Refusal
from rules.ruleset import PRESETS
from rules.sheet import HeroPool
from tests.dice import Dice
from tests.rules.test_writeups import read

CLASSIC, OBLEND = PRESETS["classic"], PRESETS["oblend"]


@pytest.mark.parametrize(
    ("text", "names", "pool"),
    [
        ("the Salty (2) human (1) pirate (4) of the South Sea (3)", "Salty/human/pirate/South Sea", 2),
        (
            "the Drunken (3) half-elf (1), beggar (3) from the streets (3)",
            "Drunken/half-elf/beggar/streets",
            2,
        ),
        (
            "Confused (2) Kobold (3) blacksmith(3) from Kobold-city(1)",
            "Confused/Kobold/blacksmith/Kobold-city",
            3,
        ),
        (
            "Well-traveled (3) elf (4) bard (2) of the deep forest (2)",
            "Well-traveled/elf/bard/deep forest",
            1,
        ),
        ("Zip, the Gutsy (3) Leewakian (2) Pilot (4) for Leewak (1)", "Gutsy/Leewakian/Pilot/Leewak", 2),
        ("Thoughtful (2), old (2) reporter (3) from Dodge City (3)", "Thoughtful/old/reporter/Dodge City", 2),
    ],
)
def test_the_sample_characters(text, names, pool):
    sheet = read(text, oblend=True)
    assert "/".join(cliche.name for cliche in sheet.cliches) == names
    assert [cliche.slot for cliche in sheet.cliches] == [0, 1, 2, 3]
    assert sheet.hero_pool.size == pool and creation.breaches(sheet, OBLEND) == []


def test_split_cliches_share_a_slot_and_a_stated_pool_stands():
    sheet = read(
        "Al the Bold (1) and Tall (1) elf (2) cook (2) / spy (2) of Ur (1) and the Fens (1)\nHero Pool: 4",
        True,
    )
    assert [cliche.slot for cliche in sheet.cliches] == [0, 0, 1, 2, 2, 3, 3]
    assert sentence.title(sheet) == "Al, the Bold and Tall elf cook / spy of Ur and the Fens"
    assert creation.breaches(sheet, OBLEND) == ["With its Hero Pool it costs 14 ranks, and the budget is 12."]


@pytest.fixture
def mage():
    sheet = read("Pix, the Arcane(3) fairy(2) mage(4) of Timburton(1)", oblend=True)
    for cliche in sheet.cliches:
        sheet = magic.mark(sheet, cliche.name, True, OBLEND)
    return sheet


def cast(sheet, *faces, dice=3):
    roll_die = Dice(*faces)
    casting = magic.cast(sheet, "Zap", dice, "mage", PLAIN, OBLEND, roll_die, 1)
    assert not roll_die.script
    return casting


def test_the_arcane_fairy_holds_200_dice_of_spells(mage):
    assert magic.capacity(mage) == 200
    for number in range(40):
        mage = magic.write(mage, f"Spell {number}", 5, OBLEND)
    with pytest.raises(Refusal, match="200 of 200"):
        magic.write(mage, "One more", 1, OBLEND)


def test_a_three_dice_spell_is_known_after_nine_successes(mage):
    lost = cast(mage, 1, 6)
    assert lost.sheet.cliche("mage").current == 3 and lost.spell.castings == 0
    assert lost.contest.pools[1].dice == 4
    sheet = lost.sheet
    for _ in range(9):
        assert not sheet.spells[0].known
        casting = cast(sheet, 6, 1)
        sheet = casting.sheet
        assert casting.contest.pools[1].dice == 3
    assert sheet.spells[0].known and cast(sheet, 6, 1).contest.pools[1].dice == 2


def test_a_written_spell_is_even_at_first_and_a_spell_at_zero_just_works(mage):
    first = cast(magic.write(mage, "Zap", 1, OBLEND), 6, 1, dice=1)
    assert first.contest.pools[1].dice == 1
    assert cast(first.sheet, dice=1).succeeded


def test_the_husky():
    jack = familiars.as_familiar(read("Jack: Husky (4)"), None)
    owner = familiars.paying_for(read("Al, the Bold (2) elf (2) cook (2) of Ur (2)", True), [jack], OBLEND)
    assert (jack.hero_pool.size, owner.familiar_cost, owner.hero_pool.size) == (1, 2, 2)
    assert familiars.breaches(jack, OBLEND) == creation.breaches(owner, OBLEND) == []
    hardy = familiars.as_familiar(jack, 2)
    assert familiars.breaches(hardy, OBLEND) and not familiars.breaches(hardy, OBLEND.but(familiar_ranks=6))


def test_resizing_a_spent_pool_does_not_refill_it():
    owner = read("Al, the Bold (2) elf (2) cook (2) of Ur (2)", True).but(hero_pool=HeroPool(size=4, spent=4))
    poorer = familiars.paying_for(owner, [familiars.as_familiar(read("Husky (4)"), None)], OBLEND)
    assert familiars.paying_for(poorer, [], OBLEND).hero_pool.label == "Hero Pool 0/4"


def test_a_saving_throw_empties_the_pool_and_leaves_exactly_one(mage):
    saved = hero_pool.saving_throw(mage.damaged("mage", 9), OBLEND)
    assert (saved.cliche("mage").current, saved.hero_pool.left) == (1, 0)
    assert clock.after(saved, clock.START, 9 * 60 - 1).hero_pool.left == 0
    assert clock.after(saved, clock.START, 9 * 60).hero_pool.left == 2
    assert clock.after(saved, clock.SUNSET, 60).hero_pool.left == 0


def test_oblend_advances_one_cliche_a_session_unless_a_six_shows(mage):
    risen = advancement.advance(mage, "fairy", OBLEND, Dice(5, 1)).sheet
    assert (risen.cliche("fairy").dice, risen.hero_pool.checks) == (3, 1)
    assert creation.breaches(risen, OBLEND) == []
    with pytest.raises(Refusal, match="this session's"):
        advancement.advance(risen, "mage", OBLEND, Dice())
    assert not advancement.advance(mage, "fairy", OBLEND, Dice(6, 1)).gained


@pytest.mark.parametrize(("faces", "size"), [((1, 2), 3), ((1, 6), 2)])
def test_four_checks_let_the_pool_try_and_are_lost_either_way(mage, faces, size):
    with pytest.raises(Refusal, match="3 of the 4"):
        advancement.advance(mage.but(hero_pool=HeroPool(checks=3)), "Hero Pool", OBLEND, Dice())
    pool = advancement.advance(
        mage.but(hero_pool=HeroPool(checks=4)), "Hero Pool", OBLEND, Dice(*faces)
    ).sheet.hero_pool
    assert (pool.size, pool.checks) == (size, 0)


def test_core_advancement_rolls_the_unhurt_rating_and_stops_at_six():
    assert advancement.advance(read("A (1/2)"), "A", CLASSIC, Dice(2, 4)).gained == "A (2/3)"
    assert not advancement.advance(read("A (2)"), "A", CLASSIC, Dice(2, 3)).gained
    assert advancement.advance(read("A (6d8)"), "A", CLASSIC, Dice(*[8] * 6)).gained == "A (5d10)"
    with pytest.raises(Refusal, match="no higher"):
        advancement.advance(read("A (6)"), "A", CLASSIC, Dice())


def miss_by(margin, *duration, sheet=None, roll_id=1):
    sheet = sheet or read("Poet (1)")
    return sanity.roll_sanity(
        sheet, sheet.best, margin + 1, PLAIN, CLASSIC, Dice(1, *duration), now=clock.START, roll_id=roll_id
    )


@pytest.mark.parametrize(
    ("margin", "duration", "lasts"),
    [
        (10, (), []),
        (11, (), [540]),
        (15, (), [540]),
        (16, (2,), [2880]),
        (20, (6,), [8640]),
        (21, (), [None]),
    ],
)
def test_insanity_follows_the_margin(margin, duration, lasts):
    shock = miss_by(margin, *duration)
    assert shock.margin == margin and [effect.minutes_left for effect in shock.sheet.effects] == lasts


def test_a_new_insanity_never_shortens_the_old_and_lifting_it_leaves_the_old():
    long = miss_by(16, 3).sheet
    assert sanity.active_effects(miss_by(11, sheet=long, roll_id=2).sheet)[0].minutes_left == 3 * clock.DAY
    assert sanity.without_roll(miss_by(21, sheet=long, roll_id=2).sheet, 2) == long


@pytest.mark.parametrize(
    ("rules", "faces", "score"),
    [(PRESETS["successes"], (2, 5), 7), (PRESETS["serious"], (2, 5), 7), (OBLEND, (5,), 10)],
)
def test_sanity_is_summed_except_under_oblend(rules, faces, score):
    sheet = read("Poet (2)")
    assert (
        sanity.roll_sanity(
            sheet, sheet.best, 5, PLAIN, rules, Dice(*faces), now=0, roll_id=1
        ).check.throw.score
        == score
    )


@pytest.mark.parametrize("dice", [0, 1, 2])
def test_with_no_fitting_cliche_the_table_sets_the_dice(dice):
    shock = sanity.roll_sanity(
        read("Poet (4)"), None, 10, PLAIN, CLASSIC.but(sanity_dice=dice), Dice(*[3] * dice), now=0, roll_id=1
    )
    assert shock.margin == 10 - 3 * dice
