"""Prompts and the story say what is going on, and no tap is an empty one."""

from fractions import Fraction

import pytest

from app.engine.odds import percent
from app.engine.offers import MORE
from app.games.grail_quest import GAME
from app.games.grail_quest.data.terms import SOLO_ROUNDS, Skill
from app.games.grail_quest.queries.challenges import Approach, odds_within
from app.games.grail_quest.rules.clues import TryForClue
from app.games.grail_quest.rules.death import STONE, Bequeath
from app.games.grail_quest.rules.encounters import TakeLesson
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.grail import Search
from app.games.grail_quest.rules.items import TakeItem
from app.games.grail_quest.rules.movement import Arrive
from app.games.grail_quest.rules.staying import StayAndTry
from app.games.grail_quest.rules.tasks import Deliver
from app.games.grail_quest.rules.transport import ChooseLanding
from app.games.grail_quest.rules.turn import EndTurn
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    advice,
    arrange,
    attack,
    cubes,
    fill_bag,
    give,
    go,
    held,
    hero,
    lay,
    meet,
    moves,
    note_on,
    offer_of,
    offered,
    pass_turn,
    search,
    stay,
    step_by_step,
    table_of,
)
from tests.support.text import english


def in_sight(table):
    return [label for label, action in table.actions().items() if not action.offer.menu]


@pytest.mark.parametrize(
    ("counter", "opening"),
    [
        ("bors", "A companion offers"),
        ("land-portal", "An encounter"),
        ("royal-summons", "A task"),
        ("compass", "An item"),
        ("clue-04", "A clue"),
    ],
)
def test_the_prompt_names_the_kind_of_thing_that_was_found(counter, opening):
    table = table_of()
    meet(table, counter)
    assert advice(table).startswith(opening)


def test_the_search_says_why_its_trials_are_harder_than_the_sheet():
    table = table_of()
    give(table, book=FULL_BOOK)
    search(table)
    assert advice(table).startswith("Here each clue takes 1 off its skill.")


def test_a_search_shows_one_roll_for_each_skill_and_leaves_room_for_a_potion():
    table = table_of()
    arrange(table, health=1)
    give(table, book=FULL_BOOK, items=["healing-potion"])
    search(table)
    assert in_sight(table) == [
        "Test the Pilgrim's Badge in melee",
        "Test the Carved Arrow in ranged",
        "Drink the Healing Potion",
    ]


def test_a_clue_shows_its_best_roll_and_folds_the_other_away():
    table = table_of()
    meet(table, "clue-04")
    assert len(offered(table, TryForClue)) == 2
    assert in_sight(table) == ["Win the Carved Arrow with melee", "End turn"]


def test_one_tap_stays_and_tries_for_a_clue():
    table = table_of()
    lay(table, "B6", "clue-04")
    arrange(table, space="B6")
    label = "Stay and try for the Carved Arrow"
    assert table.actions()[label].offer.odds == Fraction(10, 36)
    assert offer_of(table, Arrive()).menu == MORE
    table.take(label, 2, 3)
    assert (held(hero(table).book), table.state.active) == (["clue-04"], 1)


@pytest.mark.parametrize("other", ["troll", "royal-summons"])
def test_that_tap_skips_no_fight_and_no_earlier_action(other):
    table = table_of()
    lay(table, "B6", "clue-04", other)
    arrange(table, space="B6")
    assert not offered(table, StayAndTry)


def before_the_dark_tower():
    table = table_of()
    give(table, book=FULL_BOOK)
    arrange(table, space="H1")
    return table


def test_a_passage_to_a_dead_end_leads_straight_to_what_waits_there():
    table = before_the_dark_tower()
    go(table, "H6", 1, 1)
    assert offered(table, Search)


def test_going_step_by_step_a_hero_may_still_turn_back_there():
    table = before_the_dark_tower()
    step_by_step(table)
    go(table, "H6", 1, 1)
    assert "H1" in moves(table)


@pytest.mark.parametrize(
    ("counter", "lack", "name"),
    [
        ("riddle-1", "no Solution Stone", "Riddle"),
        ("cart-maker", "too little gold", "Cart Maker"),
        ("small-market", "too little gold", "Small Market"),
        ("fountain-of-life", "no need", "Fountain of Life"),
    ],
)
def test_why_an_encounter_offers_nothing_is_said_before_the_walk_and_after(counter, lack, name):
    table = table_of("galahad")
    lay(table, "B6", counter)
    arrange(table, space="B1")
    assert note_on(table, "B6").endswith(f"You have {lack} for the {name}.")
    go(table, "B6")
    assert f"Ann has {lack} for the {name}." in table.told()


def test_the_land_portal_is_not_urged_on_anyone():
    table = table_of()
    meet(table, "land-portal")
    assert offer_of(table, EndTurn()).likeliest


def test_two_points_of_health_are_lost_in_one_line():
    table = table_of()
    meet(table, "giant")
    attack(table, Skill.MELEE, 6, 6)
    assert (table.told()[-1], hero(table).health) == ("Ann loses 2 health.", 2)


def test_a_draw_is_told_in_one_line_with_its_cause():
    table = table_of("bard")
    fill_bag(table, "questing-beast")
    pass_turn(table, "questing-beast")
    told = "A quiet round brings the Questing Beast to the Eyrie. It guards a clue."
    assert table.told()[1:] == [told]


def test_a_counter_that_leaves_for_its_home_says_so():
    table = table_of()
    meet(table, "ranger", covered=True)
    assert table.told()[-1] == "Its home is the White Village, so the Ranger moves there at once."


def test_the_roll_that_a_lesson_needs_is_not_called_a_failure():
    table = table_of()
    meet(table, "gasconier")
    table.take_step(TakeLesson("gasconier", Approach(Skill.MELEE)), 6, 6)
    assert "Ann rolls 12, and needed over 7 to learn." in table.told()


def test_a_skill_at_its_limit_is_not_among_the_improvements_on_show():
    table = table_of()
    give(table, tasks=["bread-for-the-hermit"])
    hero(table).improvements[Skill.MELEE] = 4
    arrange(table, space="K5")
    stay(table)
    table.take_step(Deliver("bread-for-the-hermit"))
    assert in_sight(table) == ["Improve magic", "Improve ranged"]


def test_a_walk_counts_the_ferry_against_what_waits_beyond_it():
    table = table_of()
    lay(table, "L4", "mirabar")
    arrange(table, space="L2", gold=1)
    step_by_step(table)
    assert note_on(table, "L4").endswith("You have too little gold for Mirabar.")


def test_the_bard_is_not_told_that_enemies_stop_him():
    table = table_of("bard")
    assert "enemies" not in advice(table) + english(table.prompt.barred[0].reason)


def test_a_penalty_that_cannot_be_paid_is_told():
    table = table_of()
    arrange(table, gold=0)
    meet(table, "goblin")
    attack(table, Skill.MELEE, 6, 6)
    assert table.told()[-1] == "Ann has no gold to lose."


def test_the_odds_in_a_long_fight_say_that_more_trials_follow():
    table = table_of()
    meet(table, "red-knight")
    assert english(offer_of(table, Attack(Approach(Skill.MELEE))).about).endswith(
        "Then 1 more trial."
    )
    attack(table, Skill.MELEE, 1, 1)
    assert english(offer_of(table, Attack(Approach(Skill.MELEE))).about).endswith("on two dice.")


def test_all_that_a_death_costs_is_told():
    table = table_of()
    arrange(table, health=1, gold=5, stones=2, cubes=cubes(magic=1, melee=1))
    give(table, items=["sword"])
    meet(table, "wolves")
    attack(table, Skill.MELEE, 6, 6)
    table.take_step(Bequeath(STONE))
    assert table.told()[1:3] == [
        "Ann loses 5 gold, 2 cubes and 1 Solution Stone.",
        "The markets take back the Sword.",
    ]
    assert table.told()[3].endswith("with 4 health and 1 gold.")


def test_a_landing_that_ends_the_turn_says_so_before_and_after():
    table = table_of()
    lay(table, "B1", "troll")
    meet(table, "flock-of-geese")
    table.take_step(ChooseLanding("flock-of-geese"))
    assert note_on(table, "B1") == "What lies there ends your turn."
    go(table, "B1")
    assert table.told()[-1] == "What lies there must wait for the next turn."


def test_the_rules_page_gives_the_solo_limits_that_are_played():
    page = " ".join(GAME.rules_page.read_text("utf-8").split())
    limits = "{standard} rounds on the Standard map and {unknown} on the Unknown one"
    assert limits.format(**SOLO_ROUNDS) in page


def test_the_rules_page_gives_the_odds_that_are_played():
    page = GAME.rules_page.read_text("utf-8").replace("over 99%", "99%")
    for target in range(3, 10):
        row = " | ".join(english(percent(odds_within(target, dice))) for dice in range(2, 6))
        assert f"| {target} | {row} |" in page


def test_an_action_warns_of_the_earlier_ones_that_it_forfeits():
    table = table_of()
    meet(table, "bors", "royal-summons", "compass")
    about = english(offer_of(table, TakeItem("compass")).about)
    assert about.endswith("too late to meet anyone. Then it is too late to accept a task.")
