"""Events."""

import pytest

from app.games.talisman.data.spells import Spell
from tests.games.talisman.tables import (
    BEN,
    CY,
    HERE,
    Sheet,
    by_die,
    card_table,
    draw,
    dwarf,
    hero,
    holding,
)

IN_THE_MIDDLE = hero("Troll", at="M4")


@pytest.mark.parametrize(
    ("card", "ann", "after"),
    [
        ("Angel", {"alignment": "good"}, Sheet(life=5)),
        ("Angel", {"alignment": "neutral"}, Sheet()),
        ("Angel", {"alignment": "evil"}, Sheet(life=3)),
        ("Devil", {"alignment": "good"}, Sheet(life=3)),
        ("Devil", {"alignment": "neutral"}, Sheet()),
        ("Devil", {"alignment": "evil"}, Sheet(life=5)),
        ("Book of Spells", {}, Sheet(spells=1)),
        ("Book of Spells", {"craft": 3, "spells": [Spell.HEX]}, Sheet(craft=3, spells=3)),
        ("Mephistopheles", {"alignment": "evil"}, Sheet(craft=1)),
        ("Fool's Gold", {"gold": 5}, Sheet(gold=0)),
        ("Werewolf", {}, Sheet()),
    ],
)
def test_an_event_takes_effect_and_is_discarded(card, ann, after):
    table = draw(card, **ann)
    assert table.sheet() == after
    assert (table.on(HERE), table.state.discards, table.state.active) == ([], [card], BEN)


@pytest.mark.parametrize("alignment", ["good", "neutral"])
def test_mephistopheles_turns_the_others_evil(alignment):
    table = draw("Mephistopheles", alignment=alignment)
    assert (table.ann.alignment, table.ann.craft) == ("evil", 0)


def test_the_blizzard_slows_everyone_for_two_rounds():
    table = draw("Blizzard")
    for _ in range(3):
        assert (table.choices(), table.on(HERE)) == (["Move one space"], ["Blizzard"])
        table.skip_turn()
        table.state.characters[1 - table.state.active].space = "O2"
    assert (table.choices(), table.state.discards) == (["Roll to move"], ["Blizzard"])


def test_a_second_visitor_does_not_restart_the_blizzard_or_draw_beside_it():
    table = draw("Blizzard")
    table.ann.space = "O2"
    table.land(HERE)
    assert [(card.name, card.started_by) for card in table.state.cards_on("O12")] == [
        ("Blizzard", 0)
    ]


def test_the_prophesy_adds_a_card_from_the_next_encounter_for_two_rounds():
    table = card_table(deck=["Prophesy", *["Bag of Gold"] * 7]).land(HERE)
    assert (table.on(HERE), table.ann.gold) == (["Prophesy"], 1)
    why = "The Prophesy adds a card to the draw."
    assert why not in table.told()
    assert why in table.land("O14").told()
    table.land("O16").land("O18")
    assert (table.ann.gold, table.ben.gold) == (3, 5)
    table.land("O20")
    assert (table.ann.gold, table.on(HERE)) == (4, [])


def test_evil_darkness_costs_all_but_the_evil_a_turn():
    others = [dwarf(alignment="evil"), IN_THE_MIDDLE]
    table = draw("Evil Darkness", others=others, alignment="good")
    assert [who.missed_turns for who in table.state.characters] == [1, 0, 1]


@pytest.mark.parametrize("card", ["Siren", "Storm"])
def test_the_region_misses_a_turn(card):
    table = draw(card, others=[IN_THE_MIDDLE, dwarf()])
    assert [who.missed_turns for who in table.state.characters] == [1, 0, 1]
    assert table.state.discards == [card]


def test_pestilence_takes_a_life_from_the_region_whatever_the_armour():
    table = draw("Pestilence", others=[IN_THE_MIDDLE, dwarf()], cards=["Armour"])
    assert [who.life for who in table.state.characters] == [3, 6, 4]


@pytest.mark.parametrize(("die", "space"), by_die("O9", "O23", "O19", "O21", "M3", "M5"))
def test_the_imp_teleports(die, space):
    table = draw("Imp").roll(die)
    assert (table.ann.space, table.state.discards) == (space, ["Imp"])
    assert table.state.turn.visited == ["O12", space]


def test_the_magical_vortex_empties_every_hand():
    ben = dwarf(at="M4", spells=[Spell.HEX])
    table = draw("Magical Vortex", others=[ben], spells=[Spell.RANDOM])
    assert table.state.hands == [[], []]
    assert table.state.spell_discards == [Spell.RANDOM, Spell.HEX]


def test_on_market_day_everyone_shops():
    table = draw("Market Day", name="Elf", others=[dwarf(at="M4", gold=2)])
    table.take("Sword for 1 gold").take("Mule for 2 gold", seat=BEN)
    assert (table.held(), table.held(BEN)) == (["Sword"], ["Mule"])
    assert (table.ann.gold, table.ben.gold, table.on(HERE)) == (0, 0, [])


def test_the_raiders_leave_your_gold_at_the_oasis():
    table = draw("Raiders", gold=4)
    assert (table.ann.gold, table.state.gold_lying) == (0, {"M11": 4})
    assert table.land("M11").ben.gold == 5


def test_the_astral_conjunction_offers_everyone_a_spell():
    table = draw("Astral Conjunction", others=[dwarf(at="M4"), dwarf()])
    table.take("Take a Spell").take("Take a Spell", seat=BEN).decline(seat=CY)
    assert [len(hand) for hand in table.state.hands] == [1, 1, 0]


@pytest.mark.parametrize(
    ("card", "left"), [("Closed Shop", ["Witch", "Wolf"]), ("Curfew", ["Cave", "Wolf"])]
)
def test_one_kind_of_card_is_swept_from_the_whole_board(card, left):
    table = draw(card, lying={"O4": ["Cave", "Witch", "Wolf"], "M4": ["Cave", "Witch", "Wolf"]})
    assert table.on("O4") == table.on("M4") == left


def test_the_earthquake_rolls_for_each_card_in_the_region():
    table = draw("Earthquake", 3, 4, lying={"O4": ["Wolf", "Cave"], "M4": ["Ogre"]})
    assert (table.on("O4"), table.on("M4")) == (["Cave"], ["Ogre"])
    assert table.state.discards == ["Wolf", "Earthquake"]


def test_the_horse_thief_takes_every_mount():
    mounts = ["Mule", "Mule", "Horse and Cart", "Riding Horse", "Warhorse"]
    assert draw("Horse Thief", cards=[*mounts, "Unicorn"]).held() == ["Unicorn"]


def test_the_patrol_sends_you_to_your_start():
    table = draw("Patrol", name="Troll")
    assert (table.ann.space, table.state.discards) == ("O9", ["Patrol"])


def test_the_boatman_is_paid_now_for_a_crossing_next_turn():
    table = draw("The Boatman", at="O14").take("Book a crossing for 1 gold")
    assert (table.ann.gold, table.ann.space) == (0, "O14")
    assert table.skip_turn().take("Go straight across the river").destinations == {"M9", "M10"}


def test_the_boatman_takes_nobody_for_free():
    assert draw("The Boatman", gold=0).sheet() == Sheet(gold=0)


def test_the_log_does_not_double_an_article():
    assert "Ann draws the Boatman." in draw("The Boatman").told()


def test_the_gathering_brings_the_spirits_of_the_region_to_be_fought_now():
    lying = {"O4": ["Shadow", "Wolf"], "O20": ["Spectre"], "M4": ["Wraith"]}
    table = draw("The Gathering", lying=lying).fight(6, 1)
    assert (table.scores, sorted(table.ann.trophies)) == ((9, 6), ["Shadow", "Spectre"])
    assert (table.on("O4"), table.on("M4")) == (["Wolf"], ["Wraith"])


def test_the_werewolf_takes_a_random_follower_and_attacks():
    table = holding("Maiden", "Unicorn", deck=["Werewolf"])
    table.land("O12", table.ann.cards[1]).fight(2, 1)
    assert (table.held(), table.scores, table.ann.trophies) == (["Maiden"], (5, 4), [])
    assert table.state.discards == ["Unicorn", "Werewolf"]


def test_the_whirlwind_scatters_objects_clockwise():
    table = holding("Sword", "Ring", "Guide", deck=["Whirlwind"]).land("O12", 3, 5, 4)
    assert (table.held(), table.on("O17")) == (["Ring", "Guide"], ["Sword"])
