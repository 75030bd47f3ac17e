"""Counterspell, Reflection, the Amulet and the Genie."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.crown import Command
from app.games.talisman.rules.fight import Ready
from app.games.talisman.rules.windows import Pass
from tests.games.talisman.tables import ANN, BEN, CY, ann, ben, cy, power_table
from tests.support.text import english

ON_ANYONE = [
    Spell.ACQUISITION,
    Spell.HEALING,
    Spell.MESMERISM,
    Spell.NULLIFY,
    Spell.RANDOM,
    Spell.TRANSFERENCE,
]
ON_THE_ACTIVE = [
    Spell.GUST_OF_WIND,
    Spell.IMMOBILITY,
    Spell.MISDIRECTION,
    Spell.SHATTER,
    Spell.SLEEP,
    Spell.SLOW_MOTION,
    Spell.TRANSMUTE,
]
EXPOSED = {"cards": ["sword", "guide"], "life": 2, "gold": 0}


def aimed(spell, answer):
    """One of Ann and Ben has just cast the Spell on the other, who holds the answer."""
    if spell in ON_ANYONE:
        table = power_table(ann(spell, Spell.HEX, **EXPOSED), ben(answer, Spell.SPEED, **EXPOSED))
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
    table = aimed(spell, Spell.COUNTERSPELL)
    assert table.match.pause is None, "The target is waited for"
    table.cast(Spell.COUNTERSPELL).settle()
    assert table.state.spell_discards == [Spell.COUNTERSPELL, spell]
    assert table.held(ANN) == table.held(BEN) == ["sword", "guide"]
    assert (table.ann.life, table.ben.life) == (2, 2)
    table.roll_to_move(1)
    assert table.destinations == {"O8", "O10"}


def test_a_countered_teleport_leaves_the_roll():
    table = power_table(ann(Spell.TELEPORT), ben(Spell.COUNTERSPELL))
    table.settle()
    table.cast(Spell.TELEPORT)
    table.cast(Spell.COUNTERSPELL).settle()
    assert "Roll to move" in table.actions(ANN)


def test_a_countered_preservation_saves_nothing():
    table = power_table(ann(Spell.PRESERVATION), ben(Spell.COUNTERSPELL), lying={"O10": ["dragon"]})
    table.visit("O10")
    table.choose(Ready, 1, 6)
    table.cast(Spell.PRESERVATION)
    table.cast(Spell.COUNTERSPELL).settle()
    assert table.ann.life == 3


def test_a_counterspell_can_be_countered():
    table = power_table(ann(Spell.TEMPORAL_WARP, Spell.COUNTERSPELL), ben(Spell.COUNTERSPELL))
    table.settle()
    table.cast(Spell.TEMPORAL_WARP)
    assert table.castable(ANN) == set(), "Nobody answers their own Spell"
    table.cast(Spell.COUNTERSPELL, seat=BEN)
    table.cast(Spell.COUNTERSPELL, seat=ANN).settle()
    assert table.state.extra_turns == 2


@pytest.mark.parametrize(
    ("spell", "anns", "bens"),
    [
        (Spell.ACQUISITION, ["guide"], ["sword", "guide", "sword"]),
        (Spell.MESMERISM, ["sword"], ["sword", "guide", "guide"]),
        (Spell.SHATTER, ["sword", "guide"], ["guide"]),
        (Spell.TRANSMUTE, ["sword", "guide"], ["guide"]),
    ],
)
def test_reflection_costs_the_caster_the_card(spell, anns, bens):
    table = aimed(spell, Spell.REFLECTION)
    table.cast(Spell.REFLECTION).settle()
    assert (table.held(ANN), table.held(BEN)) == (anns, bens)


def test_the_reflector_makes_the_choices():
    table = power_table(
        ann(Spell.REFLECTION, cards=["sword"]), ben(Spell.SHATTER, cards=["ring", "axe"])
    )
    table.cast(Spell.SHATTER, on=ANN)
    table.cast(Spell.REFLECTION).settle()
    assert set(table.actions(ANN)) == {"Shatter the Ring", "Shatter the Axe"}


def test_reflected_healing_heals_the_caster():
    table = aimed(Spell.HEALING, Spell.REFLECTION)
    table.cast(Spell.REFLECTION).settle()
    assert (table.ann.life, table.ben.life) == (4, 2)


def test_reflected_nullify_empties_the_casters_hand():
    table = aimed(Spell.NULLIFY, Spell.REFLECTION)
    table.cast(Spell.REFLECTION).settle()
    assert table.state.hands == [[], [Spell.SPEED]]


def test_reflected_random_can_toad_the_caster_and_end_the_turn():
    table = aimed(Spell.RANDOM, Spell.REFLECTION)
    table.cast(Spell.REFLECTION).settle()
    table.roll(1, seat=ANN).settle()
    assert (table.stats(ANN), table.stats(BEN), table.state.active) == ((1, 1), (3, 4), BEN)


def test_reflected_gust_of_wind_scatters_the_casters_objects():
    table = aimed(Spell.GUST_OF_WIND, Spell.REFLECTION)
    table.cast(Spell.REFLECTION, 1).settle()
    assert (table.held(BEN), table.on("O4")) == (["guide"], ["sword"])


def test_reflected_slow_motion_slows_the_casters_next_turn():
    table = aimed(Spell.SLOW_MOTION, Spell.REFLECTION)
    table.cast(Spell.REFLECTION).settle()
    table.stroll("O10")
    assert "Move one space" in table.actions(BEN)


@pytest.mark.parametrize("spell", [Spell.SLEEP, Spell.IMMOBILITY, Spell.MISDIRECTION])
def test_a_spell_on_this_turn_does_nothing_when_reflected_at_someone_off_turn(spell):
    table = aimed(spell, Spell.REFLECTION)
    table.cast(Spell.REFLECTION).settle()
    table.stroll("O10")
    table.roll_to_move(2)
    assert (table.waiting_for, table.destinations) == ((BEN,), {"O20", "O24"})


def test_transference_reflected_by_a_third_swaps_the_caster_with_the_reflector():
    table = power_table(ann(Spell.TRANSFERENCE), ben(), cy(Spell.REFLECTION))
    table.settle()
    table.cast(Spell.TRANSFERENCE, on=BEN)
    table.cast(Spell.REFLECTION).settle()
    assert (table.ann.space, table.ben.space, table.cy.space) == ("O16", "O22", "O9")
    assert table.ann.gold == 2


def test_a_reflected_fireball_can_kill_its_caster():
    table = power_table(ann(Spell.FIREBALL, life=1), ben(Spell.REFLECTION, at="O10"))
    table.arrive("O10").attack(BEN).stand()
    table.cast(Spell.FIREBALL, on=BEN)
    table.cast(Spell.REFLECTION).settle()
    table.roll(1, seat=BEN).settle()
    assert (table.ann.alive, table.ben.life, table.state.fight) == (False, 4, None)
    assert "Roll to move" in table.actions(BEN)


@pytest.mark.parametrize(("spell", "target"), [(Spell.ENRICH, None), (Spell.RANDOM, ANN)])
def test_reflection_needs_a_spell_aimed_at_another(spell, target):
    table = power_table(ann(spell), ben(Spell.REFLECTION))
    table.settle()
    table.cast(spell, on=target)
    assert (table.waiting_for, table.castable(BEN)) == ((BEN,), set())


def test_a_countered_reflection_leaves_the_spell_on_its_target():
    table = power_table(
        ann(Spell.RANDOM), ben(Spell.REFLECTION, Spell.COUNTERSPELL), cy(Spell.COUNTERSPELL)
    )
    table.settle()
    table.cast(Spell.RANDOM, on=BEN)
    table.cast(Spell.REFLECTION, seat=BEN)
    table.cast(Spell.COUNTERSPELL, seat=CY)
    assert (table.waiting_for, set(table.actions())) == ((BEN,), {"Roll the die"})
    assert table.state.spell_discards == [Spell.COUNTERSPELL, Spell.REFLECTION, Spell.RANDOM]


def test_counterspell_stops_the_command_spell_for_everyone():
    table = commanding(ben(Spell.COUNTERSPELL), cy())
    table.choose(Command, able=True)
    table.cast(Spell.COUNTERSPELL).settle()
    assert (table.ben.life, table.cy.life, table.state.active) == (4, 4, BEN)


@pytest.mark.parametrize(("die", "life"), [(4, 3), (3, 4)])
def test_a_reflected_command_spell_is_rolled_and_hits_only_its_caster(die, life):
    table = commanding(ben(Spell.REFLECTION), cy())
    table.choose(Command, able=True)
    table.cast(Spell.REFLECTION, die).settle()
    assert (table.ann.life, table.ben.life, table.cy.life) == (life, 4, 4)


def test_a_reflected_command_spell_can_win_the_game():
    table = commanding(ben(Spell.REFLECTION))
    table.ann.life = 1
    table.choose(Command, able=True)
    table.cast(Spell.REFLECTION, 6)
    assert table.result.winners == (BEN,)


def test_preservation_saves_one_character_from_the_command_spell():
    table = commanding(ben(Spell.PRESERVATION), cy())
    table.choose(Command, able=True)
    table.choose(Pass, 6)
    table.cast(Spell.PRESERVATION).settle()
    assert (table.ben.life, table.cy.life) == (4, 3)


def test_destroy_magic_silences_the_command_spell():
    table = power_table(ann(Spell.DESTROY_MAGIC), ben(at="I9"))
    table.cast(Spell.DESTROY_MAGIC).settle()
    table.stroll("O10")
    assert set(table.actions()) == {"Wait: you cannot cast"}


@pytest.mark.parametrize("spell", ON_ANYONE + ON_THE_ACTIVE)
def test_the_bearer_of_the_amulet_is_no_target(spell):
    warded = {"cards": ["amulet", "sword", "guide"], "life": 2}
    if spell in ON_ANYONE:
        labels = power_table(ann(spell), ben(Spell.HEX, **warded)).castable(ANN)
        assert f"Cast {english(spell.label)} on Ben" not in labels
    else:
        assert f"Cast {english(spell.label)} on Ann" not in power_table(
            ann(**warded), ben(spell)
        ).castable(BEN)


def test_the_amulet_wards_off_a_fireball():
    table = power_table(ann(Spell.FIREBALL), ben(at="O10", cards=["amulet"]))
    table.arrive("O10").attack(BEN).stand()
    assert (table.sides, table.castable(ANN)) == ((2, 3), set())


def test_the_amulet_wards_off_a_hex():
    table = power_table(ann(Spell.HEX), ben(cards=["amulet"]))
    table.cast(Spell.HEX).settle()
    table.go("O24")
    table.stroll("O10")
    table.stroll("O24", 2)
    assert table.ben.life == 4


def test_the_bearer_of_the_amulet_casts_nothing():
    table = power_table(ann(Spell.ENRICH, at="I9", cards=["amulet", "genie"]), genie=[Spell.RANDOM])
    assert (table.castable(ANN), "Wait: you cannot cast" in table.actions()) == (set(), True)


def test_the_amulet_is_no_help_against_the_command_spell():
    table = commanding(ben(Spell.COUNTERSPELL, cards=["amulet"]))
    table.choose(Command, 4, able=True).settle()
    assert table.ben.life == 3


def test_the_genie_brings_three_hidden_spells_beyond_the_limit():
    spells = [Spell.ENRICH, Spell.HEX, Spell.SPEED]
    table = power_table(
        ann(name="troll"), ben(Spell.ALCHEMY, name="prophetess"), deck=["genie"], next_spells=spells
    )
    table.visit("O10")
    table.take_card("genie").settle()
    assert (table.view(ANN).genie, table.view(BEN).genie) == (spells, None)
    assert table.state.hands[ANN] == []


def test_the_genies_spells_count_to_the_quota_and_it_leaves_with_the_last():
    table = power_table(
        ann(name="troll", cards=["genie"]), genie=[Spell.DIVINATION, Spell.TEMPORAL_WARP]
    )
    table.cast(Spell.DIVINATION).settle()
    assert table.held(ANN) == ["genie"]
    table.cast(Spell.TEMPORAL_WARP).settle()
    assert (table.held(ANN), table.state.extra_turns) == ([], 2)


def test_the_genies_spell_answers_out_of_turn():
    table = power_table(ann(Spell.TEMPORAL_WARP), ben(cards=["genie"]), genie=[Spell.COUNTERSPELL])
    table.settle()
    table.cast(Spell.TEMPORAL_WARP)
    table.cast(Spell.COUNTERSPELL).settle()
    assert (table.state.extra_turns, table.held(BEN)) == (0, [])


def test_the_genies_spells_go_with_it_to_a_new_master():
    table = power_table(ann(Spell.MESMERISM, Spell.HEX), ben(cards=["genie"]), genie=[Spell.ENRICH])
    table.settle()
    table.cast(Spell.MESMERISM, on=BEN).settle()
    assert (table.castable(ANN), table.view(BEN).genie) == ({"Cast Hex", "Cast Enrich"}, None)
