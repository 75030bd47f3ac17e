"""TA-2, TA-6: what is in the Adventure deck and the stocks."""

from collections import Counter
from pathlib import Path

import pytest

from app.games.talisman import GAME
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import Kind
from tests.games.talisman.tables import HERE, draw, holding, name_of
from tests.support.table import Table

BASE_COPIES = {
    "wild-boar": 2,
    "goblin": 2,
    "hobgoblin": 2,
    "bandit": 2,
    "ogre": 2,
    "dragon": 3,
    "lemure": 2,
    "shadow": 2,
    "ghost": 2,
    "wraith": 2,
    "guide": 2,
    "talisman": 2,
    "sword": 2,
    "bag-of-gold": 8,
    "two-bags-of-gold": 3,
}
REAPER_COPIES = {"horse-and-cart": 2, "riding-horse": 2, "two-bags-of-gold": 3}
KINDS = {
    Kind.EVENT: (13, 12),
    Kind.ANIMAL: (7, 5),
    Kind.MONSTER: (9, 11),
    "dragon": (3, 1),
    Kind.SPIRIT: (10, 11),
    Kind.STRANGER: (8, 6),
    Kind.FOLLOWER: (13, 12),
    Kind.MAGIC_OBJECT: (13, 15),
    Kind.OBJECT: (19, 10),
    Kind.PLACE: (9, 7),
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
    assert set(added) & set(deck("off")) == {"talisman", "two-bags-of-gold", "armour", "axe"}


def test_each_set_has_its_share_of_every_kind():
    base, added = (
        Counter(CARDS[name].kind for name in cards.elements())
        for cards in (deck("off"), deck("on") - deck("off"))
    )
    assert {kind: (base[kind], added[kind]) for kind in base} == KINDS


def test_the_stocks_hold_28_purchases_and_4_talismans():
    # Without the Reaper's characters, nobody starts with a Purchase card.
    assert Table(GAME, reaper_cards="off").state.stock == {
        "armour": 4,
        "axe": 4,
        "helmet": 4,
        "shield": 4,
        "sword": 3,
        "water-bottle": 4,
        "mule": 4,
        "raft": 1,
        "talisman": 4,
    }


@pytest.mark.parametrize(
    ("card", "price"), [("helmet", 2), ("sword", 2), ("axe", 3), ("shield", 3), ("armour", 4)]
)
def test_the_smith_sells_from_the_stock(card, price):
    table = holding(name="elf", gold=5)
    before = table.state.stock[card]
    table.land("O1").take("The Smith").take(f"{name_of(card)} for {price} gold")
    assert (table.held(), table.ann.gold) == ([card], 5 - price)
    assert table.state.stock[card] == before - 1


def test_a_purchase_goes_back_to_its_stock_and_an_adventure_card_to_the_discards():
    table = draw("market", name="elf", cards=["alchemist", "shield"], gold=3)
    table.take("Raft for 3 gold").skip_turn()
    assert table.state.stock["raft"] == 0
    table.use("alchemist").take("Sell the Raft for 1 gold")
    table.take("Sell the Shield for 1 gold")
    assert (table.state.stock["raft"], table.state.stock["shield"]) == (1, 4)
    assert table.state.discards == ["shield"]


def test_what_is_out_of_stock_is_not_on_sale():
    table = draw("market", name="elf", gold=9).take("Raft for 3 gold")
    assert "Raft for 3 gold" not in table.choices()
    assert "Mule for 2 gold" in table.choices()


@pytest.mark.parametrize(("left", "gained"), [(1, ["talisman"]), (0, [])])
def test_a_talisman_is_given_only_while_the_stock_lasts(left, gained):
    table = holding(deck=["tomb"])
    table.state.stock["talisman"] = left
    table.land(HERE).roll(6)
    assert (table.held(), table.state.stock["talisman"]) == (gained, 0)


def test_every_card_is_named_in_a_test_of_its_effect():
    here = Path(__file__)
    tests = "".join(path.read_text() for path in here.parent.glob("test_*.py") if path != here)
    assert [name for name in CARDS if f'"{name}"' not in tests] == []
