"""Objects that count in a fight."""

import pytest

from app.games.talisman.rules.rewards import TakeLife
from tests.games.talisman.tables import BEN, HERE, Sheet, card_table, draw, dwarf, holding


@pytest.mark.parametrize(
    ("card", "battle", "psychic"),
    [
        ("Sword", 1, 0),
        ("Axe", 1, 0),
        ("Holy Grail", 0, 1),
        ("Holy Lance", 1, 0),
        ("Magic Belt", 1, 0),
        ("Ring", 1, 1),
        ("Runesword", 1, 0),
        ("Solomon's Crown", 0, 2),
        ("Psychic Crystal", 0, 1),
        ("Bane Sword", 0, 2),
        ("Fate Stealer", 1, 0),
        ("Skull Wand", 1, 2),
        ("Sword of Light", 2, 1),
    ],
)
def test_an_object_helps_in_fights(card, battle, psychic):
    table = card_table(deck=[card, "Wolf", "Shadow"]).land(HERE)
    table.take(table.choices()[0])
    assert table.held() == [card]
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4 + battle, 3)
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4 + psychic, 3)


@pytest.mark.parametrize(
    ("card", "place", "missed"),
    [
        ("Ring", "Marsh", 0),
        ("Magic Belt", "Marsh", 0),
        ("Sword of Light", "Marsh", 1),
        ("Ring", "Maze", 0),
        ("Holy Grail", "Maze", 0),
        ("Solomon's Crown", "Maze", 0),
        ("Psychic Crystal", "Maze", 1),
        ("Skull Wand", "Maze", 1),
    ],
)
def test_only_a_standing_bonus_counts_outside_fights(card, place, missed):
    assert draw(place, cards=[card], strength=1, craft=1).ann.missed_turns == missed


@pytest.mark.parametrize(
    "weapon", ["Sword", "Axe", "Holy Lance", "Runesword", "Fate Stealer", "Skull Wand"]
)
def test_only_one_weapon_is_used(weapon):
    assert draw("Wolf", cards=[weapon, "Sword of Light"]).fight(1, 1).scores == (6, 3)


@pytest.mark.parametrize(
    ("card", "barred"),
    [
        ("Holy Grail", "evil"),
        ("Holy Lance", "evil"),
        ("Sword of Light", "evil"),
        ("Runesword", "good"),
        ("Skull Wand", "good"),
        ("Staff of Mastery", "good"),
    ],
)
@pytest.mark.parametrize("alignment", ["good", "neutral", "evil"])
def test_one_alignment_cannot_pick_it_up(card, barred, alignment):
    offered = f"Take the {card}" in draw(card, alignment=alignment).choices()
    assert offered == (alignment != barred)


@pytest.mark.parametrize(("card", "least"), [("Armour", 4), ("Shield", 5), ("Helmet", 6)])
def test_armour_saves_a_life_in_battle_only(card, least):
    saved, lost = (draw("Ogre", cards=[card]).fight(1, 6).roll(die) for die in (least, least - 1))
    assert (saved.ann.life, saved.state.active, lost.ann.life) == (4, BEN, 3)
    assert draw("Wraith", cards=[card]).fight(1, 6).ann.life == 3


@pytest.mark.parametrize("dragon", ["Dragon", "Miser Dragon"])
def test_the_holy_lance_adds_3_against_a_dragon(dragon):
    assert draw(dragon, cards=["Holy Lance"]).fight(1, 1).scores == (7, 8)


def test_the_bane_sword_helps_against_spirits_only():
    table = draw("Lord of the Pit", cards=["Bane Sword"]).take("With your 3 Craft")
    assert table.fight(1, 1).scores == (4, 9)


@pytest.mark.parametrize(
    ("card", "gain"), [("Runesword", {"life": 5}), ("Fate Stealer", {"fate": 1})]
)
class TestAWeaponThatFeeds:
    def test_once_for_a_battle_that_kills(self, card, gain):
        table = holding(card, deck=["Wolf", "Goblin"]).land("O21").fight(6, 1)
        assert table.sheet() == Sheet(cards=(card,), **gain)
        assert table.told().count(f"The {card} draws power from the wound for Ann.") == 1

    def test_for_a_life_taken_from_a_character(self, card, gain):
        assert holding(card).duel(6, 1).choose(TakeLife).sheet() == Sheet(cards=(card,), **gain)

    def test_not_for_anything_less(self, card, gain):
        saved = holding(card, others=[dwarf(cards=["Armour"])]).duel(6, 1).choose(TakeLife)
        unfed = (
            saved.roll(4),
            draw("Shadow", cards=[card]).fight(6, 1),
            draw("Cave", cards=[card]).roll(2).fight(6, 1),
            draw("Wolf", cards=[card, "Sword"]).take("Wield the Sword").fight(6, 1),
        )
        assert [(table.ann.life, table.ann.fate) for table in unfed] == [(4, 0)] * 4


def test_the_potion_of_strength_adds_2_for_a_turn():
    table = holding("Potion of Strength", deck=["Wolf", "Ape"]).land(HERE)
    assert table.take("Use the Potion of Strength").fight(1, 1).scores == (6, 3)
    assert table.state.discards == ["Potion of Strength"]
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4, 4)


def test_the_cross_banishes_a_spirit_for_no_trophy():
    table = holding("Cross", deck=["Demon", "Ring"]).land("O21").take("Banish the Demon")
    assert (table.ann.trophies, table.state.discards) == ([], ["Demon"])
    assert "Take the Ring" in table.choices()
    assert draw("Ogre", cards=["Cross"]).choices() == ["Fight!"]


def test_the_staff_of_mastery_makes_one_thrall_and_goes_with_it():
    table = holding("Staff of Mastery", deck=["Ogre", "Wolf"]).land(HERE).take("Master the Ogre")
    assert (table.held(), table.ann.trophies) == (["Staff of Mastery", "Ogre"], [])
    assert table.skip_turn().land(HERE).choices() == ["Fight!", "Send in the Ogre"]
    assert table.take("Send in the Ogre").fight(1, 1).scores == (9, 3)
    assert (table.held(), sorted(table.state.discards)) == ([], ["Ogre", "Staff of Mastery"])


def test_the_staff_of_mastery_has_no_hold_on_spirits():
    assert draw("Wraith", cards=["Staff of Mastery"]).choices() == ["Fight!"]


def test_the_hag_allows_no_thrall():
    assert draw("Ogre", cards=["Staff of Mastery", "Hag"]).choices() == ["Fight!"]
