from fractions import Fraction

import pytest

from app.games.cauldron_quest.data.components import Charm
from app.games.cauldron_quest.rules.magic_dice import charm_odds
from tests.games.cauldron_quest.tables import destinations, move, roll_charm, spaces, table_with
from tests.support.text import english


def trying(*args, **kwargs):
    table = table_with(*args, **kwargs)
    roll_charm(table)
    return table


@pytest.mark.parametrize(
    ("charm", "by_rolls"),
    [
        (Charm.REVEAL, ["1/8", "27/64", "343/512"]),
        (Charm.SWAP, ["1/8", "27/64", "343/512"]),
        (Charm.SUPER_POWER, ["25/216", "188/729", "120011/314928"]),
    ],
)
def test_the_odds_are_exact(charm, by_rolls):
    assert [charm_odds(charm, rolls=rolls) for rolls in (1, 2, 3)] == list(map(Fraction, by_rolls))


def test_each_way_to_keep_dice_has_its_odds_and_the_best_is_marked():
    table = trying()
    table.take("Reveal", 2, 4, 5)
    offers = {label: action.offer for label, action in table.actions().items()}
    assert offers["Keep 2, 4 and roll"].odds == Fraction(3, 4)
    assert offers["Keep 4, 5 and roll"].odds == Fraction(3, 8)
    assert [label for label, offer in offers.items() if offer.likeliest] == ["Keep 2, 4 and roll"]


@pytest.mark.parametrize(
    ("where", "revealed", "prominent"),
    [
        ([], [1, 2], "Reveal"),
        (["A0", "B0", "C0", "D3"], [1, 2, 3], "Super Power"),
        (["A0", "B0", "C0", "D4"], [1, 2, 3], "Swap"),
    ],
)
def test_one_charm_is_always_the_prominent_one(where, revealed, prominent):
    actions = trying(*where, revealed=revealed).actions()
    assert [label for label, action in actions.items() if action.offer.likeliest] == [prominent]


def test_the_story_tells_kept_dice_from_rolled_ones_and_adds_them_up():
    table = trying()
    table.take("Super Power", 3, 6, 1)
    assert table.told() == ["Ann rolls 3, 6, 1 (total 10) for Super Power."]
    table.take("Keep 3, 6 and roll", 3)
    assert table.told() == ["Ann keeps 3, 6 and rolls 3 (total 12): Super Power works!"]


def test_cq24_case11_only_the_declared_charm_can_work():
    table = trying()
    table.take("Swap", 2, 4, 6)
    assert "Two rolls left" in english(table.prompt.advice)
    assert "Reveal" not in table.actions()


def test_cq24_reveal_needs_a_hidden_bottle():
    assert list(trying(revealed=range(1, 7)).actions()) == ["Swap", "Super Power"]


def test_cq25_cq27_case10_reveal_on_the_third_roll():
    table = trying()
    table.take("Reveal", 2, 4, 5)
    table.take("Keep 2, 4 and roll", 1)
    table.take("Keep 2, 4 and roll", 6)
    table.take("Reveal bottle 2")
    seen = table.view().bottles
    assert [bottle.number for bottle in seen if bottle.ingredient] == [2]
    assert (seen[1].space, table.waiting_for) == ("B0", (1,))
    assert table.match.undo_id(frozenset({0})) is None


def test_cq25_a_kept_die_may_be_rolled_later_but_not_all_may_be_kept():
    table = trying()
    table.take("Super Power", 1, 2, 3)
    assert sorted(len(offer.keeps) for offer in table.offers() if offer.odds is not None) == [
        0,
        1,
        1,
        1,
        2,
        2,
        2,
    ]
    table.take("Keep 1, 2 and roll", 6)
    table.take("Keep 6 and roll", 3, 3)
    assert table.prompt.title.wording == "Fly a bottle"


def test_cq25_the_player_may_stop():
    table = trying()
    table.take("Swap", 2, 4, 6)
    table.take("Give up the charm")
    assert table.waiting_for == (1,)


def test_cq26_three_misses_end_the_turn():
    table = trying()
    table.take("Reveal", 1, 1, 1)
    table.take("Roll all three", 3, 3, 3)
    table.take("Roll all three", 5, 5, 2)
    assert (len(table.state.hidden), table.waiting_for) == (6, (1,))


@pytest.mark.parametrize(("charm", "die"), [("Reveal", 2), ("Swap", 3)])
def test_cq26_reveal_and_swap_must_be_carried_out(charm, die):
    table = trying()
    table.take(charm, die, die, die)
    assert all(label.startswith(charm) for label in table.actions())


def test_cq27_the_last_hidden_bottle_still_takes_a_reveal():
    table = trying(revealed=range(2, 7))
    assert table.view().bottles[0].ingredient is None
    table.take("Reveal", 2, 2, 2)
    assert table.state.hidden == []


def test_cq28_cq32_a_swap_frees_a_bottle_that_is_shut_in():
    table = trying("A9", "B2", "cauldron", revealed=[2], blocked="A", breaker=False)
    table.take("Swap", 1, 3, 5)
    assert len(table.actions()) == 10
    move(table, 1, "bottle-2")
    assert spaces(table)[:2] == ["B2", "A9"]
    assert [bottle.revealed for bottle in table.state.bottles[:2]] == [False, True]


def test_cq29_case12_super_power_flies_over_a_blocker():
    table = trying("B5", revealed=[1], blocked="B")
    table.take("Super Power", 3, 4, 5)
    assert {"B6", "B8", "B9", "cauldron"} <= destinations(table, 1)
    assert "B7" not in destinations(table, 1)


def test_cq29_it_clears_several_obstacles_in_six_spaces_and_may_stay():
    table = trying("A3", "B9", "C0", "D9", revealed=[1, 4], blocked="A", wizard="A4")
    table.take("Super Power", 4, 4, 4)
    assert "A9" in destinations(table, 1)
    assert destinations(table, 1).isdisjoint({"A4", "A7", "cauldron"})
    assert "cauldron" not in destinations(table, 2) | destinations(table, 4)
    table.take("Move nothing")
    assert table.waiting_for == (1,)
