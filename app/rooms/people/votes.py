"""Proposals, which pass when every person playing agrees."""

from dataclasses import replace
from typing import NamedTuple

from app.engine.log import visible
from app.engine.seats import Seat
from app.rooms.history import story
from app.rooms.people.handover import require_play
from app.rooms.people.table_settings import Announced, name_of, people_playing, with_settings
from app.rooms.refusals import Invalid, NotAllowed, NotNow
from app.rooms.room import Room
from app.storage.records import Member, Motion, Proposal, Roster
from app.text.languages import ENGLISH

MOST_TURNS_LISTED = 30


class EarlierTurn(NamedTuple):
    after_move: int
    first_line: str
    """What everyone saw happen next."""


def earlier_turns(room: Room) -> list[EarlierTurn]:
    """Latest first: each point at which another seat began to act, or one seat alone acted.

    What was undone, or left behind by going back, is not among them.
    """
    moves = [told for told in story.standing(reversed(room.story)) if told.number]
    alone = len({told.seat for told in room.story} - {None}) == 1
    turns: list[EarlierTurn] = []
    seat: Seat | None = None
    began: int | None = None
    for told in moves:
        if told.seat is not None and (alone or told.seat != seat):
            # Moves that told the table nothing go with the next one that does.
            seat, began = told.seat, told.number - 1 if began is None else began
        lines = [entry for entry in visible(told.entries, frozenset()) if not entry.lesson]
        if began is not None and lines and not told.is_rewind:
            first_line = story.Line(lines[0], room.roster.players_at(told.number)).plain(ENGLISH)
            turns.append(EarlierTurn(began, first_line.removesuffix(".")))
            began = None
    return turns[: -MOST_TURNS_LISTED - 1 : -1]


def wording(proposal: Proposal) -> str:
    return {
        Motion.REWIND: f"go back to before “{proposal.first_line}”",
        Motion.GIVE_UP: "give up this game",
        Motion.RESTART: "start this game afresh",
    }[proposal.motion]


def undecided(roster: Roster) -> list[Member]:
    agreed = roster.settings.proposal.agreed if roster.settings.proposal else ()
    return [player for player in people_playing(roster) if player.number not in agreed]


def propose(room: Room, browser: str, motion: Motion, after_move: int | None) -> Announced:
    roster = room.roster
    require_play(roster)
    if roster.settings.proposal:
        raise NotNow("Another proposal is open. Settle that one first.")
    proposal = Proposal(roster.revision, motion, _voices(roster, browser))
    if motion is Motion.REWIND:
        turn = next((each for each in earlier_turns(room) if each.after_move == after_move), None)
        if turn is None:
            raise Invalid(f"Choose one of the last {MOST_TURNS_LISTED} turns to go back to.")
        proposal = replace(proposal, after_move=turn.after_move, first_line=turn.first_line)
    text = f"{name_of(roster, browser)} proposes to {wording(proposal)}."
    return Announced(with_settings(roster, proposal=proposal), text)


def vote(roster: Roster, browser: str, number: int, agrees: bool) -> Announced:
    require_play(roster)
    proposal, voices = roster.settings.proposal, _voices(roster, browser)
    if proposal is None or proposal.number != number:
        raise NotNow("That proposal is no longer open.")
    name = name_of(roster, browser)
    if not agrees:
        return Announced(with_settings(roster, proposal=None), f"{name} says no. The game goes on.")
    agreed = replace(proposal, agreed=tuple({*proposal.agreed, *voices}))
    return Announced(with_settings(roster, proposal=agreed), f"{name} agrees.")


def _voices(roster: Roster, browser: str) -> tuple[int, ...]:
    own = tuple(player.number for player in roster.players if player.browser_hash == browser)
    if not own:
        raise NotAllowed("Only someone with a seat has a say in that.")
    return own
