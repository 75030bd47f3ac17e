"""What the table says before gold, a visit or a quest is spent."""

import pytest

from app.games.talisman import GAME
from app.games.talisman.data.quests import Quest
from app.games.talisman.display import faces
from tests.games.talisman.tables import Role, table_with
from tests.support.table import Table
from tests.support.text import english


def advice(table):
    return english(table.prompt.advice)


def about(table, label):
    return english(table.actions()[label].offer.about)


def test_the_smiths_prices_are_on_the_village():
    assert "Helmet 2, Sword 2, Axe 3, Shield 3, Armour 4" in english(faces.of_space("O1").text)


@pytest.mark.parametrize(
    ("space", "left", "reasons"),
    [
        ("O1", "The Mystic", "The Smith: prices start at 2 gold. The Healer: no wounds to heal."),
        (
            "O13",
            "The Enchantress",
            "The Doctor: no wounds to heal. The Alchemist: no Objects to sell.",
        ),
        ("O7", "Pray", "Be healed: no wounds to heal."),
    ],
)
def test_a_visit_that_could_do_nothing_is_not_offered_and_the_prompt_says_why(space, left, reasons):
    table = table_with("elf")
    table.land(space)
    assert table.labels() == [left, "No, thanks"]
    assert advice(table) == f"Not on offer now. {reasons}"


def test_an_offer_that_cannot_be_paid_for_gets_a_line():
    table = table_with("elf", deck=["sorcerer"])
    table.arrange(gold=0)
    table.land("O2")
    assert "Ann must pass up “Buy a Spell”: too little gold." in table.told()


@pytest.mark.parametrize(
    ("character", "cards", "ware", "note"),
    [
        ("elf", [], "Sword for 1 gold", "+1 in battle"),
        ("monk", [], "Sword for 1 gold", "You use no weapon."),
        ("priest", [], "Sword for 1 gold", "You use no weapon."),
        ("monk", [], "Helmet for 1 gold", "You use no armour."),
        ("elf", ["shield"], "Helmet for 1 gold", "Yours is as good."),
        ("elf", ["axe"], "Sword for 1 gold", "You wield one at a time."),
        ("warrior", ["axe"], "Sword for 1 gold", "+1 in battle"),
        ("elf", ["holy-grail"], "Water Bottle for 1 gold", "You need none."),
    ],
)
def test_the_market_says_what_a_ware_does_for_this_buyer(character, cards, ware, note):
    table = table_with(character)
    table.give(*cards)
    table.lay("O2", "market")
    table.land("O2")
    assert about(table, ware) == note


def test_a_sword_that_is_found_is_no_use_to_the_monk_either():
    table = table_with("monk", deck=["sword"])
    table.land("O2")
    assert about(table, "Take the Sword").endswith("You use no weapon.")


def test_a_shop_names_what_is_sold_out():
    table = table_with("elf", deck=["market"])
    table.state.stock["sword"] = 0
    table.land("O2")
    assert advice(table) == "You have 1 gold. Sold out: Sword."


def test_the_warlock_promises_no_talisman_that_he_lacks():
    table = table_with("merchant")
    table.state.stock["talisman"] = 0
    table.land("M9")
    assert advice(table).startswith("He has no Talisman left.")
    assert about(table, "Pay 3 gold") == "You would pay at once, for nothing"
    assert [english(offer.label) for offer in table.offers() if offer.likeliest] == ["No, thanks"]
    assert not any(offer.unfolded for offer in table.offers())


@pytest.mark.parametrize(
    ("quest", "words"), [(None, "The Warlock has none left"), (Quest.CITY, "No Talisman is left")]
)
def test_nor_does_the_advice_at_a_turns_start(quest, words):
    table = table_with(Role("elf", at="M2"))
    table.state.stock["talisman"] = 0
    table.arrange(quest=quest)
    table.begin_turn()
    assert words in advice(table)


@pytest.mark.parametrize(
    ("enemy", "cards", "price"),
    [
        ("mummy", [], "Win for a trophy. Losing costs 2 lives."),
        ("succubus", [], "Win for a trophy. Losing costs a life, and 1 Craft."),
        ("nightmare", [], "Losing costs a life."),
        (
            "haunt",
            [],
            "Win for a trophy. Losing costs a life. Unless you win, the Haunt follows you.",
        ),
        (
            "storm-caller",
            ["helmet"],
            "Win for a trophy. Your armour costs a life first. Losing costs a life.",
        ),
    ],
)
def test_a_fight_names_all_that_it_costs(enemy, cards, price):
    table = table_with("thief", deck=[enemy])
    table.give(*cards)
    table.land("O2")
    assert advice(table) == f"Each side adds a die. {price}"


def test_a_character_to_pick_shows_fate_alignment_and_start():
    table = Table(GAME, pick_of_three="on")
    table.state.dealt = ["elf", "troll"]
    assert about(table, "Be the Elf").startswith(
        "Strength 3, Craft 4, 4 lives, 3 fate. Good. Starts at the Forest."
    )
