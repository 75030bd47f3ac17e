"""TA-64 to TA-70."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Reach
from app.games.talisman.queries import routes
from app.games.talisman.rules.movement import FaceSentinel, RollToMove, Stay
from app.games.talisman.rules.reaper import RollForReaper
from app.games.talisman.rules.rolling import KeepRoll
from tests.games.talisman.tables import ANN, BEN, Role, table_with

WAKE = "Roll for the Reaper"


def woken(*others):
    """Ann's Elf has rolled a 1, and finished her turn on O16."""
    table = table_with(Role("elf", at="O15"), *others)
    table.roll_to_move(1)
    table.go("O16")
    return table


def visited(*others, cards=(), spells=()):
    """Ben's Thief is about to roll on the chart."""
    table = woken(Role("thief", at="M2"), *others)
    table.give(*cards, seat=BEN)
    table.deal(*spells, seat=BEN)
    table.take(WAKE, 1)
    table.go("M2")
    return table


def test_ta64_landing_on_the_reaper_does_nothing():
    table = table_with("thief")
    table.land("M1")
    assert (table.state.reaper, table.ann.life, table.state.active) == ("M1", 4, BEN)


def test_ta64_no_spell_is_aimed_at_him_and_no_barrier_stops_him():
    table = table_with(Role("thief", at="M3"))
    table.deal(Spell.BARRIER)
    table.cast(Spell.BARRIER)
    table.go("M2")
    table.roll_to_move(1)
    table.go("M4")
    table.take(WAKE, 1)
    assert table.destinations == {"M2", "M16"}


def test_ta65_ta66_w13_he_moves_as_a_character_and_crosses_the_river_freely():
    table = woken()
    table.take(WAKE, 5)
    assert table.destinations == {"M6", "M12", "O4", "O6", "O19"}
    assert len(table.labels()) == 5
    table.go("O19")
    assert (table.state.reaper, table.state.active) == ("O19", BEN)


@pytest.mark.parametrize(("first", "second", "wakes"), [(1, 4, False), (3, 1, True)])
def test_ta65_w14_only_the_final_die_counts(first, second, wakes):
    table = table_with(Role("thief", at="O16"))
    table.roll_to_move(first)
    table.take(f"Reroll the {first} with fate", second)
    table.go(f"O{16 + second}")
    assert (WAKE in table.labels()) is wakes


def test_ta65_a_two_dice_move_never_wakes_him():
    table = table_with(Role("thief", at="O14"))
    table.give("riding-horse")
    table.choose(RollToMove, 1, 1, dice=2)
    table.go("O16")
    assert table.state.active == BEN


def test_ta65_he_wakes_for_someone_who_stays_enslaved():
    table = table_with(Role("thief", at="M13"))
    table.arrange(enslaved=True)
    table.roll_to_move(1)
    table.choose(Stay, rest=False)
    assert table.labels(ANN) == [WAKE]


def test_ta65_he_wakes_for_someone_who_died():
    table = table_with(Role("thief", at="M11"))
    table.arrange(life=1)
    table.roll_to_move(1)
    table.go("M12")
    assert (table.ann.alive, table.labels(ANN)) == (False, [WAKE])


def test_ta65_he_wakes_after_a_fight_with_the_sentinel():
    table = table_with(Role("troll", at="O5"), "thief")
    table.roll_to_move(1)
    table.choose(FaceSentinel)
    table.fight(6, 1)
    assert (table.ann.space, table.labels()) == ("M4", [WAKE])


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
    assert table.labels(ANN) == ["Roll the die"]


def test_ta67_ta68_w15_the_mover_picks_a_victim_who_may_pass_him_on():
    table = woken(Role("monk", at="M2"), Role("troll", at="M2"))
    table.arrange(space="O10")
    table.take(WAKE, 1)
    table.go("M2")
    assert table.labels(ANN) == ["Ben", "Cy"]
    table.take("Ben")
    table.roll(5).keep()
    table.take("Ann", seat=BEN)
    table.roll(2).keep()
    assert table.state.reaper == "O10"
    assert [character.life for character in table.state.characters] == [3, 4, 6]


def test_ta68_ta69_a_one_kills_and_preservation_does_not_help():
    table = visited(spells=[Spell.PRESERVATION])
    table.roll(1)
    table.choose(KeepRoll, "dwarf", added=0)
    assert (table.state.dead, table.ben.type_id) == (["thief"], "dwarf")


def test_ta68_a_two_takes_a_random_follower():
    table = visited(cards=("maiden", "prince"))
    table.roll(2)
    table.choose(KeepRoll, table.ben.cards[1], added=0)
    assert (table.held(BEN), table.ben.life) == (["maiden"], 4)


@pytest.mark.parametrize(("die", "life"), [(3, 3), (4, 4), (5, 4)])
def test_ta68_a_three_costs_a_life_only_if_his_dice_are_higher(die, life):
    table = visited().without_fate()
    table.roll(3, 3, 4).keep()
    table.roll(3, die).keep()
    assert table.ben.life == life


def test_ta68_a_four_costs_the_next_turn():
    table = visited()
    table.roll(4).keep()
    assert ("Ben misses this turn." in table.told(), table.state.active) == (True, ANN)


def test_ta68_a_six_grants_one_of_anything_or_a_teleport():
    table = visited()
    table.roll(6).keep()
    gains = [f"Gain 1 {asset}" for asset in ("Strength", "Craft", "life", "fate", "gold", "Spell")]
    assert table.labels(BEN) == [*gains, "Teleport next turn"]
    table.take("Teleport next turn")
    assert (table.state.active, table.state.turn.offer) == (BEN, Reach.REGION)


def test_ta30_fate_rerolls_the_chart():
    table = visited()
    table.roll(1)
    table.reroll(1, 2)
    assert table.ben.life == 3


def test_ta69_a_five_names_another_outside_the_inner_region_and_chains():
    table = visited(Role("troll", at="I1"))
    table.roll(5).keep()
    assert (table.state.reaper, table.waiting_for) == ("O16", (ANN,))
    table.roll(5).keep()
    assert (table.state.reaper, table.waiting_for) == ("M2", (BEN,))


def test_ta69_with_nobody_to_name_nothing_happens():
    table = visited()
    table.arrange(space="I1")
    table.roll(5).keep()
    assert (table.state.reaper, table.labels(BEN)) == ("M2", ["Roll to move"])


@pytest.mark.parametrize("rolls", [[(2,)], [(3, 6, 6), (1, 1)]])
def test_ta69_preservation_works_on_a_two_or_a_three(rolls):
    table = visited(spells=[Spell.PRESERVATION]).without_fate()
    for dice in rolls:
        table.roll(*dice).keep()
    table.cast(Spell.PRESERVATION)
    assert table.ben.life == 4


def test_ta69_a_four_costs_the_next_turn_even_with_cards_on_the_space():
    table = woken()
    table.lay("O16", "dragon")
    table.state.reaper = "O14"
    table.take(WAKE, 2)
    table.go("O16")
    table.roll(4).keep()
    assert table.ann.missed_turns == 1


def test_ta70_the_mover_is_always_asked_and_waited_for():
    table = woken()
    assert (table.labels(), table.waiting_for, table.match.pause) == ([WAKE], (ANN,), None)


def test_ta64_a_blizzard_that_slows_everyone_does_not_slow_him():
    table = table_with(Role("thief", at="O11"), deck=["blizzard"])
    table.roll_to_move(1)
    table.go("O12")
    assert table.state.event_in_force("blizzard")
    table.choose(RollForReaper, 2)
    assert table.destinations == {"M3", "M15"}


def test_ta65_he_walks_only_after_the_turns_trophies_are_traded():
    table = table_with(Role("thief", at="O11"))
    table.arrange(trophies=["dragon"])
    table.roll_to_move(1)
    table.go("O12")
    assert "Roll for the Reaper" not in table.actions()
    table.take("Trade trophies for 1 Strength")
    assert table.labels() == ["Roll for the Reaper"]
