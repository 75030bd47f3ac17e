"""Events."""

import pytest

from app.games.talisman.data.spells import Spell
from tests.games.talisman.cards.scene import Scene, Sheet, by_die, draw, dwarf, hero, holding
from tests.games.talisman.stage import BEN, CY

IN_THE_MIDDLE = hero("Troll", space="M4")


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
    scene = draw(card, **ann)
    assert scene.sheet() == after
    assert (scene.on(), scene.state.discards, scene.state.active) == ([], [card], BEN)


@pytest.mark.parametrize("alignment", ["good", "neutral"])
def test_mephistopheles_turns_the_others_evil(alignment):
    scene = draw("Mephistopheles", alignment=alignment)
    assert (scene.ann.alignment, scene.ann.craft) == ("evil", 0)


def test_the_blizzard_slows_everyone_for_two_rounds():
    scene = draw("Blizzard")
    for _ in range(3):
        assert (scene.choices(), scene.on()) == (["Move one space"], ["Blizzard"])
        scene.idle()
        scene.state.characters[1 - scene.state.active].space = "O2"
    assert (scene.choices(), scene.state.discards) == (["Roll to move"], ["Blizzard"])


def test_a_second_visitor_does_not_restart_the_blizzard_or_draw_beside_it():
    scene = draw("Blizzard")
    scene.ann.space = "O2"
    scene.land()
    assert [(card.name, card.started_by) for card in scene.state.cards_on("O12")] == [
        ("Blizzard", 0)
    ]


def test_the_prophesy_adds_a_card_from_the_next_encounter_for_two_rounds():
    scene = Scene(deck=["Prophesy", *["Bag of Gold"] * 7]).land()
    assert (scene.on(), scene.ann.gold) == (["Prophesy"], 1)
    why = "The Prophesy adds a card to the draw."
    assert why not in scene.told()
    assert why in scene.land("O14").told()
    scene.land("O16").land("O18")
    assert (scene.ann.gold, scene.ben.gold) == (3, 5)
    scene.land("O20")
    assert (scene.ann.gold, scene.on()) == (4, [])


def test_evil_darkness_costs_all_but_the_evil_a_turn():
    others = [dwarf(alignment="evil"), IN_THE_MIDDLE]
    scene = draw("Evil Darkness", others=others, alignment="good")
    assert [who.missed_turns for who in scene.state.characters] == [1, 0, 1]


@pytest.mark.parametrize("card", ["Siren", "Storm"])
def test_the_region_misses_a_turn(card):
    scene = draw(card, others=[IN_THE_MIDDLE, dwarf()])
    assert [who.missed_turns for who in scene.state.characters] == [1, 0, 1]
    assert scene.state.discards == [card]


def test_pestilence_takes_a_life_from_the_region_whatever_the_armour():
    scene = draw("Pestilence", others=[IN_THE_MIDDLE, dwarf()], holds=["Armour"])
    assert [who.life for who in scene.state.characters] == [3, 6, 4]


@pytest.mark.parametrize(("die", "space"), by_die("O9", "O23", "O19", "O21", "M3", "M5"))
def test_the_imp_teleports(die, space):
    scene = draw("Imp").roll(die)
    assert (scene.ann.space, scene.state.discards) == (space, ["Imp"])
    assert scene.state.turn.visited == ["O12", space]


def test_the_magical_vortex_empties_every_hand():
    ben = dwarf(space="M4", spells=[Spell.HEX])
    scene = draw("Magical Vortex", others=[ben], spells=[Spell.RANDOM])
    assert scene.state.hands == [[], []]
    assert scene.state.spell_discards == [Spell.RANDOM, Spell.HEX]


def test_on_market_day_everyone_shops():
    scene = draw("Market Day", name="Elf", others=[dwarf(space="M4", gold=2)])
    scene.then("Sword for 1 gold").then("Mule for 2 gold", seat=BEN)
    assert (scene.held(), scene.held(BEN)) == (["Sword"], ["Mule"])
    assert (scene.ann.gold, scene.ben.gold, scene.on()) == (0, 0, [])


def test_the_raiders_leave_your_gold_at_the_oasis():
    scene = draw("Raiders", gold=4)
    assert (scene.ann.gold, scene.state.gold_lying) == (0, {"M11": 4})
    assert scene.land("M11").ben.gold == 5


def test_the_astral_conjunction_offers_everyone_a_spell():
    scene = draw("Astral Conjunction", others=[dwarf(space="M4"), dwarf()])
    scene.then("Take a Spell").then("Take a Spell", seat=BEN).then("No, thanks", seat=CY)
    assert [len(hand) for hand in scene.state.hands] == [1, 1, 0]


@pytest.mark.parametrize(
    ("card", "left"), [("Closed Shop", ["Witch", "Wolf"]), ("Curfew", ["Cave", "Wolf"])]
)
def test_one_kind_of_card_is_swept_from_the_whole_board(card, left):
    scene = draw(card, lying={"O4": ["Cave", "Witch", "Wolf"], "M4": ["Cave", "Witch", "Wolf"]})
    assert scene.on("O4") == scene.on("M4") == left


def test_the_earthquake_rolls_for_each_card_in_the_region():
    scene = draw("Earthquake", 3, 4, lying={"O4": ["Wolf", "Cave"], "M4": ["Ogre"]})
    assert (scene.on("O4"), scene.on("M4")) == (["Cave"], ["Ogre"])
    assert scene.state.discards == ["Wolf", "Earthquake"]


def test_the_horse_thief_takes_every_mount():
    mounts = ["Mule", "Mule", "Horse and Cart", "Riding Horse", "Warhorse"]
    assert draw("Horse Thief", holds=[*mounts, "Unicorn"]).held() == ["Unicorn"]


def test_the_patrol_sends_you_to_your_start():
    scene = draw("Patrol", name="Troll")
    assert (scene.ann.space, scene.state.discards) == ("O9", ["Patrol"])


def test_the_boatman_is_paid_now_for_a_crossing_next_turn():
    scene = draw("The Boatman", at="O14").then("Book a crossing for 1 gold")
    assert (scene.ann.gold, scene.ann.space) == (0, "O14")
    assert scene.idle().then("Go straight across the river").destinations == {"M9", "M10"}


def test_the_boatman_takes_nobody_for_free():
    assert draw("The Boatman", gold=0).sheet() == Sheet(gold=0)


def test_the_log_does_not_double_an_article():
    assert "Ann draws the Boatman." in draw("The Boatman").told()


def test_the_gathering_brings_the_spirits_of_the_region_to_be_fought_now():
    lying = {"O4": ["Shadow", "Wolf"], "O20": ["Spectre"], "M4": ["Wraith"]}
    scene = draw("The Gathering", lying=lying).fight(6, 1)
    assert (scene.scores, sorted(scene.ann.trophies)) == ((9, 6), ["Shadow", "Spectre"])
    assert (scene.on("O4"), scene.on("M4")) == (["Wolf"], ["Wraith"])


def test_the_werewolf_takes_a_random_follower_and_attacks():
    scene = holding("Maiden", "Unicorn", deck=["Werewolf"])
    scene.land("O12", scene.ann.cards[1]).fight(2, 1)
    assert (scene.held(), scene.scores, scene.ann.trophies) == (["Maiden"], (5, 4), [])
    assert scene.state.discards == ["Unicorn", "Werewolf"]


def test_the_whirlwind_scatters_objects_clockwise():
    scene = holding("Sword", "Ring", "Guide", deck=["Whirlwind"]).land("O12", 3, 5, 4)
    assert (scene.held(), scene.on("O17")) == (["Ring", "Guide"], ["Sword"])
