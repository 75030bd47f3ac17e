"""Counterspell, Reflection, the Amulet and the Genie."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.crown import Command
from app.games.talisman.rules.fight import Ready
from app.games.talisman.rules.windows import Pass
from tests.games.talisman.tables import ANN, BEN, CY, ann, ben, cy, power_table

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
        table = power_table(ann(spell, "Hex", **EXPOSED), ben(answer, "Speed", **EXPOSED))
        table.settle()
        table.cast(spell, on=BEN)
    else:
        table = power_table(ann(answer, **EXPOSED), ben(spell, **EXPOSED))
        table.cast(spell, on=ANN)
    return table


def commanding(*others):
    table = power_table(ann(at="I9"), *others)
    table.state.crown_reached = True
    table.settle()
    return table


@pytest.mark.parametrize("spell", ON_ANYONE + ON_THE_ACTIVE)
def test_counterspell_cancels_an_aimed_spell(spell):
    table = aimed(spell, "Counterspell")
    assert table.match.pause is None, "The target is waited for"
    table.cast(Spell.COUNTERSPELL).settle()
    assert table.state.spell_discards == ["Counterspell", spell]
    assert table.held(ANN) == table.held(BEN) == ["Sword", "Guide"]
    assert (table.ann.life, table.ben.life) == (2, 2)
    table.roll_to_move(1)
    assert table.destinations == {"O8", "O10"}


def test_a_countered_teleport_leaves_the_roll():
    table = power_table(ann("Teleport"), ben("Counterspell"))
    table.settle()
    table.cast(Spell.TELEPORT)
    table.cast(Spell.COUNTERSPELL).settle()
    assert "Roll to move" in table.actions(ANN)


def test_a_countered_preservation_saves_nothing():
    table = power_table(ann("Preservation"), ben("Counterspell"), lying={"O10": ["Dragon"]})
    table.visit("O10")
    table.choose(Ready, 1, 6)
    table.cast(Spell.PRESERVATION)
    table.cast(Spell.COUNTERSPELL).settle()
    assert table.ann.life == 3


def test_a_counterspell_can_be_countered():
    table = power_table(ann("Temporal Warp", "Counterspell"), ben("Counterspell"))
    table.settle()
    table.cast(Spell.TEMPORAL_WARP)
    assert table.castable(ANN) == set(), "Nobody answers their own Spell"
    table.cast(Spell.COUNTERSPELL, seat=BEN)
    table.cast(Spell.COUNTERSPELL, seat=ANN).settle()
    assert table.state.extra_turns == 2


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
    table = aimed(spell, "Reflection")
    table.cast(Spell.REFLECTION).settle()
    assert (table.held(ANN), table.held(BEN)) == (anns, bens)


def test_the_reflector_makes_the_choices():
    table = power_table(ann("Reflection", cards=["Sword"]), ben("Shatter", cards=["Ring", "Axe"]))
    table.cast(Spell.SHATTER, on=ANN)
    table.cast(Spell.REFLECTION).settle()
    assert set(table.actions(ANN)) == {"Shatter the Ring", "Shatter the Axe"}


def test_reflected_healing_heals_the_caster():
    table = aimed("Healing", "Reflection")
    table.cast(Spell.REFLECTION).settle()
    assert (table.ann.life, table.ben.life) == (4, 2)


def test_reflected_nullify_empties_the_casters_hand():
    table = aimed("Nullify", "Reflection")
    table.cast(Spell.REFLECTION).settle()
    assert table.state.hands == [[], ["Speed"]]


def test_reflected_random_can_toad_the_caster_and_end_the_turn():
    table = aimed("Random", "Reflection")
    table.cast(Spell.REFLECTION).settle()
    table.roll(1, seat=ANN).settle()
    assert (table.stats(ANN), table.stats(BEN), table.state.active) == ((1, 1), (3, 4), BEN)


def test_reflected_gust_of_wind_scatters_the_casters_objects():
    table = aimed("Gust of Wind", "Reflection")
    table.cast(Spell.REFLECTION, 1).settle()
    assert (table.held(BEN), table.on("O4")) == (["Guide"], ["Sword"])


def test_reflected_slow_motion_slows_the_casters_next_turn():
    table = aimed("Slow Motion", "Reflection")
    table.cast(Spell.REFLECTION).settle()
    table.stroll("O10")
    assert "Move one space" in table.actions(BEN)


@pytest.mark.parametrize("spell", ["Sleep", "Immobility", "Misdirection"])
def test_a_spell_on_this_turn_does_nothing_when_reflected_at_someone_off_turn(spell):
    table = aimed(spell, "Reflection")
    table.cast(Spell.REFLECTION).settle()
    table.stroll("O10")
    table.roll_to_move(2)
    assert (table.waiting_for, table.destinations) == ((BEN,), {"O20", "O24"})


def test_transference_reflected_by_a_third_swaps_the_caster_with_the_reflector():
    table = power_table(ann("Transference"), ben(), cy("Reflection"))
    table.settle()
    table.cast(Spell.TRANSFERENCE, on=BEN)
    table.cast(Spell.REFLECTION).settle()
    assert (table.ann.space, table.ben.space, table.cy.space) == ("O16", "O22", "O9")
    assert table.ann.gold == 2


def test_a_reflected_fireball_can_kill_its_caster():
    table = power_table(ann("Fireball", life=1), ben("Reflection", at="O10"))
    table.arrive("O10").attack(BEN).stand()
    table.cast(Spell.FIREBALL, on=BEN)
    table.cast(Spell.REFLECTION).settle()
    table.roll(1, seat=BEN).settle()
    assert (table.ann.alive, table.ben.life, table.state.fight) == (False, 4, None)
    assert "Roll to move" in table.actions(BEN)


@pytest.mark.parametrize(("spell", "label"), [("Enrich", ""), ("Random", " on Ann")])
def test_reflection_needs_a_spell_aimed_at_another(spell, label):
    table = power_table(ann(spell), ben("Reflection"))
    table.settle()
    table.take(f"Cast {spell}{label}")
    assert (table.waiting_for, table.castable(BEN)) == ((BEN,), set())


def test_a_countered_reflection_leaves_the_spell_on_its_target():
    table = power_table(ann("Random"), ben("Reflection", "Counterspell"), cy("Counterspell"))
    table.settle()
    table.cast(Spell.RANDOM, on=BEN)
    table.cast(Spell.REFLECTION, seat=BEN)
    table.cast(Spell.COUNTERSPELL, seat=CY)
    assert (table.waiting_for, set(table.actions())) == ((BEN,), {"Roll the die"})
    assert table.state.spell_discards == ["Counterspell", "Reflection", "Random"]


def test_counterspell_stops_the_command_spell_for_everyone():
    table = commanding(ben("Counterspell"), cy())
    table.choose(Command, able=True)
    table.cast(Spell.COUNTERSPELL).settle()
    assert (table.ben.life, table.cy.life, table.state.active) == (4, 4, BEN)


@pytest.mark.parametrize(("die", "life"), [(4, 3), (3, 4)])
def test_a_reflected_command_spell_is_rolled_and_hits_only_its_caster(die, life):
    table = commanding(ben("Reflection"), cy())
    table.choose(Command, able=True)
    table.cast(Spell.REFLECTION, die).settle()
    assert (table.ann.life, table.ben.life, table.cy.life) == (life, 4, 4)


def test_a_reflected_command_spell_can_win_the_game():
    table = commanding(ben("Reflection"))
    table.ann.life = 1
    table.choose(Command, able=True)
    table.cast(Spell.REFLECTION, 6)
    assert table.result.winners == (BEN,)


def test_preservation_saves_one_character_from_the_command_spell():
    table = commanding(ben("Preservation"), cy())
    table.choose(Command, able=True)
    table.choose(Pass, 6)
    table.cast(Spell.PRESERVATION).settle()
    assert (table.ben.life, table.cy.life) == (4, 3)


def test_destroy_magic_silences_the_command_spell():
    table = power_table(ann("Destroy Magic"), ben(at="I9"))
    table.cast(Spell.DESTROY_MAGIC).settle()
    table.stroll("O10")
    assert set(table.actions()) == {"Wait: you cannot cast"}


@pytest.mark.parametrize("spell", ON_ANYONE + ON_THE_ACTIVE)
def test_the_bearer_of_the_amulet_is_no_target(spell):
    warded = {"cards": ["Amulet", "Sword", "Guide"], "life": 2}
    if spell in ON_ANYONE:
        labels = power_table(ann(spell), ben("Hex", **warded)).castable(ANN)
        assert f"Cast {spell} on Ben" not in labels
    else:
        assert f"Cast {spell} on Ann" not in power_table(ann(**warded), ben(spell)).castable(BEN)


def test_the_amulet_wards_off_a_fireball():
    table = power_table(ann("Fireball"), ben(at="O10", cards=["Amulet"]))
    table.arrive("O10").attack(BEN).stand()
    assert (table.sides, table.castable(ANN)) == ((2, 3), set())


def test_the_amulet_wards_off_a_hex():
    table = power_table(ann("Hex"), ben(cards=["Amulet"]))
    table.cast(Spell.HEX).settle()
    table.go("O24")
    table.stroll("O10")
    table.stroll("O24", 2)
    assert table.ben.life == 4


def test_the_bearer_of_the_amulet_casts_nothing():
    table = power_table(ann("Enrich", at="I9", cards=["Amulet", "Genie"]), genie=["Random"])
    assert (table.castable(ANN), "Wait: you cannot cast" in table.actions()) == (set(), True)


def test_the_amulet_is_no_help_against_the_command_spell():
    table = commanding(ben("Counterspell", cards=["Amulet"]))
    table.choose(Command, 4, able=True).settle()
    assert table.ben.life == 3


def test_the_genie_brings_three_hidden_spells_beyond_the_limit():
    spells = ["Enrich", "Hex", "Speed"]
    table = power_table(
        ann(name="Troll"), ben("Alchemy", name="Prophetess"), deck=["Genie"], next_spells=spells
    )
    table.visit("O10")
    table.take("Take the Genie").settle()
    assert (table.view(ANN).genie, table.view(BEN).genie) == (spells, None)
    assert table.state.hands[ANN] == []


def test_the_genies_spells_count_to_the_quota_and_it_leaves_with_the_last():
    table = power_table(ann(name="Troll", cards=["Genie"]), genie=["Divination", "Temporal Warp"])
    table.cast(Spell.DIVINATION).settle()
    assert table.held(ANN) == ["Genie"]
    table.cast(Spell.TEMPORAL_WARP).settle()
    assert (table.held(ANN), table.state.extra_turns) == ([], 2)


def test_the_genies_spell_answers_out_of_turn():
    table = power_table(ann("Temporal Warp"), ben(cards=["Genie"]), genie=["Counterspell"])
    table.settle()
    table.cast(Spell.TEMPORAL_WARP)
    table.cast(Spell.COUNTERSPELL).settle()
    assert (table.state.extra_turns, table.held(BEN)) == (0, [])


def test_the_genies_spells_go_with_it_to_a_new_master():
    table = power_table(ann("Mesmerism", "Hex"), ben(cards=["Genie"]), genie=["Enrich"])
    table.settle()
    table.cast(Spell.MESMERISM, on=BEN).settle()
    assert (table.castable(ANN), table.view(BEN).genie) == ({"Cast Hex", "Cast Enrich"}, None)
