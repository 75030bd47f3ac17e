"""Objects that count in a fight."""

import pytest

from app.games.talisman.data.terms import Asset
from app.games.talisman.rules.encounter import SetStat
from app.games.talisman.rules.rewards import TakeLife
from tests.games.talisman.tables import BEN, HERE, Sheet, card_table, draw, dwarf, holding, name_of


@pytest.mark.parametrize(
    ("card", "battle", "psychic"),
    [
        ("sword", 1, 0),
        ("axe", 1, 0),
        ("holy-grail", 0, 1),
        ("holy-lance", 1, 0),
        ("magic-belt", 1, 0),
        ("ring", 1, 1),
        ("runesword", 1, 0),
        ("solomons-crown", 0, 2),
        ("psychic-crystal", 0, 1),
        ("bane-sword", 0, 2),
        ("fate-stealer", 1, 0),
        ("skull-wand", 1, 2),
        ("sword-of-light", 2, 1),
    ],
)
def test_an_object_helps_in_fights(card, battle, psychic):
    table = card_table(deck=[card, "wolf", "shadow"]).land(HERE)
    table.take(table.choices()[0])
    assert table.held() == [card]
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4 + battle, 3)
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4 + psychic, 3)


@pytest.mark.parametrize(
    ("card", "place", "missed"),
    [
        ("ring", "marsh", 0),
        ("magic-belt", "marsh", 0),
        ("sword-of-light", "marsh", 1),
        ("ring", "maze", 0),
        ("holy-grail", "maze", 0),
        ("solomons-crown", "maze", 0),
        ("psychic-crystal", "maze", 1),
        ("skull-wand", "maze", 1),
    ],
)
def test_only_a_standing_bonus_counts_outside_fights(card, place, missed):
    assert draw(place, cards=[card], strength=1, craft=1).ann.missed_turns == missed


@pytest.mark.parametrize(
    "weapon", ["sword", "axe", "holy-lance", "runesword", "fate-stealer", "skull-wand"]
)
def test_only_one_weapon_is_used(weapon):
    assert draw("wolf", cards=[weapon, "sword-of-light"]).fight(1, 1).scores == (6, 3)


@pytest.mark.parametrize(
    ("card", "barred"),
    [
        ("holy-grail", "evil"),
        ("holy-lance", "evil"),
        ("sword-of-light", "evil"),
        ("runesword", "good"),
        ("skull-wand", "good"),
        ("staff-of-mastery", "good"),
    ],
)
@pytest.mark.parametrize("alignment", ["good", "neutral", "evil"])
def test_one_alignment_cannot_pick_it_up(card, barred, alignment):
    offered = f"Take the {name_of(card)}" in draw(card, alignment=alignment).choices()
    assert offered == (alignment != barred)


@pytest.mark.parametrize(("card", "least"), [("armour", 4), ("shield", 5), ("helmet", 6)])
def test_armour_saves_a_life_in_battle_only(card, least):
    saved, lost = (draw("ogre", cards=[card]).fight(1, 6).roll(die) for die in (least, least - 1))
    assert (saved.ann.life, saved.state.active, lost.ann.life) == (4, BEN, 3)
    assert draw("wraith", cards=[card]).fight(1, 6).ann.life == 3


@pytest.mark.parametrize("dragon", ["dragon", "miser-dragon"])
def test_the_holy_lance_adds_3_against_a_dragon(dragon):
    assert draw(dragon, cards=["holy-lance"]).fight(1, 1).scores == (7, 8)


def test_the_bane_sword_helps_against_spirits_only():
    table = draw("lord-of-the-pit", cards=["bane-sword"]).choose(SetStat, stat=Asset.CRAFT)
    assert table.fight(1, 1).scores == (4, 9)


@pytest.mark.parametrize(
    ("card", "gain"), [("runesword", {"life": 5}), ("fate-stealer", {"fate": 1})]
)
class TestAWeaponThatFeeds:
    def test_once_for_a_battle_that_kills(self, card, gain):
        table = holding(card, deck=["wolf", "goblin"]).land("O21").fight(6, 1)
        assert table.sheet() == Sheet(cards=(card,), **gain)
        assert table.told().count(f"The {name_of(card)} draws power from the wound for Ann.") == 1

    def test_for_a_life_taken_from_a_character(self, card, gain):
        assert holding(card).duel(6, 1).choose(TakeLife).sheet() == Sheet(cards=(card,), **gain)

    def test_not_for_anything_less(self, card, gain):
        saved = holding(card, others=[dwarf(cards=["armour"])]).duel(6, 1).choose(TakeLife)
        unfed = (
            saved.roll(4),
            draw("shadow", cards=[card]).fight(6, 1),
            draw("cave", cards=[card]).roll(2).fight(6, 1),
            draw("wolf", cards=[card, "sword"]).take("Wield the Sword").fight(6, 1),
        )
        assert [(table.ann.life, table.ann.fate) for table in unfed] == [(4, 0)] * 4


def test_the_potion_of_strength_adds_2_for_a_turn():
    table = holding("potion-of-strength", deck=["wolf", "ape"]).land(HERE)
    assert table.use("potion-of-strength").fight(1, 1).scores == (6, 3)
    assert table.state.discards == ["potion-of-strength"]
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4, 4)


def test_the_cross_banishes_a_spirit_for_no_trophy():
    table = holding("cross", deck=["demon", "ring"]).land("O21").take("Banish the Demon")
    assert (table.ann.trophies, table.state.discards) == ([], ["demon"])
    assert "Take the Ring" in table.choices()
    assert draw("ogre", cards=["cross"]).choices() == ["Fight!"]


def test_the_staff_of_mastery_makes_one_thrall_and_goes_with_it():
    table = holding("staff-of-mastery", deck=["ogre", "wolf"]).land(HERE).take("Master the Ogre")
    assert (table.held(), table.ann.trophies) == (["staff-of-mastery", "ogre"], [])
    assert table.skip_turn().land(HERE).choices() == ["Fight!", "Send in the Ogre"]
    assert table.take("Send in the Ogre").fight(1, 1).scores == (9, 3)
    assert (table.held(), sorted(table.state.discards)) == ([], ["ogre", "staff-of-mastery"])


def test_the_staff_of_mastery_has_no_hold_on_spirits():
    assert draw("wraith", cards=["staff-of-mastery"]).choices() == ["Fight!"]


def test_the_hag_allows_no_thrall():
    assert draw("ogre", cards=["staff-of-mastery", "hag"]).choices() == ["Fight!"]
