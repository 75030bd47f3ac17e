"""What must hold in every position, and the costlier checks that are made now and then."""

import logging
import random
from collections.abc import Iterator
from contextlib import contextmanager

from app.engine.log import decode_log
from app.engine.match import AnyMatch
from app.rooms.people.seating import seats_of
from app.rooms.room import Room
from app.storage.records import StoredMove
from app.web.languages import CODES, language_for
from app.web.render.live_page import LivePage
from app.web.routes.api_models import room_document
from app.web.screens import board_description, people
from app.web.visitors import Site, Visitor

_kinds_seen: set[tuple[type, type]] = set()


def visitor(person: str | None, language: str) -> Visitor:
    return Visitor(person, Site("https://example.org"), language)


def check_way_on(match: AnyMatch) -> None:
    assert match.result or match.waiting_for or match.pause, "Nobody is awaited"
    with_offers = {action.offer.seat for action in match.actions.values()}
    assert with_offers.issuperset(match.waiting_for), "An awaited seat has no offer"
    assert not (match.result and with_offers), "A finished game has offers"


def word(match: AnyMatch, move: StoredMove, rng: random.Random) -> None:
    """The move's lines, from their stored form, and the offers that follow it."""
    language = language_for(rng.choice(CODES), match.game)
    names = ["Someone"] * match.position.seats
    for entry in decode_log(move.log):
        language.plain(entry.message, names)
    for action in match.actions.values():
        language.plain(action.offer.label, names)


def is_novel(match: AnyMatch) -> bool:
    """Whether it has a kind of offer that this process has not seen at this kind of decision."""
    kinds = {(type(match.decision), type(each.offer.step)) for each in match.actions.values()}
    known = len(_kinds_seen)
    _kinds_seen.update(kinds)
    return len(_kinds_seen) > known


def draw(room: Room, rng: random.Random) -> None:
    """The page, the board in words and the API's document, for one viewer: mostly one who acts."""
    assert room.match
    awaited = [room.roster.players[seat] for seat in room.match.waiting_for]
    viewers = awaited if awaited and rng.random() < 0.7 else room.roster.members
    person, code = rng.choice(viewers).person, rng.choice(CODES)
    seats, language = seats_of(room.roster, person), language_for(code, room.game)
    LivePage(room, visitor(person, code)).content()
    board_description.html(room.match, seats, people.cast_of(room), language)
    room_document(room, seats, language).model_dump_json()


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextmanager
def no_logged_errors() -> Iterator[None]:
    """A room plays on after some faults, such as one in a standing order, and only logs them."""
    errors, logger = _Errors(), logging.getLogger("app")
    logger.addHandler(errors)
    try:
        yield
    finally:
        logger.removeHandler(errors)
    for record in errors.records:
        cause = record.exc_info[1] if record.exc_info else None
        raise AssertionError(record.getMessage()) from cause
