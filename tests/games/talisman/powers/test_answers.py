"""Counterspell, Reflection, the Amulet and the Genie."""

import pytest

from tests.games.talisman.powers.scene import Scene, ann, ben, cy
from tests.games.talisman.stage import ANN, BEN, CY

ON_ANYONE = ["Acquisition", "Healing", "Mesmerism", "Nullify", "Random", "Transference"]
ON_THE_ACTIVE = [
    "Gust of Wind",
    "Immobility",
    "Misdirection",
    "Shatter",
    "Sleep",
    "Slow Motion",
    "Transmute",
]
EXPOSED = {"cards": ["Sword", "Guide"], "life": 2, "gold": 0}


def aimed(spell, answer):
    """One of Ann and Ben has just cast the Spell on the other, who holds the answer."""
    if spell in ON_ANYONE:
        scene = Scene(ann(spell, "Hex", **EXPOSED), ben(answer, "Speed", **EXPOSED))
        scene.let_be()
        scene.take(f"Cast {spell} on Ben")
    else:
        scene = Scene(ann(answer, **EXPOSED), ben(spell, **EXPOSED))
        scene.take(f"Cast {spell} on Ann")
    return scene


def commanding(*others):
    scene = Scene(ann(at="I9"), *others)
    scene.state.crown_reached = True
    scene.let_be()
    return scene


@pytest.mark.parametrize("spell", ON_ANYONE + ON_THE_ACTIVE)
def test_counterspell_cancels_an_aimed_spell(spell):
    scene = aimed(spell, "Counterspell")
    assert scene.match.pause is None, "The target is waited for"
    scene.do("Cast Counterspell")
    assert scene.state.spell_discards == ["Counterspell", spell]
    assert scene.held(ANN) == scene.held(BEN) == ["Sword", "Guide"]
    assert (scene.ann.life, scene.ben.life) == (2, 2)
    scene.take("Roll to move", 1)
    assert scene.destinations == {"O8", "O10"}


def test_a_countered_teleport_leaves_the_roll():
    scene = Scene(ann("Teleport"), ben("Counterspell"))
    scene.let_be()
    scene.take("Cast Teleport")
    scene.do("Cast Counterspell")
    assert "Roll to move" in scene.actions(ANN)


def test_a_countered_preservation_saves_nothing():
    scene = Scene(ann("Preservation"), ben("Counterspell"), lying={"O10": ["Dragon"]})
    scene.visit()
    scene.take("Fight!", 1, 6)
    scene.take("Cast Preservation")
    scene.do("Cast Counterspell")
    assert scene.ann.life == 3


def test_a_counterspell_can_be_countered():
    scene = Scene(ann("Temporal Warp", "Counterspell"), ben("Counterspell"))
    scene.let_be()
    scene.take("Cast Temporal Warp")
    assert scene.castable(ANN) == set(), "Nobody answers their own Spell"
    scene.take("Cast Counterspell", seat=BEN)
    scene.do("Cast Counterspell", seat=ANN)
    assert scene.state.extra_turns == 2


@pytest.mark.parametrize(
    ("spell", "anns", "bens"),
    [
        ("Acquisition", ["Guide"], ["Sword", "Guide", "Sword"]),
        ("Mesmerism", ["Sword"], ["Sword", "Guide", "Guide"]),
        ("Shatter", ["Sword", "Guide"], ["Guide"]),
        ("Transmute", ["Sword", "Guide"], ["Guide"]),
    ],
)
def test_reflection_costs_the_caster_the_card(spell, anns, bens):
    scene = aimed(spell, "Reflection")
    scene.do("Cast Reflection")
    assert (scene.held(ANN), scene.held(BEN)) == (anns, bens)


def test_the_reflector_makes_the_choices():
    scene = Scene(ann("Reflection", cards=["Sword"]), ben("Shatter", cards=["Ring", "Axe"]))
    scene.take("Cast Shatter on Ann")
    scene.do("Cast Reflection")
    assert set(scene.actions(ANN)) == {"Shatter the Ring", "Shatter the Axe"}


def test_reflected_healing_heals_the_caster():
    scene = aimed("Healing", "Reflection")
    scene.do("Cast Reflection")
    assert (scene.ann.life, scene.ben.life) == (4, 2)


def test_reflected_nullify_empties_the_casters_hand():
    scene = aimed("Nullify", "Reflection")
    scene.do("Cast Reflection")
    assert scene.state.hands == [[], ["Speed"]]


def test_reflected_random_can_toad_the_caster_and_end_the_turn():
    scene = aimed("Random", "Reflection")
    scene.do("Cast Reflection")
    scene.do("Roll the die", 1, seat=ANN)
    assert (scene.stats(ANN), scene.stats(BEN), scene.state.active) == ((1, 1), (3, 4), BEN)


def test_reflected_gust_of_wind_scatters_the_casters_objects():
    scene = aimed("Gust of Wind", "Reflection")
    scene.do("Cast Reflection", 1)
    assert (scene.held(BEN), scene.on("O4")) == (["Guide"], ["Sword"])


def test_reflected_slow_motion_slows_the_casters_next_turn():
    scene = aimed("Slow Motion", "Reflection")
    scene.do("Cast Reflection")
    scene.stroll("O10")
    assert "Move one space" in scene.actions(BEN)


@pytest.mark.parametrize("spell", ["Sleep", "Immobility", "Misdirection"])
def test_a_spell_on_this_turn_does_nothing_when_reflected_at_someone_off_turn(spell):
    scene = aimed(spell, "Reflection")
    scene.do("Cast Reflection")
    scene.stroll("O10")
    scene.take("Roll to move", 2)
    assert (scene.waiting_for, scene.destinations) == ((BEN,), {"O20", "O24"})


def test_transference_reflected_by_a_third_swaps_the_caster_with_the_reflector():
    scene = Scene(ann("Transference"), ben(), cy("Reflection"))
    scene.let_be()
    scene.take("Cast Transference on Ben")
    scene.do("Cast Reflection")
    assert (scene.ann.space, scene.ben.space, scene.cy.space) == ("O16", "O22", "O9")
    assert scene.ann.gold == 2


def test_a_reflected_fireball_can_kill_its_caster():
    scene = Scene(ann("Fireball", life=1), ben("Reflection", at="O10"))
    scene.attack()
    scene.take("Cast Fireball on Ben")
    scene.do("Cast Reflection")
    scene.do("Roll the die", 1, seat=BEN)
    assert (scene.ann.alive, scene.ben.life, scene.state.fight) == (False, 4, None)
    assert "Roll to move" in scene.actions(BEN)


@pytest.mark.parametrize(("spell", "label"), [("Enrich", ""), ("Random", " on Ann")])
def test_reflection_needs_a_spell_aimed_at_another(spell, label):
    scene = Scene(ann(spell), ben("Reflection"))
    scene.let_be()
    scene.take(f"Cast {spell}{label}")
    assert (scene.waiting_for, scene.castable(BEN)) == ((BEN,), set())


def test_a_countered_reflection_leaves_the_spell_on_its_target():
    scene = Scene(ann("Random"), ben("Reflection", "Counterspell"), cy("Counterspell"))
    scene.let_be()
    scene.take("Cast Random on Ben")
    scene.take("Cast Reflection", seat=BEN)
    scene.take("Cast Counterspell", seat=CY)
    assert (scene.waiting_for, set(scene.actions())) == ((BEN,), {"Roll the die"})
    assert scene.state.spell_discards == ["Counterspell", "Reflection", "Random"]


def test_counterspell_stops_the_command_spell_for_everyone():
    scene = commanding(ben("Counterspell"), cy())
    scene.take("Cast the Command Spell")
    scene.do("Cast Counterspell")
    assert (scene.ben.life, scene.cy.life, scene.state.active) == (4, 4, BEN)


@pytest.mark.parametrize(("die", "life"), [(4, 3), (3, 4)])
def test_a_reflected_command_spell_is_rolled_and_hits_only_its_caster(die, life):
    scene = commanding(ben("Reflection"), cy())
    scene.take("Cast the Command Spell")
    scene.do("Cast Reflection", die)
    assert (scene.ann.life, scene.ben.life, scene.cy.life) == (life, 4, 4)


def test_a_reflected_command_spell_can_win_the_game():
    scene = commanding(ben("Reflection"))
    scene.ann.life = 1
    scene.take("Cast the Command Spell")
    scene.take("Cast Reflection", 6)
    assert scene.result.winners == (BEN,)


def test_preservation_saves_one_character_from_the_command_spell():
    scene = commanding(ben("Preservation"), cy())
    scene.take("Cast the Command Spell")
    scene.take("Let it be", 6)
    scene.do("Cast Preservation")
    assert (scene.ben.life, scene.cy.life) == (4, 3)


def test_destroy_magic_silences_the_command_spell():
    scene = Scene(ann("Destroy Magic"), ben(at="I9"))
    scene.do("Cast Destroy Magic")
    scene.stroll("O10")
    assert set(scene.actions()) == {"Wait: you cannot cast"}


@pytest.mark.parametrize("spell", ON_ANYONE + ON_THE_ACTIVE)
def test_the_bearer_of_the_amulet_is_no_target(spell):
    warded = {"cards": ["Amulet", "Sword", "Guide"], "life": 2}
    if spell in ON_ANYONE:
        labels = Scene(ann(spell), ben("Hex", **warded)).castable(ANN)
        assert f"Cast {spell} on Ben" not in labels
    else:
        assert f"Cast {spell} on Ann" not in Scene(ann(**warded), ben(spell)).castable(BEN)


def test_the_amulet_wards_off_a_fireball():
    scene = Scene(ann("Fireball"), ben(at="O10", cards=["Amulet"]))
    scene.attack()
    assert (scene.sides, scene.castable(ANN)) == ((2, 3), set())


def test_the_amulet_wards_off_a_hex():
    scene = Scene(ann("Hex"), ben(cards=["Amulet"]))
    scene.do("Cast Hex")
    scene.go("O24")
    scene.stroll("O10")
    scene.stroll("O24", 2)
    assert scene.ben.life == 4


def test_the_bearer_of_the_amulet_casts_nothing():
    scene = Scene(ann("Enrich", at="I9", cards=["Amulet", "Genie"]), genie=["Random"])
    assert (scene.castable(ANN), "Wait: you cannot cast" in scene.actions()) == (set(), True)


def test_the_amulet_is_no_help_against_the_command_spell():
    scene = commanding(ben("Counterspell", cards=["Amulet"]))
    scene.do("Cast the Command Spell", 4)
    assert scene.ben.life == 3


def test_the_genie_brings_three_hidden_spells_beyond_the_limit():
    spells = ["Enrich", "Hex", "Speed"]
    scene = Scene(
        ann(name="Troll"), ben("Alchemy", name="Prophetess"), deck=["Genie"], next_spells=spells
    )
    scene.visit()
    scene.do("Take the Genie")
    assert (scene.view(ANN).genie, scene.view(BEN).genie) == (spells, None)
    assert scene.state.hands[ANN] == []


def test_the_genies_spells_count_to_the_quota_and_it_leaves_with_the_last():
    scene = Scene(ann(name="Troll", cards=["Genie"]), genie=["Divination", "Temporal Warp"])
    scene.do("Cast Divination")
    assert scene.held(ANN) == ["Genie"]
    scene.do("Cast Temporal Warp")
    assert (scene.held(ANN), scene.state.extra_turns) == ([], 2)


def test_the_genies_spell_answers_out_of_turn():
    scene = Scene(ann("Temporal Warp"), ben(cards=["Genie"]), genie=["Counterspell"])
    scene.let_be()
    scene.take("Cast Temporal Warp")
    scene.do("Cast Counterspell")
    assert (scene.state.extra_turns, scene.held(BEN)) == (0, [])


def test_the_genies_spells_go_with_it_to_a_new_master():
    scene = Scene(ann("Mesmerism", "Hex"), ben(cards=["Genie"]), genie=["Enrich"])
    scene.let_be()
    scene.do("Cast Mesmerism on Ben")
    assert (scene.castable(ANN), scene.view(BEN).genie) == ({"Cast Hex", "Cast Enrich"}, None)
