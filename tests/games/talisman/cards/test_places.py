"""Places."""

import pytest

from app.games.talisman.rules.rewards import TakeLife
from app.games.talisman.rules.rolling import KeepRoll
from tests.games.talisman.tables import ANN, BEN, HERE, Sheet, by_die, draw, dwarf, holding, region

TALISMAN = Sheet(cards=("Talisman",))


@pytest.mark.parametrize(
    ("card", "dice", "after"),
    [
        ("Cave", [3], Sheet(missed=1)),
        ("Cave", [4], Sheet(gold=3)),
        ("Cave", [5], Sheet(gold=3)),
        ("Cave", [6], Sheet(gold=4)),
        ("Shrine", [1], Sheet()),
        ("Shrine", [2], Sheet(fate=1)),
        ("Shrine", [3], Sheet(gold=2)),
        ("Shrine", [4], Sheet(spells=1)),
        ("Shrine", [5], Sheet(life=5)),
        ("Tomb", [4], Sheet()),
        ("Tomb", [5], Sheet(gold=4)),
        ("Tomb", [6], TALISMAN),
        ("Idol", [1, 1], Sheet(life=2)),
        ("Idol", [1, 2], Sheet(life=3)),
        ("Idol", [2, 2], Sheet()),
        ("Idol", [2, 3], Sheet(enslaved=True)),
        ("Idol", [3, 3], Sheet(strength=1)),
        ("Idol", [3, 4], Sheet(craft=1)),
        ("Idol", [4, 4], Sheet(spells=1)),
        ("Idol", [4, 5], Sheet(spells=1)),
        ("Idol", [5, 5], TALISMAN),
        ("Idol", [5, 6], Sheet(fate=2)),
        ("Idol", [6, 6], Sheet(life=6)),
    ],
)
def test_a_place_with_a_table(card, dice, after):
    table = draw(card).roll(*dice)
    assert (table.sheet(), table.on(HERE), table.state.active) == (after, [card], BEN)


@pytest.mark.parametrize(
    ("card", "die", "totals"),
    [
        ("Cave", 1, (14, 8)),
        ("Cave", 2, (14, 3)),
        ("Tomb", 1, (13, 11)),
        ("Tomb", 2, (13, 5)),
        ("Tomb", 3, (13, 3)),
    ],
)
def test_a_creature_from_a_table_is_no_trophy(card, die, totals):
    table = draw(card, strength=5, craft=4).roll(die).fight(6, 1)
    assert (table.scores, table.ann.trophies, table.on(HERE)) == (totals, [], [card])


def test_the_cave_hides_a_dragon_and_the_tomb_spirits():
    assert draw("Cave", cards=["Holy Lance"]).roll(1).fight(1, 1).scores == (7, 8)
    for die in (1, 2, 3):
        assert draw("Tomb", cards=["Bane Sword"]).roll(die).fight(1, 1).scores[0] == 6


@pytest.mark.parametrize(
    ("card", "label", "after"),
    [
        ("Fountain of Wisdom", "Take 1 Craft", Sheet(craft=4)),
        ("Magic Stream", "Take 1 Strength", Sheet(strength=4)),
        ("Pool of Life", "Take 1 life", Sheet(life=8)),
        ("Pool of Fortune", "Take 1 fate", Sheet(fate=4)),
    ],
)
def test_a_pool_gives_one_a_visit_and_dries_up_after_four(card, label, after):
    table = draw(card).decline()
    for _ in range(4):
        assert table.on(HERE) == [card]
        table.skip_turn().land(HERE).take(label)
    assert (table.sheet(), table.state.discards) == (after, [card])


@pytest.mark.parametrize(("die", "space"), by_die("O9", "O1", "O13", "M9", "M13", "I1"))
def test_the_magic_portal(die, space):
    table = draw("Magic Portal").take("Step through").roll(die)
    assert (table.ann.space, table.on(HERE)) == (space, ["Magic Portal"])


def test_the_magic_portal_may_be_passed_by():
    assert draw("Magic Portal").decline().ann.space == "O12"


@pytest.mark.parametrize(
    ("ware", "price"),
    [("Sword", 1), ("Helmet", 1), ("Water Bottle", 1), ("Shield", 2), ("Mule", 2), ("Raft", 3)],
)
def test_the_market(ware, price):
    table = draw("Market", name="Elf", gold=4)
    assert len(table.choices()) == 7
    table.take(f"{ware} for {price} gold").decline()
    assert (table.sheet(), table.on(HERE)) == (Sheet(gold=4 - price, cards=(ware,)), ["Market"])


@pytest.mark.parametrize(
    ("card", "ann", "missed"),
    [
        ("Marsh", {"strength": 1, "cards": ["Sword"]}, 1),
        ("Marsh", {"strength": 1, "cards": ["Magic Belt"]}, 0),
        ("Maze", {"craft": 1}, 1),
        ("Maze", {"craft": 2}, 0),
    ],
)
def test_under_5_you_miss_a_turn(card, ann, missed):
    table = draw(card, **ann)
    assert (table.ann.missed_turns, table.on(HERE)) == (missed, [card])


def test_a_6_at_the_shrine_teleports_within_the_region():
    assert draw("Shrine").roll(6).destinations == region("O", 24, without="O12")


@pytest.mark.parametrize(("card", "dice"), [("Shrine", [4]), ("Idol", [5, 6])])
def test_the_devout_may_add_to_a_prayer(card, dice):
    assert draw(card, name="Monk").roll(*dice).choose(KeepRoll, added=1).ann.life > 4


def test_the_idol_takes_a_follower_of_your_choice():
    table = draw("Idol", cards=["Guide", "Mule"]).roll(2, 2).take("Lose the Guide")
    assert table.held() == ["Mule"]


def test_the_idol_holds_its_slave_until_a_4():
    table = draw("Idol").roll(2, 3).skip_turn()
    assert table.roll_to_move(3).take("Stay here").ann.space == "O12"
    assert table.skip_turn().roll_to_move(4).destinations == {"O8", "O16"}


def test_the_academy_sells_counters_for_3_gold_and_a_turn_each():
    table = draw("Academy", gold=11)
    assert "Learn 3 Strength" in table.actions()
    assert "Learn 4 Strength" not in table.actions()
    table.take("Learn 2 Strength and 1 Craft")
    assert (table.sheet(), table.on(HERE)) == (Sheet(2, 1, gold=2, missed=3), ["Academy"])


def test_the_arena_pulls_in_a_rival_to_be_attacked():
    table = draw("Arena", others=[dwarf(), dwarf(at="M4")])
    assert table.choices() == ["No, thanks", "Attack Ben"]
    table.take("Attack Ben").fight(6, 1).choose(TakeLife, seat=ANN)
    assert (table.ben.space, table.ben.life, table.state.discards) == ("O12", 4, ["Arena"])


def test_an_unused_arena_stays():
    assert draw("Arena").decline().on(HERE) == ["Arena"]


@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, Sheet(missed=1)),
        (3, Sheet(gold=0)),
        (4, Sheet(gold=2)),
        (5, Sheet(offer="outer")),
        (6, Sheet(offer="across")),
    ],
)
def test_the_carnival_is_a_tavern_that_moves_on(die, after):
    table = draw("Carnival").roll(die, 4)
    assert (table.sheet(), table.on(HERE), table.on("O16")) == (after, [], ["Carnival"])


@pytest.mark.parametrize("life", [4, 1])
def test_the_carnival_moves_on_after_a_brawl_even_a_fatal_one(life):
    table = draw("Carnival", life=life).roll(2).fight(1, 2, 4)
    assert (table.scores, table.ann.life, table.on("O16")) == ((4, 5), life - 1, ["Carnival"])


@pytest.mark.parametrize(("die", "fate"), [(1, 0), (2, 1), (3, 1), (4, 3), (5, 3), (6, 4)])
def test_the_wheel_of_fate(die, fate):
    table = holding(name="Merchant", fate=2, deck=["Wheel of Fate"])
    assert table.land(HERE).roll(die).choose(KeepRoll, added=0).ann.fate == fate
