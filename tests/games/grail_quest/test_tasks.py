import pytest

from app.games.grail_quest.data.terms import MAGIC
from app.games.grail_quest.rules.rewards import GainCubes, Improve
from app.games.grail_quest.rules.tasks import AcceptTask, Deliver, DropTask
from tests.games.grail_quest.tables import (
    arrange,
    fill_bag,
    give,
    go,
    hero,
    meet,
    offered,
    pass_turn,
    stay,
    table_of,
)

# Where it leads, and the cubes, gold and improvements that it gives.
TASKS = [
    ("escort-the-monk", "I2", 2, 0, 0),
    ("temple-offering", "N5", 0, 3, 0),
    ("herbs-for-the-village", "I5", 0, 0, 1),
    ("letter-for-merlin", "G2", 3, 0, 0),
    ("fisher-kings-net", "L2", 0, 3, 0),
    ("royal-summons", "A7", 1, 2, 0),
    ("bread-for-the-hermit", "K5", 0, 0, 1),
    ("lantern-for-the-marsh", "O7", 2, 1, 0),
]


@pytest.mark.parametrize(("task", "space", "count", "gold", "improvements"), TASKS)
def test_gq57_gq58_each_task_gives_a_stone_and_its_reward(task, space, count, gold, improvements):
    table = table_of()
    meet(table, task)
    table.take_step(AcceptTask(task))
    assert (hero(table).tasks, table.state.face_up, table.state.active) == ([task], {}, 1)
    pass_turn(table)
    arrange(table, space=space, gold=0)
    stay(table)
    table.take_step(Deliver(task))
    if count:
        table.take_step(GainCubes(count, MAGIC))
    if improvements:
        table.take_step(Improve(MAGIC))
    ann = hero(table)
    assert (ann.cubes[MAGIC], ann.gold, ann.improvements[MAGIC]) == (count, gold, improvements)
    assert (ann.stones, ann.tasks, table.state.removed[-1], table.state.active) == (1, [], task, 1)


def test_gq57_a_hero_with_four_tasks_must_drop_one_to_accept_another():
    four = [task for task, *_ in TASKS[:4]]
    table = table_of()
    give(table, tasks=four)
    meet(table, "royal-summons")
    assert [step.dropping for step in offered(table, AcceptTask)] == four
    table.take_step(AcceptTask("royal-summons", dropping=four[0]))
    assert hero(table).tasks == [*four[1:], "royal-summons"]
    assert table.state.face_up == {"B6": [four[0]]}


def test_gq53_a_dropped_task_stays_on_the_space_face_up():
    table = table_of()
    give(table, tasks=["temple-offering"])
    table.take_step(DropTask("temple-offering"))
    assert (hero(table).tasks, table.state.face_up) == ([], {"A7": ["temple-offering"]})


def test_gq32_gq58_a_task_that_lies_at_its_destination_is_accepted_and_delivered_in_one_turn():
    table = table_of()
    meet(table, "temple-offering", space="N5")
    table.take_step(AcceptTask("temple-offering"))
    table.take_step(Deliver("temple-offering"))
    assert (hero(table).gold, hero(table).stones) == (4, 1)


def test_gq33_gq58_gq60_case20_a_delivery_at_the_temple_draws_and_heals_nothing():
    table = table_of("morgaine bard")
    arrange(table, space="N6", health=2)
    give(table, tasks=["temple-offering"])
    fill_bag(table, "boat")
    go(table, "N5")
    table.take_step(Deliver("temple-offering"), "boat")
    assert (hero(table).gold, hero(table).stones, hero(table).health) == (5, 1, 2)
    assert (table.state.face_up, table.state.active) == ({"L4": ["boat"]}, 1)
