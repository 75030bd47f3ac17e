"""Spells that the active character casts at the start of the turn, on the move and on arriving."""

import pytest

from tests.games.talisman.powers.scene import Scene, ann, ben, cy
from tests.games.talisman.stage import ANN, BEN


@pytest.mark.parametrize(
    ("choice", "cards", "gold"), [("Take the Sword", ["Sword"], 1), ("Take 1 gold", [], 2)]
)
def test_acquisition_takes_an_object_or_a_gold_from_any_region(choice, cards, gold):
    scene = Scene(ann("Acquisition"), ben(at="M7", cards=["Sword", "Guide"]))
    scene.do("Cast Acquisition on Ben")
    assert set(scene.actions()) == {"Take the Sword", "Take 1 gold"}
    scene.do(choice)
    assert (scene.held(ANN), scene.ann.gold, scene.ben.gold) == (cards, gold, 2 - gold)
    assert ("Sword" in scene.held(BEN)) != bool(cards)
    assert scene.state.spell_discards == ["Acquisition"]


def test_acquisition_cannot_take_what_the_casters_alignment_bars():
    scene = Scene(ann("Acquisition"), ben(cards=["Holy Lance", "Sword"]))
    scene.do("Cast Acquisition on Ben")
    assert set(scene.actions()) == {"Take the Sword", "Take 1 gold"}


def test_acquisition_and_mesmerism_need_something_that_can_be_taken():
    scene = Scene(
        ann("Acquisition", "Mesmerism", name="Priest"),
        ben(name="Ghoul", cards=["Runesword", "Homunculus"], gold=0),
    )
    assert scene.castable(ANN) == set()


def test_alchemy_turns_objects_into_a_gold_each():
    scene = Scene(ann("Alchemy", cards=["Sword", "Ring", "Helmet"]))
    scene.do("Cast Alchemy")
    scene.do("Sell the Sword for 1 gold")
    scene.do("Sell the Ring for 1 gold")
    scene.do("Done")
    assert (scene.ann.gold, scene.held(ANN)) == (3, ["Helmet"])


def test_destroy_magic_stops_spells_and_magic_objects_until_the_casters_next_turn():
    scene = Scene(ann("Destroy Magic", "Enrich"), ben("Random", cards=["Ring", "Unicorn"]))
    scene.let_be()
    assert scene.stats(BEN) == (5, 6)
    scene.do("Cast Destroy Magic")
    assert (scene.stats(BEN), scene.castable(ANN), scene.castable(BEN)) == ((4, 5), set(), set())
    scene.stroll("O10")
    assert (scene.state.active, scene.castable(BEN)) == (BEN, set())
    scene.stroll("O24", 2)
    assert (scene.stats(BEN), scene.castable(ANN)) == ((5, 6), {"Cast Enrich"})
    assert scene.state.spell_discards == ["Destroy Magic"]


def test_destroy_magic_is_also_cast_in_the_end_step():
    scene = Scene(ann("Destroy Magic"), ben(cards=["Ring"]))
    scene.visit()
    scene.do("Cast Destroy Magic")
    assert (scene.state.active, scene.stats(BEN)) == (BEN, (3, 4))


def test_a_talisman_opens_the_valley_under_destroy_magic():
    scene = Scene(ann("Destroy Magic", at="I4", cards=["Talisman"]))
    scene.do("Cast Destroy Magic")
    assert "I5" in scene.destinations


def test_destruction_discards_a_card_anywhere_on_the_board():
    scene = Scene(ann("Destruction"), lying={"M3": ["Dragon", "Sword"]})
    scene.do("Cast Destruction")
    scene.pick_card("Dragon", "M3")
    assert (scene.on("M3"), scene.state.discards, scene.ann.trophies) == (["Sword"], ["Dragon"], [])


def test_destruction_on_arriving_makes_room_for_a_draw():
    scene = Scene(ann("Destruction"), lying={"O10": ["Dragon"]}, deck=["Sword"])
    scene.arrive()
    scene.do("Cast Destruction")
    assert scene.on("O10") == ["Sword"]


def test_destruction_of_a_card_just_drawn_leaves_nothing_to_meet_or_to_alter():
    scene = Scene(ann("Destruction", "Alteration"), deck=["Dragon"])
    scene.arrive()
    scene.draw()
    scene.take("Cast Destruction")
    assert (scene.on("O10"), scene.state.fight, scene.castable(ANN)) == ([], None, set())


def test_divination_shows_five_cards_to_the_caster_alone():
    top = ["Wolf", "Angel", "Sword", "Maze", "Ghost", "Dragon"]
    scene = Scene(ann("Divination"), deck=top)
    scene.take("Cast Divination")
    assert [line.split()[-1] for line in scene.told(ANN)[1:]] == [f"{name}." for name in top[:5]]
    assert scene.told(BEN) == ["Ann casts Divination."]
    assert scene.state.deck[:-7:-1] == top


def test_hex_lies_on_an_outer_or_middle_space_without_a_character():
    scene = Scene(ann("Hex"))
    scene.do("Cast Hex")
    rings = {f"O{n}" for n in range(1, 25)} | {f"M{n}" for n in range(1, 17)}
    assert scene.destinations == rings - {"O9", "O22"}


def test_hex_costs_whoever_lands_a_life_for_three_rounds():
    scene = Scene(ann("Hex"), ben(at="O14"))
    scene.do("Cast Hex")
    scene.go("O10")
    scene.stroll("O10")
    assert (scene.ann.life, scene.ann.gold) == (3, 1), "It counts as the space's card"
    for space, die in (("O15", 1), ("O12", 2), ("O10", 5), ("O14", 2)):
        scene.stroll(space, die)
    assert (scene.ann.life, scene.ben.life, scene.state.spell_discards) == (3, 3, [])
    scene.stroll("O12", 2)
    assert scene.state.spell_discards == ["Hex"]
    scene.stroll("O10", 4)
    assert scene.ann.life == 3


def test_a_hex_that_kills_ends_the_turn_before_any_encounter():
    scene = Scene(ann("Hex", life=1, cards=["Sword"]), lying={"O10": ["Dragon"]})
    scene.do("Cast Hex")
    scene.go("O10")
    scene.arrive()
    assert (scene.ann.alive, scene.on("O10")) == (False, ["Dragon", "Sword"])
    assert scene.waiting_for == (BEN,)


def test_mesmerism_takes_a_follower():
    scene = Scene(ann("Mesmerism"), ben(at="I1", cards=["Maiden", "Guide", "Sword"]))
    scene.do("Cast Mesmerism on Ben")
    assert set(scene.actions()) == {"Take the Maiden", "Take the Guide"}
    scene.do("Take the Maiden")
    assert (scene.held(ANN), scene.held(BEN)) == (["Maiden"], ["Guide", "Sword"])


def test_mesmerism_is_no_use_to_someone_who_can_gain_no_follower():
    assert Scene(ann("Mesmerism", cards=["Hag"]), ben(cards=["Guide"])).castable(ANN) == set()


def test_teleport_goes_to_any_other_space_of_the_region_and_lands():
    scene = Scene(ann("Teleport"))
    scene.do("Cast Teleport")
    assert scene.destinations == {f"O{n}" for n in range(1, 25)} - {"O9"}
    scene.go("O20")
    assert (scene.ann.space, scene.ann.gold, scene.state.active) == ("O20", 2, BEN)


@pytest.mark.parametrize("fields", [{"cards": ["Poltergeist"]}, {"at": "I1"}, {"enslaved": True}])
def test_teleport_needs_a_free_roll_to_replace(fields):
    assert Scene(ann("Teleport", **fields)).castable(ANN) == set()


def test_temporal_warp_gives_two_more_turns():
    scene = Scene(ann("Temporal Warp"))
    scene.do("Cast Temporal Warp")
    up_next = []
    for space in ("O10", "O11", "O12"):
        scene.stroll(space)
        up_next.append(scene.state.active)
    assert up_next == [ANN, ANN, BEN]


def test_alteration_replaces_one_card_just_drawn():
    scene = Scene(ann("Alteration", at="O20"), deck=["Dragon", "Sword", "Helmet"])
    scene.arrive("O21")
    assert scene.castable(ANN) == set()
    scene.draw()
    scene.do("Cast Alteration")
    scene.do("Replace the Dragon")
    assert (scene.on("O21"), scene.state.discards) == (["Sword", "Helmet"], ["Dragon"])


def test_barrier_shuts_a_space_until_the_casters_next_turn():
    scene = Scene(ann("Barrier"), ben(at="O16"))
    scene.do("Cast Barrier")
    assert scene.destinations == {f"O{n}" for n in range(1, 25)} - {"O16"}
    scene.go("O15")
    scene.stroll("O10")
    scene.take("Roll to move", 2)
    assert scene.destinations == {"O18"}
    scene.go("O18")
    assert scene.state.spell_discards == ["Barrier"]
    scene.take("Roll to move", 5)
    assert "O15" in scene.destinations


def test_barrier_on_arriving_may_shelter_the_caster_even_from_a_forced_teleport():
    scene = Scene(ann("Barrier", at="O22"), ben(at="O14"), deck=["Patrol"])
    scene.arrive("O23")
    scene.do("Cast Barrier")
    scene.go("O23")
    scene.do("Roll the die", 4)
    scene.stroll("O15")
    assert (scene.ben.space, scene.state.discards) == ("O15", ["Patrol"])


def test_barrier_is_not_cast_in_the_inner_region():
    assert Scene(ann("Barrier", at="I1")).castable(ANN) == set()


def test_displacement_moves_a_card_within_its_region_to_a_space_without_a_character():
    scene = Scene(ann("Displacement"), ben(at="M4"), lying={"M3": ["Dragon"], "I1": ["Sword"]})
    scene.do("Cast Displacement")
    assert scene.destinations == {f"M{n}" for n in range(1, 17)} - {"M3", "M4"}
    scene.go("M8")
    assert (scene.on("M3"), scene.on("M8")) == ([], ["Dragon"])


def test_displacement_on_arriving_clears_the_way():
    scene = Scene(ann("Displacement"), lying={"O10": ["Dragon"]})
    scene.arrive()
    scene.do("Cast Displacement")
    scene.go("O2")
    assert (scene.on("O2"), scene.ann.gold) == (["Dragon"], 2)


def test_enchant_blade_adds_one_and_makes_the_weapon_magic():
    scene = Scene(ann("Enchant Blade", cards=["Sword"]), lying={"O10": ["Stone Golem"]})
    scene.do("Cast Enchant Blade")
    scene.visit()
    assert (scene.sides, scene.state.spell_discards) == ((2 + 1 + 1, 5), [])


def test_enchant_blade_follows_its_weapon_until_that_is_discarded():
    scene = Scene(ann("Enchant Blade", cards=["Sword"], gold=0), ben("Acquisition", "Shatter"))
    scene.let_be()
    scene.do("Cast Enchant Blade")
    scene.stroll("O10")
    scene.do("Cast Acquisition on Ann")
    scene.do("Take the Sword")
    assert scene.ben.cards[0].enchanted
    scene.do("Cast Shatter on Ben")
    assert sorted(scene.state.spell_discards) == ["Acquisition", "Enchant Blade", "Shatter"]


def test_speed_adds_a_die_and_the_move_no_longer_wakes_the_reaper():
    scene = Scene(ann("Speed"), reaper="on")
    assert scene.castable(ANN) == set()
    scene.take("Roll to move", 1)
    scene.do("Cast Speed")
    scene.do("Roll the die", 2)
    assert scene.destinations == {"O6", "O12"}
    scene.go("O12")
    assert (scene.state.active, scene.state.reaper) == (BEN, "M1")


def test_transference_swaps_within_the_region_and_only_the_caster_lands():
    scene = Scene(ann("Transference", at="O10"), ben(), cy(at="M3"), lying={"O10": ["Dragon"]})
    assert scene.castable(ANN) == {"Cast Transference on Ben"}
    scene.do("Cast Transference on Ben")
    assert (scene.ann.space, scene.ann.gold) == ("O22", 2)
    assert (scene.ben.space, scene.state.fight, scene.state.active) == ("O10", None, BEN)


def test_transference_leaves_the_other_on_an_uncleared_trial():
    scene = Scene(ann("Transference", at="I3"), ben(at="I1"))
    scene.do("Cast Transference on Ben")
    assert (scene.ben.space, scene.ben.life) == ("I3", 4)
    assert "Try again" in scene.actions(BEN)


@pytest.mark.parametrize(
    ("caster", "other"),
    [
        (ann("Transference", at="I1"), ben(at="I5", cards=["Talisman"])),
        (ann("Transference", at="I5", cards=["Talisman"]), ben(at="I1")),
    ],
)
def test_transference_puts_nobody_in_the_valley_without_a_talisman(caster, other):
    assert Scene(caster, other).castable(ANN) == set()


def test_ta58_transference_needs_no_talisman_to_reach_the_crown():
    scene = Scene(ann("Transference", at="I1"), ben(at="I9"))
    scene.do("Cast Transference on Ben")
    assert (scene.ann.space, scene.ben.space) == ("I9", "I1")


def test_water_walking_crosses_the_river_in_place_of_the_move():
    scene = Scene(ann("Water Walking", at="O21"))
    scene.do("Cast Water Walking")
    scene.do("Go straight across the river")
    assert scene.destinations == {"M13", "M14", "M15"}
    scene.go("M14")
    assert (scene.ann.space, scene.ann.gold) == ("M14", 2)
    assert "Go straight across the river" not in scene.actions(BEN)


def test_water_walking_is_no_use_to_the_enslaved():
    assert Scene(ann("Water Walking", at="M13", enslaved=True)).castable(ANN) == set()


@pytest.mark.parametrize(
    "spell",
    [
        "Acquisition",
        "Alchemy",
        "Divination",
        "Enchant Blade",
        "Hex",
        "Mesmerism",
        "Teleport",
        "Temporal Warp",
        "Transference",
        "Water Walking",
    ],
)
def test_a_spell_for_ones_own_start_is_not_cast_later_or_by_others(spell):
    things = {"cards": ["Sword", "Guide"]}
    assert Scene(ann(**things), ben(spell, **things)).castable(BEN) == set()
    scene = Scene(ann(spell, **things), ben(**things))
    assert scene.castable(ANN)
    scene.arrive()
    assert (scene.waiting_for, scene.castable(ANN)) == ((ANN,), set())
