"""TA-2, TA-6: what is in the Adventure deck and the stocks."""

from collections import Counter
from pathlib import Path

import pytest

from app.games.talisman import GAME
from app.games.talisman.data.cards import CARDS
from tests.games.talisman.tables import HERE, draw, holding
from tests.support.table import Table

BASE_COPIES = {
    "Wild Boar": 2,
    "Goblin": 2,
    "Hobgoblin": 2,
    "Bandit": 2,
    "Ogre": 2,
    "Dragon": 3,
    "Lemure": 2,
    "Shadow": 2,
    "Ghost": 2,
    "Wraith": 2,
    "Guide": 2,
    "Talisman": 2,
    "Sword": 2,
    "Bag of Gold": 8,
    "Two Bags of Gold": 3,
}
REAPER_COPIES = {"Horse and Cart": 2, "Riding Horse": 2, "Two Bags of Gold": 3}
KINDS = {
    "Event": (13, 12),
    "Animal": (7, 5),
    "Monster": (9, 11),
    "Dragon": (3, 1),
    "Spirit": (10, 11),
    "Stranger": (8, 6),
    "Follower": (13, 12),
    "Magic Object": (13, 15),
    "Object": (19, 10),
    "Place": (9, 7),
}


def deck(reaper_cards):
    return Counter(Table(GAME, reaper_cards=reaper_cards).state.deck)


def repeated(cards):
    return {name: copies for name, copies in cards.items() if copies > 1}


def test_the_base_deck_has_104_cards():
    assert deck("off").total() == 104
    assert repeated(deck("off")) == BASE_COPIES


def test_the_reaper_adds_90_cards():
    added = deck("on") - deck("off")
    assert added.total() == 90
    assert repeated(added) == REAPER_COPIES
    assert set(added) & set(deck("off")) == {"Talisman", "Two Bags of Gold", "Armour", "Axe"}


def test_each_set_has_its_share_of_every_kind():
    base, added = (
        Counter(CARDS[name].kind for name in cards.elements())
        for cards in (deck("off"), deck("on") - deck("off"))
    )
    assert {kind: (base[kind], added[kind]) for kind in base} == KINDS


def test_the_stocks_hold_28_purchases_and_4_talismans():
    # Without the Reaper's characters, nobody starts with a Purchase card.
    assert Table(GAME, reaper_cards="off").state.stock == {
        "Armour": 4,
        "Axe": 4,
        "Helmet": 4,
        "Shield": 4,
        "Sword": 3,
        "Water Bottle": 4,
        "Mule": 4,
        "Raft": 1,
        "Talisman": 4,
    }


@pytest.mark.parametrize(
    ("card", "price"), [("Helmet", 2), ("Sword", 2), ("Axe", 3), ("Shield", 3), ("Armour", 4)]
)
def test_the_smith_sells_from_the_stock(card, price):
    table = holding(name="Elf", gold=5)
    before = table.state.stock[card]
    table.land("O1").take("The Smith").take(f"{card} for {price} gold")
    assert (table.held(), table.ann.gold) == ([card], 5 - price)
    assert table.state.stock[card] == before - 1


def test_a_purchase_goes_back_to_its_stock_and_an_adventure_card_to_the_discards():
    table = draw("Market", name="Elf", cards=["Alchemist", "Shield"], gold=3)
    table.take("Raft for 3 gold").skip_turn()
    assert table.state.stock["Raft"] == 0
    table.take("Use the Alchemist").take("Sell the Raft for 1 gold")
    table.take("Sell the Shield for 1 gold")
    assert (table.state.stock["Raft"], table.state.stock["Shield"]) == (1, 4)
    assert table.state.discards == ["Shield"]


def test_what_is_out_of_stock_is_not_on_sale():
    table = draw("Market", name="Elf", gold=9).take("Raft for 3 gold")
    assert "Raft for 3 gold" not in table.choices()
    assert "Mule for 2 gold" in table.choices()


@pytest.mark.parametrize(("left", "gained"), [(1, ["Talisman"]), (0, [])])
def test_a_talisman_is_given_only_while_the_stock_lasts(left, gained):
    table = holding(deck=["Tomb"])
    table.state.stock["Talisman"] = left
    table.land(HERE).roll(6)
    assert (table.held(), table.state.stock["Talisman"]) == (gained, 0)


def test_every_card_is_named_in_a_test_of_its_effect():
    here = Path(__file__)
    tests = "".join(path.read_text() for path in here.parent.glob("test_*.py") if path != here)
    assert [name for name in CARDS if f'"{name}"' not in tests] == []
