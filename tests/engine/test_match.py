from dataclasses import replace

import pytest

from app.engine.autoplay import DeadEnd, as_the_bot, play_on
from app.engine.chance import fall
from app.engine.match import Match
from app.engine.position import UnreadablePosition
from tests.support.table import Table
from tests.support.text import english
from tests.support.toy import TOY, with_pause


@pytest.fixture
def table():
    return Table(TOY, seats=3)


def id_of(table, seat, label):
    return table.actions(seat)[label].id


def test_an_id_works_once_even_if_the_same_offer_comes_again(table):
    knock = id_of(table, 0, "Knock")
    table.take("Knock", seat=0)
    assert knock not in table.match.actions
    assert "Knock" in table.actions(0)


def test_two_seats_answering_together_both_count(table):
    votes = [id_of(table, seat, "Vote") for seat in range(3)]
    for vote in votes:
        table.act(table.match.actions[vote])
    assert table.state.rounds == 1


def test_an_old_id_does_not_answer_a_later_question(table):
    first_round = id_of(table, 0, "Vote")
    for seat in range(3):
        table.take("Vote", seat=seat)
    assert "Vote" in table.actions(0)
    assert first_round not in table.match.actions


def test_ids_survive_saving(table):
    table.take("Vote", seat=0)
    assert list(Match.load(TOY, table.match.saved, 1).actions) == list(table.match.actions)


def test_a_side_offer_leaves_the_decision_pending(table):
    table.take("Knock", seat=1)
    assert (table.state.knocks, table.waiting_for) == (1, (0, 1, 2))


def test_a_rule_that_raises_leaves_the_match_as_it_was(table):
    with pytest.raises(ZeroDivisionError):
        table.take("Stumble", seat=0)
    assert table.state.knocks == 0


def test_a_whisper_reaches_only_its_seats(table):
    table.take("Peek", seat=1)
    assert table.told(1) == [f"Your card is {table.state.cards[1]}."]
    assert table.told(0, 2) == table.told() == []


def test_undo_goes_back_one_own_move_at_a_time_and_renews_every_id(table):
    start = table.match
    table.take("Knock", seat=0)
    knocked = table.last
    table.take("Vote", seat=0)
    others = id_of(table, 1, "Vote")

    once = table.match.take_back(knocked.after, table.last.log)
    assert (once.after.move, once.restores) == (3, 1)
    assert once.after.position.state == knocked.after.position.state
    assert others not in once.after.actions
    assert english(once.log[-1].spelt_out) == "Taken back: A vote is cast."

    twice = once.after.take_back(start, knocked.log).after
    assert twice.position.state == start.position.state
    assert twice.undo_id(frozenset({0})) is None


def test_undo_closes_when_something_is_revealed(table):
    table.take("Knock", seat=0)
    assert table.match.undo_id(frozenset({0}))
    table.take("Peek", seat=0)
    assert table.match.undo_id(frozenset({0})) is None


def test_undo_closes_for_good_when_someone_else_acts(table):
    table.take("Knock", seat=0)
    before = table.match
    table.take("Knock", seat=1)
    assert table.match.undo_id(frozenset({0})) is None
    assert table.match.take_back(before, ()).after.undo_id(frozenset({0, 1})) is None


def test_a_pause_ends_by_a_move_of_no_seat():
    table = Table(with_pause(4))
    table.take("Vote", seat=0)
    table.take("Vote", seat=1)
    assert table.match.pause.seconds == 4
    expiry = table.match.expire()
    assert (expiry.seat, expiry.after.position.state.rounds) == (None, 1)


def test_rolls_can_be_checked_from_the_seed_alone():
    rolls = Match.start(TOY, 3, {}, "a seed").rolls
    assert [(roll.counter, roll.sides) for roll in rolls] == [(0, 3), (1, 2), (2, 1)]
    assert all(roll.index == fall("a seed", roll.counter, roll.sides) for roll in rolls)


def test_a_game_in_which_nobody_acts_is_a_dead_end():
    match = Match.start(replace(TOY, bot=lambda *_: None), 2, {}, "1").after
    with pytest.raises(DeadEnd):
        list(play_on(match, as_the_bot, 1, 10))


def test_an_older_format_is_upgraded_on_reading(table):
    def count_knocks_from_ten(position):
        position["state"]["knocks"] += 10

    newer = replace(TOY, upgrades=(count_knocks_from_ten,))
    assert Match.load(newer, table.match.saved, 1).position.state.knocks == 10
    assert Match.load(newer, table.match.saved, 2).position.state.knocks == 0


def test_a_newer_format_is_refused(table):
    with pytest.raises(UnreadablePosition, match="format 2"):
        Match.load(TOY, table.match.saved, 2)
