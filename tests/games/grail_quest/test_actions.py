import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.clues import TryForClue
from app.games.grail_quest.rules.companions import Recruit
from app.games.grail_quest.rules.encounters import SolveRiddle, TakeLesson
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.grail import Search
from app.games.grail_quest.rules.items import TakeItem
from app.games.grail_quest.rules.tasks import AcceptTask, Deliver
from app.games.grail_quest.rules.turn import EndTurn
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    arrange,
    attack,
    fill_bag,
    give,
    held,
    hero,
    meet,
    offered,
    pass_turn,
    stay,
    table_of,
)

IN_ORDER = [
    Recruit("bors"),
    AcceptTask("royal-summons"),
    Deliver("temple-offering"),
    TakeItem("compass"),
    Search(),
]


def busy_temple(*more):
    table = table_of(site="N5")
    give(table, tasks=["temple-offering"], book=FULL_BOOK)
    meet(table, "bors", "royal-summons", "compass", *more, space="N5")
    return table


def still_open(table):
    return [offer.step for offer in table.offers() if offer.step in IN_ORDER]


def test_gq4_the_active_player_chooses_and_a_choice_of_one_is_not_asked():
    table = table_of()
    meet(table, "gawain")
    assert (table.waiting_for, table.offers(1)) == ((0,), [])
    table.take_step(Recruit("gawain"))
    assert (hero(table).companions[0].skill, table.waiting_for) == (MELEE, (1,))


def test_gq32_the_fight_comes_first_and_cannot_be_skipped():
    table = busy_temple("wolves")
    assert {type(offer.step) for offer in table.offers()} == {Attack}
    attack(table, MELEE, 1, 1)
    assert still_open(table) == IN_ORDER


def test_gq32_every_action_can_be_taken_in_its_order():
    table = busy_temple()
    for step in IN_ORDER:
        table.take_step(step)
    assert (table.state.face_up, hero(table).stones, table.state.turn.proven) == ({}, 1, [])


@pytest.mark.parametrize("index", range(4))
def test_gq32_an_action_forfeits_those_before_it(index):
    table = busy_temple()
    table.take_step(IN_ORDER[index])
    assert still_open(table) == IN_ORDER[index + 1 :]


def test_gq32_all_actions_but_the_fight_may_be_left():
    table = busy_temple()
    table.take_step(EndTurn())
    assert (table.state.active, len(table.state.lying_at("N5"))) == (1, 3)


def test_gq32_one_green_counter_is_used_in_a_turn():
    table = busy_temple("gawain", "mirabar")
    assert (len(offered(table, Recruit)), len(offered(table, TakeLesson))) == (2, 1)
    table.take_step(Recruit("bors"))
    assert offered(table, Recruit) + offered(table, TakeLesson) == []


def test_gq32_one_task_is_accepted_in_a_turn():
    table = busy_temple("escort-the-monk")
    table.take_step(AcceptTask("royal-summons"))
    assert (offered(table, AcceptTask), table.state.active) == ([], 0)


def test_gq32_treasures_come_in_any_number_and_order_but_each_clue_is_tried_once():
    table = table_of()
    meet(table, "compass", "armband", "clue-01", "clue-02")
    table.take_step(TakeItem("compass"))
    table.take_step(TryForClue("clue-01", Approach(MAGIC)), 6, 6)
    table.take_step(TakeItem("armband"))
    assert {step.clue for step in offered(table, TryForClue)} == {"clue-02"}
    assert held(hero(table).items) == ["compass", "armband"]


def test_gq32_an_enemy_drawn_onto_the_heros_space_waits_for_the_next_turn():
    table = table_of()
    fill_bag(table, "green-knight")
    meet(table, "compass", space="J7")
    table.take_step(TakeItem("compass"), "green-knight")
    assert (table.state.face_up, table.state.active) == ({"J7": ["green-knight"]}, 1)
    pass_turn(table)
    stay(table)
    assert len(offered(table, Attack)) == 2


def test_gq32_an_encounter_drawn_onto_the_heros_space_waits_for_the_next_turn():
    table = table_of()
    arrange(table, stones=1)
    fill_bag(table, "riddle-1")
    meet(table, "wolves", space="C7")
    attack(table, MELEE, 1, 1, "riddle-1")
    assert table.state.active == 1
    pass_turn(table)
    stay(table)
    assert offered(table, SolveRiddle) == [SolveRiddle("riddle-1")]
