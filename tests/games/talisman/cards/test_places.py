"""Places."""

import pytest

from app.games.talisman.rules.movement import Stay
from app.games.talisman.rules.rewards import TakeLife
from app.games.talisman.rules.rolling import KeepRoll
from tests.games.talisman.tables import (
    ANN,
    BEN,
    HERE,
    Sheet,
    by_die,
    draw,
    dwarf,
    holding,
    name_of,
    region,
)

TALISMAN = Sheet(cards=("talisman",))


@pytest.mark.parametrize(
    ("card", "dice", "after"),
    [
        ("cave", [3], Sheet(missed=1)),
        ("cave", [4], Sheet(gold=3)),
        ("cave", [5], Sheet(gold=3)),
        ("cave", [6], Sheet(gold=4)),
        ("shrine", [1], Sheet()),
        ("shrine", [2], Sheet(fate=1)),
        ("shrine", [3], Sheet(gold=2)),
        ("shrine", [4], Sheet(spells=1)),
        ("shrine", [5], Sheet(life=5)),
        ("tomb", [4], Sheet()),
        ("tomb", [5], Sheet(gold=4)),
        ("tomb", [6], TALISMAN),
        ("idol", [1, 1], Sheet(life=2)),
        ("idol", [1, 2], Sheet(life=3)),
        ("idol", [2, 2], Sheet()),
        ("idol", [2, 3], Sheet(enslaved=True)),
        ("idol", [3, 3], Sheet(strength=1)),
        ("idol", [3, 4], Sheet(craft=1)),
        ("idol", [4, 4], Sheet(spells=1)),
        ("idol", [4, 5], Sheet(spells=1)),
        ("idol", [5, 5], TALISMAN),
        ("idol", [5, 6], Sheet(fate=2)),
        ("idol", [6, 6], Sheet(life=6)),
    ],
)
def test_a_place_with_a_table(card, dice, after):
    table = draw(card).roll(*dice)
    assert (table.sheet(), table.on(HERE), table.state.active) == (after, [card], BEN)


@pytest.mark.parametrize(
    ("card", "die", "totals"),
    [
        ("cave", 1, (14, 8)),
        ("cave", 2, (14, 3)),
        ("tomb", 1, (13, 11)),
        ("tomb", 2, (13, 5)),
        ("tomb", 3, (13, 3)),
    ],
)
def test_a_creature_from_a_table_is_no_trophy(card, die, totals):
    table = draw(card, strength=5, craft=4).roll(die).fight(6, 1)
    assert (table.scores, table.ann.trophies, table.on(HERE)) == (totals, [], [card])


def test_the_cave_hides_a_dragon_and_the_tomb_spirits():
    assert draw("cave", cards=["holy-lance"]).roll(1).fight(1, 1).scores == (7, 8)
    for die in (1, 2, 3):
        assert draw("tomb", cards=["bane-sword"]).roll(die).fight(1, 1).scores[0] == 6


@pytest.mark.parametrize(
    ("card", "label", "after"),
    [
        ("fountain-of-wisdom", "Take 1 Craft", Sheet(craft=4)),
        ("magic-stream", "Take 1 Strength", Sheet(strength=4)),
        ("pool-of-life", "Take 1 life", Sheet(life=8)),
        ("pool-of-fortune", "Take 1 fate", Sheet(fate=4)),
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
    table = draw("magic-portal").take("Step through").roll(die)
    assert (table.ann.space, table.on(HERE)) == (space, ["magic-portal"])


def test_the_magic_portal_may_be_passed_by():
    assert draw("magic-portal").decline().ann.space == "O12"


@pytest.mark.parametrize(
    ("ware", "price"),
    [("sword", 1), ("helmet", 1), ("water-bottle", 1), ("shield", 2), ("mule", 2), ("raft", 3)],
)
def test_the_market(ware, price):
    table = draw("market", name="elf", gold=4)
    assert len(table.choices()) == 7
    table.take(f"{name_of(ware)} for {price} gold").decline()
    assert (table.sheet(), table.on(HERE)) == (Sheet(gold=4 - price, cards=(ware,)), ["market"])


@pytest.mark.parametrize(
    ("card", "ann", "missed"),
    [
        ("marsh", {"strength": 1, "cards": ["sword"]}, 1),
        ("marsh", {"strength": 1, "cards": ["magic-belt"]}, 0),
        ("maze", {"craft": 1}, 1),
        ("maze", {"craft": 2}, 0),
    ],
)
def test_under_5_you_miss_a_turn(card, ann, missed):
    table = draw(card, **ann)
    assert (table.ann.missed_turns, table.on(HERE)) == (missed, [card])


def test_a_6_at_the_shrine_teleports_within_the_region():
    assert draw("shrine").roll(6).destinations == region("O", 24, without="O12")


@pytest.mark.parametrize(("card", "dice"), [("shrine", [4]), ("idol", [5, 6])])
def test_the_devout_may_add_to_a_prayer(card, dice):
    assert draw(card, name="monk").roll(*dice).choose(KeepRoll, added=1).ann.life > 4


def test_the_idol_takes_a_follower_of_your_choice():
    table = draw("idol", cards=["guide", "mule"]).roll(2, 2).take("Lose the Guide")
    assert table.held() == ["mule"]


def test_the_idol_holds_its_slave_until_a_4():
    table = draw("idol").roll(2, 3).skip_turn()
    assert table.roll_to_move(3).choose(Stay, rest=False).ann.space == "O12"
    assert table.skip_turn().roll_to_move(4).destinations == {"O8", "O16"}


def test_the_academy_sells_counters_for_3_gold_and_a_turn_each():
    table = draw("academy", gold=11)
    assert "Learn 3 Strength" in table.actions()
    assert "Learn 4 Strength" not in table.actions()
    table.take("Learn 2 Strength and 1 Craft")
    assert (table.sheet(), table.on(HERE)) == (Sheet(2, 1, gold=2, missed=3), ["academy"])


def test_the_arena_pulls_in_a_rival_to_be_attacked():
    table = draw("arena", others=[dwarf(), dwarf(at="M4")])
    assert table.choices() == ["No, thanks", "Attack Ben"]
    table.take("Attack Ben").fight(6, 1).choose(TakeLife, seat=ANN)
    assert (table.ben.space, table.ben.life, table.state.discards) == ("O12", 4, ["arena"])


def test_an_unused_arena_stays():
    assert draw("arena").decline().on(HERE) == ["arena"]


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
    table = draw("carnival").roll(die, 4)
    assert (table.sheet(), table.on(HERE), table.on("O16")) == (after, [], ["carnival"])


@pytest.mark.parametrize("life", [4, 1])
def test_the_carnival_moves_on_after_a_brawl_even_a_fatal_one(life):
    table = draw("carnival", life=life).roll(2).fight(1, 2, 4)
    assert (table.scores, table.ann.life, table.on("O16")) == ((4, 5), life - 1, ["carnival"])


@pytest.mark.parametrize(("die", "fate"), [(1, 0), (2, 1), (3, 1), (4, 3), (5, 3), (6, 4)])
def test_the_wheel_of_fate(die, fate):
    table = holding(name="merchant", fate=2, deck=["wheel-of-fate"])
    assert table.land(HERE).roll(die).choose(KeepRoll, added=0).ann.fate == fate
