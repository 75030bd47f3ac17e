"""Nothing is lost or wasted without a word, and the words are true."""

import pytest

from app.games.star_shield.data import events
from app.games.star_shield.data.things import Thing
from app.games.star_shield.display import preview, quest
from app.games.star_shield.rules.articles import Drink, EatHerb
from app.games.star_shield.rules.battle import Resolve
from app.games.star_shield.rules.event_choices import EatMeal
from app.games.star_shield.rules.merchants import HandOver
from app.games.star_shield.rules.movement import PledgeHerb, PledgeWine
from app.games.star_shield.rules.picking_up import PutDown
from app.games.star_shield.rules.turn import EndDay, PassAnHour
from app.games.star_shield.rules.victory import TakeReward
from app.games.star_shield.rules.walking import WalkRoute
from app.games.star_shield.state.shares import Share
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    add_threat,
    add_wolves,
    arrange,
    attack,
    bare_board,
    end_the_day,
    fight,
    find_in_fog,
    item,
    roll,
    routes,
    sunrise,
    walk,
)
from tests.support.text import english

FLOTSAM, HOT_MEAL, GOR_BREAKS_RANKS, FARMER_FALLS_ILL, SECOND_WIND = 4, 10, 18, 20, 25


@pytest.fixture
def table():
    return bare_board()


def standings(table):
    view = table.view()
    return [
        english(each.goal.standing)
        for each in quest.shown_goals(view, preview.coming_sunrise(view))
    ]


@pytest.mark.parametrize("valuable", ["mushroom", "gemstone"])
@pytest.mark.parametrize("leaving", [WalkRoute((18, 14)), EndDay()])
def test_what_a_merchant_still_owes_is_named_before_and_after_it_is_lost(table, valuable, leaving):
    arrange(table.ann, item(valuable, 2), space=18)
    table.do(HandOver(ANN, item(valuable, 2)))
    assert english(table.offer(leaving).about) == "You lose the 2 gold that the merchant owes you."
    table.do(leaving)
    assert table.told()[0] == "The merchant gives no change, so Ann loses 2 gold unspent."
    assert table.ann.credit == 0


def test_willpower_past_the_top_is_named_before_and_after(table):
    arrange(table.ann, item("herb", 3), space=5, willpower=18)
    assert english(table.offer(Drink(ANN)).about) == "Willpower stops at 20: that wastes 3."
    assert english(table.offer(EatHerb(ANN, item("herb", 3))).about).endswith("that wastes 1.")
    table.do(Drink(ANN))
    assert table.told()[1:] == ["Ann gains 2 willpower.", "Ann cannot have more than 20 willpower."]


def test_a_reward_in_willpower_says_what_would_be_wasted(table):
    arrange(table.ann, strength=14, willpower=19)
    add_creature(table, "gor", 14)
    fight(table, 6, 6, 6, 6, 1, 2)
    reward = TakeReward((ANN,), left=0, shares=(Share(ANN, 2),))
    assert english(table.offer(reward).about).endswith("that wastes 1.")


def test_a_find_that_does_not_fit_says_so(table):
    arrange(table.ann, strength=14)
    find_in_fog(table, "strength")
    assert "Ann cannot have more than 14 strength." in table.told()


def test_a_herbs_unused_steps_are_told(table):
    arrange(table.ann, item("herb", 3))
    table.do(PledgeHerb(item("herb", 3)))
    walk(table, 17)
    assert "The herb had 2 steps left, which cannot be kept." in table.told()


def test_the_last_use_of_an_article_is_told(table):
    arrange(table.ann, item("wineskin", 1))
    table.do(PledgeWine())
    walk(table, 17)
    assert table.told()[-1] == "The wineskin is used up."


def test_a_meal_tells_its_price(table):
    arrange(table.ann, gold=1)
    end_the_day(table, HOT_MEAL)
    table.do(EatMeal((ANN, BEN)))
    assert table.told()[0] == "Ann pays 1 gold for a meal."


@pytest.mark.parametrize(
    "event", [FLOTSAM, HOT_MEAL, GOR_BREAKS_RANKS, FARMER_FALLS_ILL, SECOND_WIND]
)
def test_an_event_that_does_nothing_says_so(table, event):
    end_the_day(table, event)
    assert "It touches nobody." in table.told()


def test_a_well_that_stays_empty_says_why(table):
    arrange(table.ann, space=5)
    table.do(Drink(ANN))
    sunrise(table)
    assert "The well on space 5 stays empty, as a hero stands there." in table.told()


def test_a_fire_that_lands_on_a_hero_tells_of_its_token(table):
    add_threat(table, "fire-spirit")
    sunrise(table, 2, 2, 6, 6)
    assert sum("does not return to the supply" in line for line in table.told()) == 1


def test_a_walk_into_the_snare_names_a_collapse(table):
    table.state.events_in_force = [events.SNARE]
    arrange(table.ann, space=72, willpower=2)
    assert english(table.offer(WalkRoute(routes(table)[23])).about).endswith("snare, and collapse.")


def test_each_way_to_spend_the_wolves_hour_says_that_they_move(table):
    add_wolves(table, 60, hour=2)
    add_creature(table, "skral", 14)
    arrange(table.ben, hour=1)
    fight(table, 1, 2, 6, 1, 2)
    assert english(table.offer(Resolve(ANN, stays=True)).about).endswith("The wolves will move.")
    table.do(Resolve(ANN, stays=False))
    assert english(table.offer(PassAnHour()).about) == "The wolves will move."


def test_a_bright_evening_counts_among_the_free_hours(table):
    table.state.events_in_force = [events.LONG_DAY]
    assert "8 hours before overtime" in english(table.prompt.advice)


def test_a_fighter_who_must_stop_is_told_why(table):
    add_creature(table, "skral", 14)
    arrange(table.ann, hour=9, strength=5, willpower=9)
    fight(table, 1, 2, 3, 1, 2)
    assert "Ann has no hour left, and cannot fight on." in table.told()


def test_the_odds_leave_out_a_fighter_who_has_put_down_the_bow(table):
    add_creature(table, "skral", 14)
    arrange(table.ben, "bow", space=17, strength=6)
    attack(table, BEN)
    roll(table, 1, 2, 3)
    roll(table, 6, 5, 5)
    together = table.offer(Resolve(ANN, stays=True)).odds
    table.do(PutDown(BEN, Thing.BOW.new()))
    assert table.offer(Resolve(ANN, stays=True)).odds < together / 2


def test_the_castles_goal_says_in_words_who_gets_in(table):
    add_creature(table, "gor", 6)
    assert standings(table)[0] == "1 creature will get in, but it holds"


@pytest.mark.parametrize(
    ("kind", "fields", "standing"),
    [
        ("fire-spirit", {"fire_supply": 1}, "Andor burns at sunrise!"),
        ("irlok", {"space": 16}, "The last bridge falls at sunrise!"),
        ("catapult", {"damage": 23}, "The walls break at sunrise!"),
    ],
)
def test_the_threats_goal_names_what_it_is_about_to_do(table, kind, fields, standing):
    add_threat(table, kind, **fields)
    assert standings(table)[2] == standing


def test_the_herbs_goal_shows_its_danger():
    table = bare_board(scenario="legend-2")
    add_creature(table, "gor", 6, has_herb=True)
    assert standings(table)[1] == "The herb is lost at sunrise!"
