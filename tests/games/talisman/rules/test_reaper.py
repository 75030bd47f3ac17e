"""TA-64 to TA-70."""

import pytest

from app.games.talisman import routes
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Reach
from tests.games.talisman.stage import ANN, BEN
from tests.games.talisman.tables import (
    arrange,
    deal,
    fight,
    give,
    labels,
    land,
    lay,
    roll,
    table_with,
    throw,
    who,
    without_fate,
)

WAKE = "Roll for the Reaper"


def woken(*others):
    """Ann's Elf has rolled a 1, and finished her turn on O16."""
    table = table_with("Elf@O15", *others)
    roll(table, 1)
    table.go("O16")
    return table


def visited(*others, cards=(), spells=()):
    """Ben's Thief is about to roll on the chart."""
    table = woken("Thief@M2", *others)
    give(table, *cards, seat=BEN)
    deal(table, *spells, seat=BEN)
    table.take(WAKE, 1)
    table.go("M2")
    return table


def test_ta64_landing_on_the_reaper_does_nothing():
    table = table_with("Thief")
    land(table, "M1")
    assert (table.state.reaper, who(table).life, table.state.active) == ("M1", 4, BEN)


def test_ta64_no_spell_is_aimed_at_him_and_no_barrier_stops_him():
    table = table_with("Thief@M3")
    deal(table, Spell.BARRIER)
    table.take("Cast Barrier")
    table.go("M2")
    roll(table, 1)
    table.go("M4")
    table.take(WAKE, 1)
    assert table.destinations == {"M2", "M16"}


def test_ta65_ta66_w13_he_moves_as_a_character_and_crosses_the_river_freely():
    table = woken()
    table.take(WAKE, 5)
    assert table.destinations == {"M6", "M12", "O4", "O6", "O19"}
    assert len(labels(table)) == 5
    table.go("O19")
    assert (table.state.reaper, table.state.active) == ("O19", BEN)


@pytest.mark.parametrize(("first", "second", "wakes"), [(1, 4, False), (3, 1, True)])
def test_ta65_w14_only_the_final_die_counts(first, second, wakes):
    table = table_with("Thief@O16")
    roll(table, first)
    table.take(f"Reroll the {first} with fate", second)
    table.go(f"O{16 + second}")
    assert (WAKE in labels(table)) is wakes


def test_ta65_a_two_dice_move_never_wakes_him():
    table = table_with("Thief@O14")
    give(table, "Riding Horse")
    table.take("Ride with two dice", 1, 1)
    table.go("O16")
    assert table.state.active == BEN


def test_ta65_he_wakes_for_someone_who_stays_enslaved():
    table = table_with("Thief@M13")
    arrange(table, enslaved=True)
    roll(table, 1)
    table.take("Stay here")
    assert labels(table, ANN) == [WAKE]


def test_ta65_he_wakes_for_someone_who_died():
    table = table_with("Thief@M11")
    arrange(table, life=1)
    roll(table, 1)
    table.go("M12")
    assert (who(table).alive, labels(table, ANN)) == (False, [WAKE])


def test_ta65_he_wakes_after_a_fight_with_the_sentinel():
    table = table_with("Troll@O5", "Thief")
    roll(table, 1)
    table.take("Face the Sentinel")
    fight(table, 6, 1)
    assert (who(table).space, labels(table)) == ("M4", [WAKE])


@pytest.mark.parametrize(
    ("start", "ends"),
    [
        ("O5", {"O3", "O7", "M3", "M5"}),
        ("O19", {"O17", "O21", "M12", "M14"}),
        ("M13", {"M11", "M15", "O18", "O20"}),
        ("M16", {"M14", "M2"}),
    ],
)
def test_ta66_he_crosses_either_way_goes_on_in_either_direction_and_shuns_the_portal(start, ends):
    assert {route[-1] for route in routes.reaper_routes(start, 2)} == ends


def test_ta67_the_mover_must_pick_their_own_character_if_it_is_alone_there():
    table = woken()
    table.state.reaper = "O14"
    table.take(WAKE, 2)
    table.go("O16")
    assert "The Grim Reaper points a bony finger at Ann. “You!”" in table.told()
    assert labels(table, ANN) == ["Roll the die"]


def test_ta67_ta68_w15_the_mover_picks_a_victim_who_may_pass_him_on():
    table = woken("Monk@M2", "Troll@M2")
    arrange(table, space="O10")
    table.take(WAKE, 1)
    table.go("M2")
    assert labels(table, ANN) == ["Ben", "Cy"]
    table.take("Ben")
    throw(table, 5)
    table.take("Ann", seat=BEN)
    throw(table, 2)
    assert table.state.reaper == "O10"
    assert [character.life for character in table.state.characters] == [3, 4, 6]


def test_ta68_ta69_a_one_kills_and_preservation_does_not_help():
    table = visited(spells=[Spell.PRESERVATION])
    table.take("Roll the die", 1)
    table.take("Keep it", "Dwarf")
    assert (table.state.dead, who(table, BEN).name) == (["Thief"], "Dwarf")


def test_ta68_a_two_takes_a_random_follower():
    table = visited(cards=("Maiden", "Prince"))
    table.take("Roll the die", 2)
    table.take("Keep it", who(table, BEN).cards[1])
    assert (table.held(BEN), who(table, BEN).life) == (["Maiden"], 4)


@pytest.mark.parametrize(("die", "life"), [(3, 3), (4, 4), (5, 4)])
def test_ta68_a_three_costs_a_life_only_if_his_dice_are_higher(die, life):
    table = without_fate(visited())
    throw(table, 3, 3, 4)
    throw(table, 3, die)
    assert who(table, BEN).life == life


def test_ta68_a_four_costs_the_next_turn():
    table = visited()
    throw(table, 4)
    assert ("Ben misses this turn." in table.told(), table.state.active) == (True, ANN)


def test_ta68_a_six_grants_one_of_anything_or_a_teleport():
    table = visited()
    throw(table, 6)
    gains = [f"Gain 1 {asset}" for asset in ("Strength", "Craft", "life", "fate", "gold", "Spell")]
    assert labels(table, BEN) == [*gains, "Teleport next turn"]
    table.take("Teleport next turn")
    assert (table.state.active, table.state.turn.offer) == (BEN, Reach.REGION)


def test_ta30_fate_rerolls_the_chart():
    table = visited()
    table.take("Roll the die", 1)
    table.take("Reroll the 1 with fate", 2)
    assert who(table, BEN).life == 3


def test_ta69_a_five_names_another_outside_the_inner_region_and_chains():
    table = visited("Troll@I1")
    throw(table, 5)
    assert (table.state.reaper, table.waiting_for) == ("O16", (ANN,))
    throw(table, 5)
    assert (table.state.reaper, table.waiting_for) == ("M2", (BEN,))


def test_ta69_with_nobody_to_name_nothing_happens():
    table = visited()
    arrange(table, space="I1")
    throw(table, 5)
    assert (table.state.reaper, labels(table, BEN)) == ("M2", ["Roll to move"])


@pytest.mark.parametrize("rolls", [[(2,)], [(3, 6, 6), (1, 1)]])
def test_ta69_preservation_works_on_a_two_or_a_three(rolls):
    table = without_fate(visited(spells=[Spell.PRESERVATION]))
    for dice in rolls:
        throw(table, *dice)
    table.take("Cast Preservation")
    assert who(table, BEN).life == 4


def test_ta69_a_four_costs_the_next_turn_even_with_cards_on_the_space():
    table = woken()
    lay(table, "O16", "Dragon")
    table.state.reaper = "O14"
    table.take(WAKE, 2)
    table.go("O16")
    throw(table, 4)
    assert who(table).missed_turns == 1


def test_ta70_the_mover_is_always_asked_and_waited_for():
    table = woken()
    assert (labels(table), table.waiting_for, table.match.pause) == ([WAKE], (ANN,), None)


def test_ta64_a_blizzard_that_slows_everyone_does_not_slow_him():
    table = table_with("Thief@O11", deck=["Blizzard"])
    roll(table, 1)
    table.go("O12")
    assert table.state.event_in_force("Blizzard")
    table.take("Roll for the Reaper", 2)
    assert table.destinations == {"M3", "M15"}


def test_ta65_he_walks_only_after_the_turns_trophies_are_traded():
    table = table_with("Thief@O11")
    arrange(table, trophies=["Dragon"])
    roll(table, 1)
    table.go("O12")
    assert "Roll for the Reaper" not in labels(table)
    table.take("Trade trophies for 1 Strength")
    assert labels(table) == ["Roll for the Reaper"]
