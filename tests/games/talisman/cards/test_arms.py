"""Objects that count in a fight."""

import pytest

from tests.games.talisman.cards.scene import Scene, Sheet, draw, dwarf, holding
from tests.games.talisman.stage import BEN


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
    scene = Scene(deck=[card, "Wolf", "Shadow"]).land()
    scene.then(scene.choices()[0])
    assert scene.held() == [card]
    assert scene.idle().land().fight(1, 1).scores == (4 + battle, 3)
    assert scene.idle().land().fight(1, 1).scores == (4 + psychic, 3)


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
    assert draw(place, holds=[card], strength=1, craft=1).ann.missed_turns == missed


@pytest.mark.parametrize(
    "weapon", ["Sword", "Axe", "Holy Lance", "Runesword", "Fate Stealer", "Skull Wand"]
)
def test_only_one_weapon_is_used(weapon):
    assert draw("Wolf", holds=[weapon, "Sword of Light"]).fight(1, 1).scores == (6, 3)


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
    saved, lost = (draw("Ogre", holds=[card]).fight(1, 6).roll(die) for die in (least, least - 1))
    assert (saved.ann.life, saved.state.active, lost.ann.life) == (4, BEN, 3)
    assert draw("Wraith", holds=[card]).fight(1, 6).ann.life == 3


@pytest.mark.parametrize("dragon", ["Dragon", "Miser Dragon"])
def test_the_holy_lance_adds_3_against_a_dragon(dragon):
    assert draw(dragon, holds=["Holy Lance"]).fight(1, 1).scores == (7, 8)


def test_the_bane_sword_helps_against_spirits_only():
    scene = draw("Lord of the Pit", holds=["Bane Sword"]).then("With your 3 Craft")
    assert scene.fight(1, 1).scores == (4, 9)


@pytest.mark.parametrize(
    ("card", "gain"), [("Runesword", {"life": 5}), ("Fate Stealer", {"fate": 1})]
)
class TestAWeaponThatFeeds:
    def test_once_for_a_battle_that_kills(self, card, gain):
        scene = holding(card, deck=["Wolf", "Goblin"]).land("O21").fight(6, 1)
        assert scene.sheet() == Sheet(cards=(card,), **gain)
        assert scene.told().count(f"The {card} draws power from the wound for Ann.") == 1

    def test_for_a_life_taken_from_a_character(self, card, gain):
        assert holding(card).duel(6, 1).then("Take 1 life").sheet() == Sheet(cards=(card,), **gain)

    def test_not_for_anything_less(self, card, gain):
        saved = holding(card, others=[dwarf(holds=["Armour"])]).duel(6, 1).then("Take 1 life")
        unfed = (
            saved.roll(4),
            draw("Shadow", holds=[card]).fight(6, 1),
            draw("Cave", holds=[card]).roll(2).fight(6, 1),
            draw("Wolf", holds=[card, "Sword"]).then("Wield the Sword").fight(6, 1),
        )
        assert [(scene.ann.life, scene.ann.fate) for scene in unfed] == [(4, 0)] * 4


def test_the_potion_of_strength_adds_2_for_a_turn():
    scene = holding("Potion of Strength", deck=["Wolf", "Ape"]).land()
    assert scene.then("Use the Potion of Strength").fight(1, 1).scores == (6, 3)
    assert scene.state.discards == ["Potion of Strength"]
    assert scene.idle().land().fight(1, 1).scores == (4, 4)


def test_the_cross_banishes_a_spirit_for_no_trophy():
    scene = holding("Cross", deck=["Demon", "Ring"]).land("O21").then("Banish the Demon")
    assert (scene.ann.trophies, scene.state.discards) == ([], ["Demon"])
    assert "Take the Ring" in scene.choices()
    assert draw("Ogre", holds=["Cross"]).choices() == ["Fight!"]


def test_the_staff_of_mastery_makes_one_thrall_and_goes_with_it():
    scene = holding("Staff of Mastery", deck=["Ogre", "Wolf"]).land().then("Master the Ogre")
    assert (scene.held(), scene.ann.trophies) == (["Staff of Mastery", "Ogre"], [])
    assert scene.idle().land().choices() == ["Fight!", "Send in the Ogre"]
    assert scene.then("Send in the Ogre").fight(1, 1).scores == (9, 3)
    assert (scene.held(), sorted(scene.state.discards)) == ([], ["Ogre", "Staff of Mastery"])


def test_the_staff_of_mastery_has_no_hold_on_spirits():
    assert draw("Wraith", holds=["Staff of Mastery"]).choices() == ["Fight!"]


def test_the_hag_allows_no_thrall():
    assert draw("Ogre", holds=["Staff of Mastery", "Hag"]).choices() == ["Fight!"]
