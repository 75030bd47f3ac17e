from app.engine.log import Entry, Showcase, encode_log
from app.rooms.history.recap import sum_up
from app.storage.records import Member, Roster, StoredLog
from app.text.languages import ENGLISH
from app.text.messages import Player, Term, say
from tests.support.text import NAMES

ROSTER = Roster("room", "toy", {}, tuple(Member(n, name, seat=n) for n, name in enumerate(NAMES)))


def move(number, seat, *entries, restores=None):
    return StoredLog(number, encode_log(entries), seat, restores)


def line(text, **more):
    return Entry(say(text), **more)


def summed(*moves, reader=0):
    recap = sum_up(ROSTER, moves[::-1], frozenset({reader}), cut_short=False)
    return {player.seat: moves for player, moves in recap.move_counts}, [
        line.plain(ENGLISH) for line in recap.lines
    ]


def test_cards_and_what_was_done_to_the_reader_outlast_later_lines():
    card = line("A dragon!", cues=(Showcase(Term(say("Dragon")), say("It is hungry.")),))
    theft = Entry(say("Ben robs {player}.", player=Player(0)))
    walks = [move(number, 2, line(f"Walk {number}.")) for number in range(3, 9)]
    assert summed(move(1, 1, card), move(2, 1, theft), *walks) == (
        {2: 6, 1: 2},
        ["A dragon!", "Ben robs Ann.", "Walk 6.", "Walk 7.", "Walk 8."],
    )


def test_a_whisper_is_told_and_counted_only_for_its_audience():
    moves = move(1, 1, line("Secret.", audience=(1,))), move(2, 2, line("Open."))
    assert summed(*moves) == ({2: 1}, ["Open."])
    assert summed(*moves, reader=1) == ({1: 1, 2: 1}, ["Secret.", "Open."])


def test_moves_that_were_taken_back_and_lessons_are_left_out():
    assert summed(
        move(1, 1, line("Kept."), line("A tip.", lesson=True)),
        move(2, 1, line("A slip.")),
        move(3, 1, line("Another slip.")),
        move(4, 1, line("Undone."), restores=2),
        move(5, 1, line("Undone."), restores=1),
        move(6, None, line("Time passes.")),
    ) == ({1: 1}, ["Kept.", "Time passes."])
