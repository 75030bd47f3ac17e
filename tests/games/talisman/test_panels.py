"""What the panels say to each side."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.games.contract import live_page
from tests.games.talisman.tables import ANN, BEN, CY, Role, table_with
from tests.support.text import english


def node(table, selector, *seats):
    table.view()
    return LexborHTMLParser(live_page(table.match, frozenset(seats)).content()).css_first(selector)


def words(table, selector, *seats):
    return " ".join(node(table, selector, *seats).text(separator=" ").split())


def duel():
    """The Thief attacks the Troll."""
    table = table_with("thief", Role("troll", at="O12"), "elf").without_fate()
    table.land("O12")
    table.attack(BEN)
    return table


@pytest.mark.parametrize(
    ("seats", "chances"),
    [
        ((ANN,), "Win 8% Stand-off 8% Lose 83%"),
        ((BEN,), "Win 83% Stand-off 8% Lose 8%"),
        ((CY,), "Thief wins 8% Stand-off 8% Loses 83%"),
        ((ANN, BEN), "Thief wins 8% Stand-off 8% Loses 83%"),
        ((), "Thief wins 8% Stand-off 8% Loses 83%"),
    ],
)
def test_each_side_reads_its_own_odds(seats, chances):
    assert words(duel(), ".chances", *seats) == chances


@pytest.mark.parametrize(
    ("dice", "verdicts"),
    [
        ((1, 6), ["Lost", "Won", "Thief lost"]),
        ((6, 1), ["Won", "Lost", "Thief won"]),
        ((4, 1), ["Stand-off"] * 3),
    ],
)
def test_each_side_reads_its_own_result(dice, verdicts):
    table = duel()
    table.fight(*dice)
    assert [words(table, ".verdict", seat) for seat in (ANN, BEN, CY)] == verdicts


def test_the_stocks_lie_open_on_the_table_and_in_words():
    table = table_with("thief")
    table.state.stock |= {"talisman": 0, "sword": 2}
    assert words(table, ".stocks .sold-out") == "Talisman 0"
    assert "Sword 2" in words(table, ".stocks")
    assert "Sword 2, Talisman 0" in english(table.description().notes[-1])


@pytest.mark.parametrize(
    ("options", "caption", "final"),
    [
        ({}, "From now on, death is final", True),
        ({"sudden_death": "on"}, "The first one here wins", False),
        ({"bloodbath": "on"}, "Hold it, and outlive the others", True),
    ],
)
def test_reaching_the_crown_says_what_it_means_in_this_game(options, caption, final):
    table = table_with(Role("warrior", at="I5"), **options)
    table.take("On to the Crown of Command")
    assert english(table.last.log[1].cues[0].caption) == caption
    assert ("final" in words(table, ".progress")) is final
