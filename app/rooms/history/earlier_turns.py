"""The points of a running game that a table may go back to."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.log import visible
from app.engine.match import Match
from app.engine.seats import Seat
from app.rooms import background
from app.rooms.history import story
from app.rooms.retries import refuse_if_database_fails, refuse_if_unreadable
from app.rooms.room import Room
from app.storage import queries
from app.storage.records import StoredMove
from app.text.messages import Text, with_names

MOST_LISTED = 30


class EarlierTurn(NamedTuple):
    after_move: int
    first_line: Text
    """The first public line of the story after that move, with the players' names filled in."""


def of(room: Room) -> list[EarlierTurn]:
    """Latest first: each point at which another seat began to act, or each move of a solo game.

    What was undone, or left behind by going back, is not among them.
    """
    moves = [move for move in story.standing(reversed(room.story)) if move.number]
    solo = len({move.seat for move in room.story} - {None}) == 1
    turns: list[EarlierTurn] = []
    seat: Seat | None = None
    start: int | None = None
    for move in moves:
        if move.seat is not None and (solo or move.seat != seat):
            seat = move.seat
            # A turn without a public line is joined to the next turn that has one.
            if start is None:
                start = move.number - 1
        lines = [entry for entry in visible(move.entries, frozenset()) if not entry.lesson]
        if start is not None and lines and not move.is_rewind:
            names = [player.label for player in room.roster.players_at(move.number)]
            turns.append(EarlierTurn(start, with_names(lines[0].message, names)))
            start = None
    return turns[::-1][:MOST_LISTED]


async def game_times(room: Room, turns: Sequence[EarlierTurn]) -> list[Text | None]:
    """The turn, round or day of each. None in a game that counts none."""
    with refuse_if_database_fails(), refuse_if_unreadable(room.id):
        moves = await room.store.read(queries.moves, room.id, [turn.after_move for turn in turns])
        return await background.run(lambda: [_game_time(room, move) for move in moves])


def _game_time(room: Room, move: StoredMove) -> Text | None:
    match = Match.load(room.game, move.position, move.format)
    if room.game.when is None or match.decision is None:
        return None
    return with_names(room.game.when(match.position.state, match.decision), room.roster.names)
