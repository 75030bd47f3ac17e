"""The tasks' targets and spaces are tuned, so they are read from the data, or set."""

from dataclasses import replace

import pytest

from app.games.star_shield.data import tasks as cards
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.scaling import ByHeroes
from app.games.star_shield.data.tasks import DELIVERIES, Task
from app.games.star_shield.data.things import Thing
from app.games.star_shield.rules.merchants import BuyArticle
from app.games.star_shield.rules.movement import Lead
from app.games.star_shield.rules.moving_allies import SendAllies
from app.games.star_shield.rules.picking_up import DropLog, PickUp
from app.games.star_shield.rules.tasks import Deliver
from app.games.star_shield.rules.trade import AnswerDeal
from app.games.star_shield.state import FogToken
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    add_threat,
    add_wolves,
    arrange,
    bare_board,
    end_the_day,
    fight,
    held,
    item,
    lay,
    lead,
    new_game,
    pick_up,
    propose,
    spaces_of,
    sunrise,
    values,
    walk,
    walk_by,
)


def log(length):
    return item("log", length)


def dealt(task, heroes=2):
    """A new game, and the faces of the dice that set its task up, then of the rest."""
    table = new_game(*KINDS[:heroes], task=task, opening="1", wolves="early")
    return table, [roll.index + 1 for roll in table.last.rolls]


@pytest.mark.parametrize(
    ("task", "needed", "things"),
    [
        ("castle-gate", 4, [log(1), log(2), log(3)]),
        ("supplies", 3, [item("herb", 4), item("mushroom", 1), item("mushroom", 2)]),
        ("reports", 25, [item("parchment", 7), item("parchment", 10), item("parchment", 8)]),
    ],
)
def test_ss68_ss69_ss72_ss73_deliveries_are_free_on_0_and_add_up(monkeypatch, task, needed, things):
    delivery = replace(DELIVERIES[Task(task)], needed=ByHeroes(needed, 99, 99))
    monkeypatch.setitem(DELIVERIES, Task(task), delivery)
    table = bare_board(task=task)
    arrange(table.ben, *things, strength=9)
    assert not table.offered(Deliver)
    table.ben.space = 0
    progress = []
    for thing in things:
        table.do(Deliver(BEN, thing))
        progress.append(table.state.legend.task_done)
    assert progress == [False, False, True]
    assert (table.ben.items, table.state.ground, table.each("hour")) == ([], [], [0, 0])
    sunrise(table)
    assert table.state.legend.task_done


def test_ss68_only_what_the_task_asks_for_is_delivered():
    table = bare_board(task="reports")
    arrange(table.ann, item("mushroom", 2), item("parchment", 7), space=0)
    assert table.offered(Deliver) == [Deliver(ANN, item("parchment", 7))]


@pytest.mark.parametrize("task", ["fever", "prince-thorald"])
def test_ss68_ss79_task_pieces_share_a_space_with_creatures_fire_threats_and_wolves(task):
    table = bare_board(task=task)
    state = table.state
    state.witch = state.prince = 13
    lay(table, 13, "parchment", "mushroom", log(2))
    add_threat(table, "fire-spirit", space=13)
    add_wolves(table, 16, hour=1)
    add_creature(table, "gor", 16)
    walk(table, 2)
    sunrise(table, 1, 2, 6, 6)
    state = table.state
    assert (state.creatures[0].space, state.pack.wolves[0].space, state.fires[0]) == (13, 13, 13)
    assert (state.witch, state.prince, len(state.lying_on(13))) == (13, 13, 3)


def test_ss69_five_logs_lie_face_up_where_the_dice_put_them_several_on_a_space_if_need_be():
    table, faces = dealt("castle-gate")
    logs = [
        (each.item.value, each.space) for each in table.state.ground if each.item.thing == "log"
    ]
    spaces = [cards.LOG_TENS + face for face in faces[:5]]
    assert logs == list(zip(cards.LOG_LENGTHS, spaces, strict=True))
    assert len(set(spaces)) < 5


def test_ss69_logs_use_no_slot_and_fit_while_their_length_is_below_the_heros_strength():
    table = bare_board(task="castle-gate")
    arrange(table.ann, "brew", "brew", "brew", "bow", strength=5)
    lay(table, 14, *map(log, range(1, 6)))
    assert [step.item.value for step in table.offered(PickUp)] == [1, 2, 3, 4]
    pick_up(table, log(3))
    assert table.offered(PickUp) == [PickUp(ANN, log(1))]


def test_ss69_case18_a_log_that_no_longer_fits_is_dropped_for_anyone_whom_it_fits():
    table = bare_board(task="castle-gate")
    arrange(table.ann, log(3), space=16, strength=4)
    end_the_day(table, 33)
    assert (table.ann.strength, table.ann.items, table.state.lying_on(16)) == (3, [], [log(3)])
    arrange(table.ben, space=16, strength=4)
    assert table.offered(PickUp) == [PickUp(BEN, log(3))]


def test_ss69_a_hero_with_several_logs_picks_which_to_drop_after_a_collapse_in_battle():
    table = bare_board(task="castle-gate")
    arrange(table.ann, log(1), log(2), strength=4)
    add_creature(table, "troll", 14)
    fight(table, 1, 1, 1, 1, 2, 3)
    assert table.offered(DropLog) == [DropLog(ANN, log(1)), DropLog(ANN, log(2))]
    table.do(DropLog(ANN, log(1)))
    assert (table.ann.items, table.state.lying_on(14)) == ([log(2)], [log(1)])


def test_ss69_a_log_is_dropped_where_the_strength_is_lost_even_in_mid_move():
    table = bare_board(task="castle-gate")
    arrange(table.ann, log(2), space=26, strength=3, willpower=4)
    table.state.events_in_force = [21]
    walk(table, 21)
    assert (table.ann.space, spaces_of(table, "log")) == (21, [25])


def test_ss69_ss79_a_log_is_dropped_when_fire_brings_its_carrier_down():
    table = bare_board(task="castle-gate")
    add_threat(table, "fire-spirit")
    arrange(table.ann, log(2), space=17, strength=3, willpower=4)
    sunrise(table, 3, 4, 1, 1)
    assert (table.ann.items, spaces_of(table, "log")) == ([], [17])


@pytest.mark.parametrize(("strength", "fits"), [(3, False), (4, True)])
def test_ss69_a_log_is_handed_only_to_a_hero_whom_it_fits(strength, fits):
    table = bare_board(task="castle-gate")
    arrange(table.ann, log(3), strength=4)
    arrange(table.ben, space=14, strength=strength)
    propose(table, give=[log(3)])
    assert bool(table.offered(AnswerDeal)) == fits


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_ss70_the_fever_markers_depend_on_the_number_of_heroes(heroes):
    table, _ = dealt("fever", heroes)
    assert table.state.legend.fever == list(cards.FEVER_SPACES.of(heroes))


def test_ss70_the_witch_is_found_with_her_brew_and_cures_each_space_she_is_led_over():
    table = bare_board(task="fever")
    table.state.legend.fever, table.state.fog = [32, 28], [FogToken(32)]
    arrange(table.ann, space=16, gold=3)
    walk(table, 32, "witch")
    assert (held(table.ann), table.state.legend.fever) == (["brew"], [28])
    assert not table.state.legend.task_done
    table.state.active = ANN
    lead(table, Follower.WITCH, 38, 28, 72)
    assert (table.state.witch, table.state.legend.task_done) == (72, True)
    assert table.offered(BuyArticle) == [BuyArticle(ANN, Thing.BREW)]


def test_ss70_neither_a_hero_alone_nor_a_creature_removes_a_fever_marker():
    table = bare_board(task="fever")
    table.state.legend.fever = [28]
    add_creature(table, "gor", 29)
    walk_by(table, 18, 28)
    sunrise(table)
    assert table.state.legend.fever == [28]


def test_ss70_the_witch_is_led_only_in_the_fever_task():
    table = bare_board(task="reports")
    table.state.witch = 14
    assert not table.offered(Lead)


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_ss71_a_die_places_the_prince(heroes):
    table, faces = dealt("prince-thorald", heroes)
    assert table.state.prince == cards.PRINCE_TENS.of(heroes) + faces[0]


def test_ss71_the_prince_is_led_past_creatures_into_the_castle_and_then_leaves():
    table = bare_board(task="prince-thorald")
    table.state.prince = 14
    add_creature(table, "troll", 2)
    assert not table.offered(SendAllies)
    lead(table, Follower.PRINCE, 2, 0, 1)
    state = table.state
    assert (state.prince, state.legend.task_done, state.golden_shields) == (None, True, 3)


def test_ss71_the_prince_adds_no_strength():
    table = bare_board(task="prince-thorald")
    table.state.prince = 14
    add_creature(table, "gor", 14)
    fight(table, 1, 1, 1, 1, 2)
    assert values(table) == (2, 4)


def test_ss72_three_herbs_go_face_down_on_rolled_spaces():
    table, faces = dealt("supplies")
    rolled = [10 * faces[index] + faces[index + 1] for index in (0, 2, 4)]
    assert spaces_of(table, "herb") == sorted(rolled)
    assert all(lying.item.face_down for lying in table.state.ground)


def test_ss73_six_parchments_go_face_down_on_their_spaces():
    table, _ = dealt("reports")
    assert spaces_of(table, "parchment") == sorted(cards.PARCHMENT_SPACES)
    assert all(lying.item.face_down for lying in table.state.ground)
    assert Thing.PARCHMENT.token.faces == (7, 8, 10, 11, 14, 17)


def test_ss73_parchments_take_the_small_slots():
    table = bare_board(task="reports")
    lay(table, 14, *["parchment"] * 4)
    for value in (7, 17, 8):
        pick_up(table, "parchment", value)
    assert not table.offered(PickUp)


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_ss69_ss72_ss73_every_target_can_be_met_with_what_is_on_the_board(heroes):
    most = {Task.CASTLE_GATE: sum(cards.LOG_LENGTHS), Task.SUPPLIES: 6, Task.REPORTS: 67}
    assert all(0 < DELIVERIES[task].needed.of(heroes) <= most[task] for task in most)
