"""Strangers."""

import pytest

from app.games.talisman.data.spells import Spell
from tests.games.talisman.cards.scene import Sheet, by_die, draw, dwarf, holding, region
from tests.games.talisman.stage import BEN

WISH_GRANTED = [
    ("Enchanter", {"name": "Elf"}),
    ("Fairy", {"alignment": "good"}),
    ("Phantom", {"alignment": "evil"}),
]


@pytest.mark.parametrize(("card", "ann"), WISH_GRANTED)
@pytest.mark.parametrize(
    ("wish", "after"),
    [
        ("Gain 1 Spell", Sheet(spells=1)),
        ("Gain 1 gold", Sheet(gold=2)),
        ("Gain 1 Strength", Sheet(strength=1)),
        ("Gain 1 Craft", Sheet(craft=1)),
        ("Gain 1 life", Sheet(life=5)),
        ("Gain 1 fate", Sheet(fate=1)),
    ],
)
def test_a_wish_is_granted_once(card, ann, wish, after):
    scene = draw(card, **ann).then(wish)
    assert (scene.sheet(), scene.state.discards) == (after, [card])


@pytest.mark.parametrize(("card", "ann"), WISH_GRANTED)
def test_a_wish_may_be_a_teleport_within_the_region(card, ann):
    scene = draw(card, **ann).then("Teleport")
    assert scene.destinations == region("O", 24, without="O12")
    assert (scene.go("O20").ann.space, scene.state.discards) == ("O20", [card])


@pytest.mark.parametrize(
    ("card", "ann", "after"),
    [
        ("Enchanter", {}, Sheet()),
        ("Fairy", {}, Sheet()),
        ("Fairy", {"alignment": "evil"}, Sheet()),
        ("Phantom", {}, Sheet()),
        ("Phantom", {"alignment": "good"}, Sheet()),
        ("Healer", {"life": 1}, Sheet(life=3)),
        ("Healer", {"life": 3}, Sheet(life=4)),
        ("Mage", {"alignment": "good"}, Sheet(spells=1)),
        ("Mage", {}, Sheet()),
        ("Sorcerer", {"gold": 0}, Sheet(gold=0)),
        ("Sorcerer", {"spells": [Spell.HEX]}, Sheet(spells=1)),
        ("Pathfinder", {}, Sheet(offer="region")),
    ],
)
def test_a_stranger_who_stays(card, ann, after):
    scene = draw(card, **ann)
    assert (scene.sheet(), scene.on(), scene.state.active) == (after, [card], BEN)


@pytest.mark.parametrize(
    ("card", "ann", "after"),
    [
        ("Outlaw", {"gold": 3}, Sheet(gold=2)),
        ("Outlaw", {"gold": 0}, Sheet(gold=1)),
        ("Demigod", {"spells": [Spell.HEX]}, Sheet(spells=1)),
        ("Magician", {}, Sheet()),
    ],
)
def test_a_stranger_who_leaves(card, ann, after):
    scene = draw(card, **ann)
    assert (scene.sheet(), scene.state.discards, scene.state.active) == (after, [card], BEN)


@pytest.mark.parametrize(("die", "space"), by_die("I8", "I1", "M5", "M11", "O9", "O23"))
def test_the_hermit_withdraws(die, space):
    scene = draw("Hermit", die)
    assert (scene.on(space), scene.held()) == (["Hermit"], [])


def test_the_hermit_gives_his_first_visitor_a_talisman():
    scene = draw("Hermit", 6).land("O23")
    assert (scene.held(BEN), scene.state.stock["Talisman"]) == (["Talisman"], 3)
    assert scene.state.discards == ["Hermit"]


def test_the_sorcerer_sells_one_spell_a_visit():
    scene = draw("Sorcerer", craft=3, gold=3).then("Buy a Spell for 1 gold")
    assert (scene.sheet(), scene.state.active) == (Sheet(craft=3, gold=2, spells=1), BEN)


@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, Sheet(toad=True, gold=0)),
        (2, Sheet(life=3)),
        (3, Sheet(strength=1)),
        (4, Sheet(craft=1)),
        (5, Sheet(spells=1)),
        (6, Sheet(fate=2)),
    ],
)
def test_the_witch(die, after):
    scene = draw("Witch").roll(die)
    assert (scene.sheet(), scene.on()) == (after, ["Witch"])


def test_the_demigod_gives_any_spell_of_the_deck_and_shuffles_in_the_discards():
    scene = holding(deck=["Demigod"])
    scene.state.spell_deck = [Spell.RANDOM, Spell.HEX]
    scene.state.spell_discards = [Spell.SLEEP]
    assert list(scene.land().actions())[:-1] == ["Take Hex", "Take Random"]
    scene.then("Take Random", 1, 0)
    state = scene.state
    assert (state.hands[0], state.discards) == ([Spell.RANDOM], ["Demigod"])
    assert (state.spell_deck, state.spell_discards) == ([Spell.SLEEP, Spell.HEX], [])


def test_the_dryad_teaches_those_who_roll_their_craft_or_less():
    scene = draw("Dryad").roll(1, 2)
    assert (scene.sheet(), scene.state.discards) == (Sheet(craft=1), ["Dryad"])


def test_the_dryad_sends_the_others_to_the_forest():
    scene = draw("Dryad").roll(2, 2)
    assert (scene.sheet(), scene.ann.space, scene.on()) == (Sheet(), "O23", ["Dryad"])


@pytest.mark.parametrize(("die", "life"), [(2, 3), (3, 4)])
def test_the_leper_infects_on_1_or_2_and_moves_on(die, life):
    scene = draw("Leper").roll(die, 4)
    assert (scene.ann.life, scene.on(), scene.on("O16")) == (life, [], ["Leper"])


@pytest.mark.parametrize(
    ("loss", "after"),
    [("Lose a life", Sheet(life=3, cards=("Guide",))), ("Lose a Follower", Sheet())],
)
def test_the_leper_takes_a_life_or_a_follower(loss, after):
    assert draw("Leper", holds=["Guide"]).roll(1).then(loss, 4).sheet() == after


def test_those_whom_the_leper_reaches_roll_too_but_he_moves_only_once():
    scene = draw("Leper", others=[dwarf(space="O16")]).roll(6, 4)
    assert scene.waiting_for == (BEN,)
    assert (scene.roll(1).ben.life, scene.on("O16")) == (4, ["Leper"])


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ("Turn 2 Strength into Craft", Sheet(strength=1, craft=3)),
        ("Turn 1 Craft into Strength", Sheet(strength=4)),
        ("No, thanks", Sheet(strength=3, craft=1)),
    ],
)
def test_the_magician_changes_counters(change, after):
    scene = draw("Magician", strength=3, craft=1).then(change)
    assert (scene.sheet(), scene.state.discards) == (after, ["Magician"])


def test_the_pathfinder_offers_a_teleport_next_turn():
    scene = draw("Pathfinder", at="M4").idle().then("Go to any other space of the same Region")
    assert scene.destinations == region("M", 16, without="M4")
