"""Spells that the active character casts at the start of the turn, on the move and on arriving."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Reach
from app.games.talisman.rules.travel import ChooseTeleport
from tests.games.talisman.tables import ANN, BEN, ann, ben, cy, name_of, power_table


@pytest.mark.parametrize(
    ("choice", "cards", "gold"), [("Take the Sword", ["sword"], 1), ("Take 1 gold", [], 2)]
)
def test_acquisition_takes_an_object_or_a_gold_from_any_region(choice, cards, gold):
    table = power_table(ann(Spell.ACQUISITION), ben(at="M7", cards=["sword", "guide"]))
    table.cast(Spell.ACQUISITION, on=BEN).settle()
    assert set(table.actions()) == {"Take the Sword", "Take 1 gold"}
    table.take(choice).settle()
    assert (table.held(ANN), table.ann.gold, table.ben.gold) == (cards, gold, 2 - gold)
    assert ("sword" in table.held(BEN)) != bool(cards)
    assert table.state.spell_discards == [Spell.ACQUISITION]


def test_acquisition_cannot_take_what_the_casters_alignment_bars():
    table = power_table(ann(Spell.ACQUISITION), ben(cards=["holy-lance", "sword"]))
    table.cast(Spell.ACQUISITION, on=BEN).settle()
    assert set(table.actions()) == {"Take the Sword", "Take 1 gold"}


def test_acquisition_and_mesmerism_need_something_that_can_be_taken():
    table = power_table(
        ann(Spell.ACQUISITION, Spell.MESMERISM, name="priest"),
        ben(name="ghoul", cards=["runesword", "homunculus"], gold=0),
    )
    assert table.castable(ANN) == set()


def test_alchemy_turns_objects_into_a_gold_each():
    table = power_table(ann(Spell.ALCHEMY, cards=["sword", "ring", "helmet"]))
    table.cast(Spell.ALCHEMY).settle()
    table.take("Sell the Sword for 1 gold").settle()
    table.take("Sell the Ring for 1 gold").settle()
    table.decline().settle()
    assert (table.ann.gold, table.held(ANN)) == (3, ["helmet"])


def test_destroy_magic_stops_spells_and_magic_objects_until_the_casters_next_turn():
    table = power_table(
        ann(Spell.DESTROY_MAGIC, Spell.ENRICH), ben(Spell.RANDOM, cards=["ring", "unicorn"])
    )
    table.settle()
    assert table.stats(BEN) == (5, 6)
    table.cast(Spell.DESTROY_MAGIC).settle()
    assert (table.stats(BEN), table.castable(ANN), table.castable(BEN)) == ((4, 5), set(), set())
    table.stroll("O10")
    assert (table.state.active, table.castable(BEN)) == (BEN, set())
    table.stroll("O24", 2)
    assert (table.stats(BEN), table.castable(ANN)) == ((5, 6), {"Cast Enrich"})
    assert table.state.spell_discards == [Spell.DESTROY_MAGIC]


def test_destroy_magic_is_also_cast_in_the_end_step():
    table = power_table(ann(Spell.DESTROY_MAGIC), ben(cards=["ring"]))
    table.visit("O10")
    table.cast(Spell.DESTROY_MAGIC).settle()
    assert (table.state.active, table.stats(BEN)) == (BEN, (3, 4))


def test_a_talisman_opens_the_valley_under_destroy_magic():
    table = power_table(ann(Spell.DESTROY_MAGIC, at="I4", cards=["talisman"]))
    table.cast(Spell.DESTROY_MAGIC).settle()
    assert "I5" in table.destinations


def test_destruction_discards_a_card_anywhere_on_the_board():
    table = power_table(ann(Spell.DESTRUCTION), lying={"M3": ["dragon", "sword"]})
    table.cast(Spell.DESTRUCTION).settle()
    table.pick_card("dragon", "M3").settle()
    assert (table.on("M3"), table.state.discards, table.ann.trophies) == (["sword"], ["dragon"], [])


def test_destruction_on_arriving_makes_room_for_a_draw():
    table = power_table(ann(Spell.DESTRUCTION), lying={"O10": ["dragon"]}, deck=["sword"])
    table.arrive("O10")
    table.cast(Spell.DESTRUCTION).settle()
    assert table.on("O10") == ["sword"]


def test_destruction_of_a_card_just_drawn_leaves_nothing_to_meet_or_to_alter():
    table = power_table(ann(Spell.DESTRUCTION, Spell.ALTERATION), deck=["dragon"])
    table.arrive("O10")
    table.explore()
    table.cast(Spell.DESTRUCTION)
    assert (table.on("O10"), table.state.fight, table.castable(ANN)) == ([], None, set())


def test_divination_shows_five_cards_to_the_caster_alone():
    top = ["wolf", "angel", "sword", "maze", "ghost", "dragon"]
    table = power_table(ann(Spell.DIVINATION), deck=top)
    table.cast(Spell.DIVINATION)
    assert [line.split()[-1] for line in table.told(ANN)[1:]] == [
        f"{name_of(name)}." for name in top[:5]
    ]
    assert table.told(BEN) == ["Ann casts Divination."]
    assert table.state.deck[:-7:-1] == top


def test_hex_lies_on_an_outer_or_middle_space_without_a_character():
    table = power_table(ann(Spell.HEX))
    table.cast(Spell.HEX).settle()
    rings = {f"O{n}" for n in range(1, 25)} | {f"M{n}" for n in range(1, 17)}
    assert table.destinations == rings - {"O9", "O22"}


def test_hex_costs_whoever_lands_a_life_for_three_rounds():
    table = power_table(ann(Spell.HEX), ben(at="O14"))
    table.cast(Spell.HEX).settle()
    table.go("O10")
    table.stroll("O10")
    assert (table.ann.life, table.ann.gold) == (3, 1), "It counts as the space's card"
    for space, die in (("O15", 1), ("O12", 2), ("O10", 5), ("O14", 2)):
        table.stroll(space, die)
    assert (table.ann.life, table.ben.life, table.state.spell_discards) == (3, 3, [])
    table.stroll("O12", 2)
    assert table.state.spell_discards == [Spell.HEX]
    table.stroll("O10", 4)
    assert table.ann.life == 3


def test_a_hex_that_kills_ends_the_turn_before_any_encounter():
    table = power_table(ann(Spell.HEX, life=1, cards=["sword"]), lying={"O10": ["dragon"]})
    table.cast(Spell.HEX).settle()
    table.go("O10")
    table.arrive("O10")
    assert (table.ann.alive, table.on("O10")) == (False, ["dragon", "sword"])
    assert table.waiting_for == (BEN,)


def test_mesmerism_takes_a_follower():
    table = power_table(ann(Spell.MESMERISM), ben(at="I1", cards=["maiden", "guide", "sword"]))
    table.cast(Spell.MESMERISM, on=BEN).settle()
    assert set(table.actions()) == {"Take the Maiden", "Take the Guide"}
    table.take_card("maiden").settle()
    assert (table.held(ANN), table.held(BEN)) == (["maiden"], ["guide", "sword"])


def test_mesmerism_is_no_use_to_someone_who_can_gain_no_follower():
    assert (
        power_table(ann(Spell.MESMERISM, cards=["hag"]), ben(cards=["guide"])).castable(ANN)
        == set()
    )


def test_teleport_goes_to_any_other_space_of_the_region_and_lands():
    table = power_table(ann(Spell.TELEPORT))
    table.cast(Spell.TELEPORT).settle()
    assert table.destinations == {f"O{n}" for n in range(1, 25)} - {"O9"}
    table.go("O20")
    assert (table.ann.space, table.ann.gold, table.state.active) == ("O20", 2, BEN)


@pytest.mark.parametrize("fields", [{"cards": ["poltergeist"]}, {"at": "I1"}, {"enslaved": True}])
def test_teleport_needs_a_free_roll_to_replace(fields):
    assert power_table(ann(Spell.TELEPORT, **fields)).castable(ANN) == set()


def test_temporal_warp_gives_two_more_turns():
    table = power_table(ann(Spell.TEMPORAL_WARP))
    table.cast(Spell.TEMPORAL_WARP).settle()
    up_next = []
    for space in ("O10", "O11", "O12"):
        table.stroll(space)
        up_next.append(table.state.active)
    assert up_next == [ANN, ANN, BEN]


def test_alteration_replaces_one_card_just_drawn():
    table = power_table(ann(Spell.ALTERATION, at="O20"), deck=["dragon", "sword", "helmet"])
    table.arrive("O21")
    assert table.castable(ANN) == set()
    table.explore()
    table.cast(Spell.ALTERATION).settle()
    table.replace("dragon").settle()
    assert (table.on("O21"), table.state.discards) == (["sword", "helmet"], ["dragon"])


def test_barrier_shuts_a_space_until_the_casters_next_turn():
    table = power_table(ann(Spell.BARRIER), ben(at="O16"))
    table.cast(Spell.BARRIER).settle()
    assert table.destinations == {f"O{n}" for n in range(1, 25)} - {"O16"}
    table.go("O15")
    table.stroll("O10")
    table.roll_to_move(2)
    assert table.destinations == {"O18"}
    table.go("O18")
    assert table.state.spell_discards == [Spell.BARRIER]
    table.roll_to_move(5)
    assert "O15" in table.destinations


def test_barrier_on_arriving_may_shelter_the_caster_even_from_a_forced_teleport():
    table = power_table(ann(Spell.BARRIER, at="O22"), ben(at="O14"), deck=["patrol"])
    table.arrive("O23")
    table.cast(Spell.BARRIER).settle()
    table.go("O23")
    table.roll(4).settle()
    table.stroll("O15")
    assert (table.ben.space, table.state.discards) == ("O15", ["patrol"])


def test_barrier_is_not_cast_in_the_inner_region():
    assert power_table(ann(Spell.BARRIER, at="I1")).castable(ANN) == set()


def test_displacement_moves_a_card_within_its_region_to_a_space_without_a_character():
    table = power_table(
        ann(Spell.DISPLACEMENT), ben(at="M4"), lying={"M3": ["dragon"], "I1": ["sword"]}
    )
    table.cast(Spell.DISPLACEMENT).settle()
    assert table.destinations == {f"M{n}" for n in range(1, 17)} - {"M3", "M4"}
    table.go("M8")
    assert (table.on("M3"), table.on("M8")) == ([], ["dragon"])


def test_displacement_on_arriving_clears_the_way():
    table = power_table(ann(Spell.DISPLACEMENT), lying={"O10": ["dragon"]})
    table.arrive("O10")
    table.cast(Spell.DISPLACEMENT).settle()
    table.go("O2")
    assert (table.on("O2"), table.ann.gold) == (["dragon"], 2)


def test_enchant_blade_adds_one_and_makes_the_weapon_magic():
    table = power_table(ann(Spell.ENCHANT_BLADE, cards=["sword"]), lying={"O10": ["stone-golem"]})
    table.cast(Spell.ENCHANT_BLADE).settle()
    table.visit("O10")
    assert (table.sides, table.state.spell_discards) == ((2 + 1 + 1, 5), [])


def test_enchant_blade_follows_its_weapon_until_that_is_discarded():
    table = power_table(
        ann(Spell.ENCHANT_BLADE, cards=["sword"], gold=0), ben(Spell.ACQUISITION, Spell.SHATTER)
    )
    table.settle()
    table.cast(Spell.ENCHANT_BLADE).settle()
    table.stroll("O10")
    table.cast(Spell.ACQUISITION, on=ANN).settle()
    table.take_card("sword").settle()
    assert table.ben.cards[0].enchanted
    table.cast(Spell.SHATTER, on=BEN).settle()
    assert sorted(table.state.spell_discards) == [
        Spell.ACQUISITION,
        Spell.ENCHANT_BLADE,
        Spell.SHATTER,
    ]


def test_speed_adds_a_die_and_the_move_no_longer_wakes_the_reaper():
    table = power_table(ann(Spell.SPEED), grim_reaper="on")
    assert table.castable(ANN) == set()
    table.roll_to_move(1)
    table.cast(Spell.SPEED).settle()
    table.roll(2).settle()
    assert table.destinations == {"O6", "O12"}
    table.go("O12")
    assert (table.state.active, table.state.reaper) == (BEN, "M1")


def test_transference_swaps_within_the_region_and_only_the_caster_lands():
    table = power_table(
        ann(Spell.TRANSFERENCE, at="O10"), ben(), cy(at="M3"), lying={"O10": ["dragon"]}
    )
    assert table.castable(ANN) == {"Cast Transference on Ben"}
    table.cast(Spell.TRANSFERENCE, on=BEN).settle()
    assert (table.ann.space, table.ann.gold) == ("O22", 2)
    assert (table.ben.space, table.state.fight, table.state.active) == ("O10", None, BEN)


def test_transference_leaves_the_other_on_an_uncleared_trial():
    table = power_table(ann(Spell.TRANSFERENCE, at="I3"), ben(at="I1"))
    table.cast(Spell.TRANSFERENCE, on=BEN).settle()
    assert (table.ben.space, table.ben.life) == ("I3", 4)
    assert "Try again" in table.actions(BEN)


@pytest.mark.parametrize(
    ("caster", "other"),
    [
        (ann(Spell.TRANSFERENCE, at="I1"), ben(at="I5", cards=["talisman"])),
        (ann(Spell.TRANSFERENCE, at="I5", cards=["talisman"]), ben(at="I1")),
    ],
)
def test_transference_puts_nobody_in_the_valley_without_a_talisman(caster, other):
    assert power_table(caster, other).castable(ANN) == set()


def test_ta58_transference_needs_no_talisman_to_reach_the_crown():
    table = power_table(ann(Spell.TRANSFERENCE, at="I1"), ben(at="I9"))
    table.cast(Spell.TRANSFERENCE, on=BEN).settle()
    assert (table.ann.space, table.ben.space) == ("I9", "I1")


def test_water_walking_crosses_the_river_in_place_of_the_move():
    table = power_table(ann(Spell.WATER_WALKING, at="O21"))
    table.cast(Spell.WATER_WALKING).settle()
    table.choose(ChooseTeleport, reach=Reach.ACROSS).settle()
    assert table.destinations == {"M13", "M14", "M15"}
    table.go("M14")
    assert (table.ann.space, table.ann.gold) == ("M14", 2)
    assert "Go straight across the river" not in table.actions(BEN)


def test_water_walking_is_no_use_to_the_enslaved():
    assert power_table(ann(Spell.WATER_WALKING, at="M13", enslaved=True)).castable(ANN) == set()


@pytest.mark.parametrize(
    "spell",
    [
        Spell.ACQUISITION,
        Spell.ALCHEMY,
        Spell.DIVINATION,
        Spell.ENCHANT_BLADE,
        Spell.HEX,
        Spell.MESMERISM,
        Spell.TELEPORT,
        Spell.TEMPORAL_WARP,
        Spell.TRANSFERENCE,
        Spell.WATER_WALKING,
    ],
)
def test_a_spell_for_ones_own_start_is_not_cast_later_or_by_others(spell):
    things = {"cards": ["sword", "guide"]}
    assert power_table(ann(**things), ben(spell, **things)).castable(BEN) == set()
    table = power_table(ann(spell, **things), ben(**things))
    assert table.castable(ANN)
    table.arrive("O10")
    assert (table.waiting_for, table.castable(ANN)) == ((ANN,), set())
