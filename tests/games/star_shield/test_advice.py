"""What the goals, prompts and log tell of costs and of the next thing to do."""

from app.games.star_shield.data.board import CASTLE
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.queries import goals
from app.games.star_shield.rules.merchants import BuyStrength
from app.games.star_shield.rules.movement import Lead
from app.games.star_shield.rules.moving_allies import SendAllies
from app.games.star_shield.rules.picking_up import PickUp, PutDown
from app.games.star_shield.rules.tolls import Settle
from app.games.star_shield.rules.turn import EndDay
from tests.games.star_shield.tables import (
    ANN,
    add_creature,
    add_wolves,
    arrange,
    bare_board,
    end_the_day,
    item,
    lay,
    walk,
)
from tests.support.text import english


def likeliest(table):
    return [offer.step for offer in table.every_offer() if offer.likeliest]


def test_all_the_strength_that_a_hero_can_afford_is_one_purchase():
    table = bare_board()
    arrange(table.ann, space=18, gold=7)
    assert table.offered(BuyStrength) == [BuyStrength(ANN, 1), BuyStrength(ANN, 3)]
    table.do(BuyStrength(ANN, 3))
    assert (table.ann.strength, table.ann.gold) == (4, 1)


def test_no_purchase_takes_strength_past_14():
    table = bare_board()
    arrange(table.ann, space=18, gold=20, strength=12)
    assert [step.points for step in table.offered(BuyStrength)] == [1, 2]


def test_a_shared_loss_is_taken_from_the_fittest_in_one_tap():
    table = bare_board()
    arrange(table.ann, willpower=10)
    end_the_day(table, 7, 5)
    table.do(*table.offered(Settle))
    assert table.each("willpower") == [6, 6]


def test_ending_the_day_warns_of_a_farmer_who_will_be_lost():
    table = bare_board()
    add_creature(table, "gor", 16)
    table.state.farmers = [13]
    assert english(table.offer(EndDay()).about) == "At sunrise 1 farmer will be lost."


def test_a_walk_that_ends_at_a_farmer_puts_leading_him_forward():
    table = bare_board()
    arrange(table.ann, space=13)
    table.state.farmers = [16]
    walk(table, 16)
    assert likeliest(table) == [Lead(Follower.FARMER)]


def test_moving_allies_is_not_folded_away():
    table = bare_board()
    add_wolves(table, 60, strength=2)
    assert table.offer(*table.offered(SendAllies)).menu is None


def test_what_the_task_needs_is_put_forward_and_then_the_castle():
    table = bare_board()
    report = item("parchment", 40)
    lay(table, table.ann.space, report)
    assert likeliest(table) == [PickUp(ANN, report)]
    arrange(table.ann, report)
    goal = goals.task(table.state, table.state.star)
    assert (english(goal.standing), goal.spaces) == ("You hold enough. To the castle!", (CASTLE,))


def test_the_king_is_cured_once_the_herb_is_handed_over():
    table = bare_board(scenario="legend-2")
    herb = item("kings-herb")
    arrange(table.ann, herb, space=CASTLE)
    assert not goals.goals(table.state)[1].met
    assert likeliest(table) == [PutDown(ANN, herb)]
    table.do(PutDown(ANN, herb))
    assert goals.goals(table.state)[1].met


def test_a_find_that_does_not_fit_is_explained():
    table = bare_board()
    arrange(table.ann, "wineskin", "telescope", "brew")
    lay(table, table.ann.space, item("parchment", 7))
    assert "You have no free slot for the" in english(table.prompt.advice)
