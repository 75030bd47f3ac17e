"""Turning an uploaded game file into a roster and moves. Nothing in the file is trusted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from app.engine.options import BadSetup
from app.engine.roles import roles_called
from app.games import GAMES
from app.rooms.credentials import new_room_id
from app.rooms.history import dice_audit, game_file, story
from app.rooms.history.game_file import FileMove, Header, damaged, needs_newer_version
from app.rooms.people import seating
from app.rooms.people.table_settings import with_settings
from app.rooms.refusals import Invalid
from app.rooms.text_input import clean_name
from app.storage.records import FormerPlayer, Roster, Status, StoredMove
from app.text.errors import quoted
from app.text.messages import plural, say, sentences

LARGEST_MOVE_KB = 128


def roster_of(header: Header) -> Roster:
    """For a new, finished room."""
    if header.game not in GAMES:
        raise needs_newer_version(say("this one has no game {game}", game=quoted(header.game)))
    game = GAMES[header.game]
    try:
        options = game.check_setup(len(header.players), header.options)
        if game.roles or any(player.role is not None for player in header.players):
            roles_called(game.roles, [player.role or "" for player in header.players])
        roster = Roster(new_room_id(), game.id, options, (), status=Status.FINISHED)
        for seat, player in enumerate(header.players):
            roster = seating.add_member(
                roster, player.name, seat=seat, bot=player.bot, role=player.role
            )
            if player.namesake != 1:
                named = replace(roster.members[-1], namesake=_namesake(player.namesake))
                roster = seating.with_members(roster, named)
        return with_settings(roster, former_players=_former_players(header))
    except (BadSetup, Invalid) as error:
        unfit = say("This game file's players or options do not fit.")
        raise Invalid(sentences(unfit, error.message)) from error


def moves_of(file: IO[bytes], header: Header, roster: Roster) -> Iterator[StoredMove]:
    """Each is checked as it is read, with its dice."""
    try:
        for move in dice_audit.checked(header, game_file.read_moves(file)):
            _check_move(move, roster)
            yield move.stored()
    except dice_audit.Fault as fault:
        raise damaged(fault.message) from fault


def _former_players(header: Header) -> tuple[FormerPlayer, ...]:
    formers = header.former_players
    if len(formers) > story.MOST_FORMER_PLAYERS:
        raise Invalid(
            plural(
                "It has more than {n} former player.",
                "It has more than {n} former players.",
                story.MOST_FORMER_PLAYERS,
            )
        )
    if any(former.seat not in range(len(header.players)) for former in formers):
        raise Invalid(say("A former player held a seat that nobody has."))
    cleaned = [
        replace(former, name=clean_name(former.name), namesake=_namesake(former.namesake))
        for former in formers
    ]
    return tuple(sorted(cleaned, key=lambda former: former.last_move))


def _namesake(number: int) -> int:
    if not 1 <= number <= seating.MOST_MEMBERS:
        raise Invalid(say("A namesake is a number from 1 to {most}.", most=seating.MOST_MEMBERS))
    return number


def _check_move(move: FileMove, roster: Roster) -> None:
    number = move.number
    if move.format > GAMES[roster.game].codec.format:
        raise needs_newer_version(
            say("move {move} is saved in format {format}", move=number, format=quoted(move.format))
        )
    if move.seat is not None and move.seat >= len(roster.players):
        raise damaged(say("move {move} is made by a seat that nobody has", move=number))
    if move.restores is not None and move.restores >= number:
        raise damaged(say("move {move} goes back to a move that is not before it", move=number))
    if len(move.log) + len(move.position) > LARGEST_MOVE_KB * 1024:
        raise damaged(
            say("move {move} is larger than {size} KB", move=number, size=LARGEST_MOVE_KB)
        )
