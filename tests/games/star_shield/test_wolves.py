import pytest

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.rules.merchants import BuyStrength
from app.games.star_shield.rules.movement import MakeStops, PledgeWine
from app.games.star_shield.rules.moving_allies import MoveAllies, SendAllies
from app.games.star_shield.rules.muster import Attack
from app.games.star_shield.rules.picking_up import PickUp
from app.games.star_shield.rules.rolling import Keep, TurnDie, UseBoost
from app.games.star_shield.rules.turn import ChooseAction, EndDay, PassAnHour
from app.games.star_shield.rules.walking import Stand
from app.games.star_shield.state import FogToken
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    add_threat,
    add_wolves,
    arrange,
    attack,
    bare_board,
    creatures,
    end_the_day,
    feeble_roll,
    fight,
    fight_on,
    item,
    lay,
    lead,
    roll,
    sunrise,
    values,
    walk,
    wolves,
)

PACK = ("wolf-0", "wolf-1", "wolf-2")


def with_the_alpha(kind="warrior", **fields):
    """The wolf symbol is on hour 4, and Ann with the alpha on 45."""
    table = bare_board(kind, "dwarf")
    add_wolves(table, 45, 60, 62, hour=4)
    arrange(table.ann, **({"space": 45} | fields))
    return table


@pytest.fixture
def chase():
    """The rulebook's first example, played."""
    table = with_the_alpha("wizard", space=66, hour=2)
    arrange(table.ben, hour=3)
    table.do(MakeStops())
    walk(table, 65)
    assert wolves(table) == [45, 60, 62]
    walk(table, 45)
    assert wolves(table) == [43, 59, 58]
    walk(table, 43)
    table.do(Stand())
    return table


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_ss81_the_wolves_come_at_their_letter_and_a_die_picks_their_hour(heroes):
    table = bare_board(*KINDS[:heroes])
    table.state.pack.letter = "B"
    sunrise(table, 5)
    assert wolves(table) == [cards.ALPHA_SPACE.of(heroes), *cards.WOLF_SPACES]
    assert (len(wolves(table)), table.state.pack.hour, table.state.pack.letter) == (3, 5, None)


@pytest.mark.parametrize("hour", [4, 5])
def test_ss81_a_marker_that_is_already_on_or_past_the_hour_triggers_nothing(hour):
    table = with_the_alpha(hour=hour)
    table.do(PassAnHour())
    assert wolves(table) == [45, 60, 62]


def test_ss82_ss83_example1_case14_the_wizard_follows_the_alpha_but_cannot_tame_it_yet(chase):
    assert (chase.ann.space, chase.ann.hour, wolves(chase)[0]) == (43, 5, 43)
    assert (chase.waiting_for, chase.offered(Attack)) == ((BEN,), [])


def test_ss82_example2_case15_another_heros_marker_moves_the_alpha_away(chase):
    chase.do(PassAnHour())
    assert (wolves(chase), chase.waiting_for, chase.offered(Attack)) == ([39, 57, 57], (ANN,), [])


def test_ss82_case15_a_hero_may_end_the_day_early_to_leave_the_wolves_where_they_are(chase):
    chase.do(EndDay())
    assert (wolves(chase)[0], chase.offered(Attack)) == (43, [Attack("wolf-0")])


def test_ss83_example3_case16_the_battle_ends_without_a_roll_when_its_hour_moves_the_alpha():
    table = with_the_alpha("wizard", strength=2, hour=1)
    fight(table, 4)
    assert values(table) == (6, 8)
    fight_on(table, 5)
    assert values(table) == (7, 8)
    fight_on(table)
    assert (table.ann.hour, table.ann.willpower, wolves(table)[0]) == (4, 7, 43)
    assert (table.state.battle, table.waiting_for) == (None, (BEN,))


@pytest.mark.parametrize(("kind", "things"), [("archer", []), ("warrior", ["bow"])])
def test_ss83_example3_case16_whoever_shoots_goes_on_at_once(kind, things):
    table = with_the_alpha(kind, strength=2, hour=3)
    arrange(table.ann, *things)
    fight(table, 5)
    assert (wolves(table)[0], table.offered(Keep)) == (43, [Keep(ANN)])
    roll(table, 6)
    assert table.state.pack.strength == 2


@pytest.mark.parametrize(("kind", "things"), [("archer", []), ("warrior", ["bow"])])
def test_ss83_whoever_shoots_tames_from_an_adjacent_space(kind, things):
    table = with_the_alpha(kind, space=65)
    arrange(table.ann, *things)
    fight(table, 3)
    assert table.state.pack.strength == 1


def test_ss82_several_markers_trigger_once_each_even_in_a_battle_against_a_creature():
    table = with_the_alpha(space=7, hour=3)
    arrange(table.ben, hour=3)
    add_creature(table, "gor", 7)
    attack(table, BEN)
    assert wolves(table) == [39, 57, 57]


def test_ss82_a_step_that_a_wineskin_pays_for_moves_no_wolf():
    table = with_the_alpha(hour=3)
    arrange(table.ann, "wineskin")
    table.do(PledgeWine())
    walk(table, 44)
    assert wolves(table) == [45, 60, 62]


def test_ss82_wolves_are_no_creatures_at_sunrise_for_events_or_for_creatures_on_their_way():
    table = with_the_alpha()
    end_the_day(table, 27)
    assert table.asks(ChooseAction)
    add_creature(table, "gor", 65)
    table.state.narrator = "H"
    sunrise(table)
    assert (wolves(table), creatures(table)) == ([45, 60, 62], {45: "gor"})


def test_ss82_a_wild_wolf_takes_a_farmer_whichever_comes_to_the_other():
    table = with_the_alpha(space=58, hour=2)
    table.state.farmers = [58, 43, 24]
    lead(table, Follower.FARMER, 60)
    assert table.state.farmers == [43, 24]
    arrange(table.ben, hour=3)
    table.do(PassAnHour())
    assert table.state.farmers == [24]


@pytest.mark.parametrize(("shields", "lost"), [(2, False), (1, True)])
def test_ss82_ss90_a_wild_wolf_in_the_castle_needs_a_golden_shield(shields, lost):
    table = bare_board()
    add_wolves(table, 6, 2, 60, hour=1)
    table.state.golden_shields = shields
    table.do(PassAnHour())
    assert (table.lost, table.state.free_shields, wolves(table)) == (lost, 0, [59])


@pytest.mark.parametrize(("best_die", "tamed"), [(5, False), (6, True)])
def test_ss83_a_hero_alone_must_match_4_times_their_strength_and_risks_only_the_hour(
    best_die, tamed
):
    table = with_the_alpha(strength=2)
    arrange(table.ben, space=45)
    table.do(Attack("wolf-0"))
    roll(table, best_die, 1, 1)
    assert (values(table), len(table.state.pack.tamed)) == ((2 + best_die, 8), 3 * tamed)
    assert (table.each("hour"), table.ann.willpower, table.ann.gold) == ([1, 0], 7, 0)
    assert table.state.narrator == "A"


def test_ss83_articles_and_the_wizards_gift_help_with_taming():
    table = with_the_alpha("wizard", strength=4)
    arrange(table.ann, "brew")
    fight(table, 1)
    table.do(TurnDie(ANN, 1))
    table.do(UseBoost(ANN, item("brew")))
    assert (values(table), table.state.pack.strength) == ((16, 16), 4)


def test_ss83_success_against_another_wolf_removes_only_that_one():
    table = with_the_alpha(space=60)
    fight(table, 3, 1, 1)
    pack = table.state.pack
    assert (wolves(table), pack.strength, pack.hour, table.state.narrator) == (
        [45, 62],
        None,
        4,
        "A",
    )


def test_ss84_tamed_wolves_keep_the_strength_of_that_moment_and_run_no_more():
    table = with_the_alpha(strength=2, hour=2)
    fight(table, 6, 1, 1)
    arrange(table.ann, space=18, gold=2)
    arrange(table.ben, hour=3)
    table.do(BuyStrength(ANN))
    table.do(PassAnHour())
    assert (table.ann.strength, table.state.pack.strength, wolves(table)) == (3, 2, [45, 60, 62])
    assert table.state.pack.hour is None


def test_ss84_each_tamed_wolf_on_the_foes_space_adds_its_strength_and_cannot_be_attacked():
    table = bare_board()
    add_wolves(table, 14, 14, 17, strength=3)
    add_creature(table, "skral", 14)
    fight(table, 1, 1, 1, 1, 2)
    assert values(table) == (8, 8)


@pytest.mark.parametrize("kind", ThreatKind)
def test_ss84_tamed_wolves_may_be_used_against_every_threat(kind):
    table = bare_board()
    add_threat(table, kind)
    table.ann.space = space = table.state.threat.space
    add_wolves(table, space, strength=3)
    fight(table, 1, 1, 1, *feeble_roll(table))
    assert values(table)[0] == 5


def test_ss82_wild_wolves_help_nobody_and_obey_nobody():
    table = bare_board()
    add_wolves(table, 14, hour=4)
    gor = add_creature(table, "gor", 14)
    assert not table.offered(SendAllies)
    fight(table, 1, 1, 1, 1, 2, foe=gor.piece)
    assert values(table) == (2, 4)


def test_ss84_tamed_wolves_spare_farmers_trigger_nothing_and_may_enter_the_castle():
    table = bare_board()
    add_wolves(table, 17, 16, 36, strength=2)
    table.state.farmers, table.state.fog = [14, 13], [FogToken(13)]
    lead(table, Follower.FARMER, 17)
    for goal in (13, 0):
        table.do(SendAllies(PACK))
        table.do(MoveAllies(PACK, goal, 0, ()))
    state = table.state
    assert (wolves(table), state.free_shields, table.each("hour")) == ([0, 0, 0], 3, [2, 1])
    assert (sorted(state.farmers), state.fog) == ([13, 17], [FogToken(13)])


def test_ss84_each_hour_moves_every_tamed_wolf_up_to_4_steps_each_its_own_way():
    table = bare_board()
    add_wolves(table, 84, 84, 84, strength=2)
    table.do(SendAllies(PACK))
    table.do(SendAllies(PACK, singly=True))
    table.do(MoveAllies(PACK[:1], 69, 0, PACK[1:]))
    assert table.ann.hour == 1
    table.do(MoveAllies(PACK[1:2], 65, 1, PACK[2:]))
    table.do(MoveAllies(PACK[2:], 67, 2, ()))
    assert (wolves(table), table.ann.hour, table.waiting_for) == ([69, 65, 67], 2, (BEN,))


@pytest.mark.parametrize(("space", "strength", "counted"), [(66, 2, 6), (14, 3, 3), (7, 1, 1)])
def test_ss85_the_wolf_warrior_counts_the_tens_of_the_space_if_higher(space, strength, counted):
    table = bare_board("wolf-warrior", "archer")
    arrange(table.ann, space=space, strength=strength)
    add_creature(table, "troll", space)
    fight(table, 1, 1, 1, 2, 3)
    assert values(table)[0] == counted + 1


def test_ss85_the_wolfs_value_and_its_recorded_strength_go_by_the_wolf_warriors_board():
    table = with_the_alpha("wolf-warrior", strength=2)
    fight(table, 4, 1)
    assert (values(table), table.state.pack.strength) == ((8, 8), 2)


def test_ss85_logs_go_by_the_wolf_warriors_board():
    table = bare_board("wolf-warrior", "dwarf")
    arrange(table.ann, space=55, strength=2)
    lay(table, 55, item("log", 1), item("log", 2))
    assert table.offered(PickUp) == [PickUp(ANN, item("log", 1))]
