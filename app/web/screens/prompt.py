"""The prompt's text, and the countdown bar under it."""

from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup
from msgspec import Struct

from app.engine.drawing import Region
from app.engine.match import AnyMatch
from app.engine.offers import Prospect
from app.engine.seats import Seat
from app.rooms.play.clock import Clock
from app.text.languages import Language
from app.text.messages import Text
from app.web.render.regions import Regions
from app.web.render.text import Cast, text_html

TEMPLATE = "regions/prompt.html"


class ShownProspect(Struct, frozen=True):
    label: Markup
    odds: Fraction


class Question(Struct, frozen=True):
    title: Markup
    advice: Markup
    prospects: tuple[ShownProspect, ...]


class Waiting(Struct, frozen=True):
    awaited: Cast
    meanwhile: Markup
    spectating: bool


class Outcome(Struct, frozen=True):
    title: Text
    reason: Markup


class Countdown(Struct, frozen=True):
    key: str
    seconds: float
    left: float
    held: float
    """The bar stands still for this long, and then runs down in `left`."""
    is_pause: bool


def words(match: AnyMatch, seats: frozenset[Seat], cast: Cast, language: Language) -> Regions:
    prompt = match.prompt
    if prompt is None:
        assert match.result
        outcome = Outcome(match.result.title, text_html(match.result.reason, language, cast))
        return (Region("words", "outcome", outcome, template=TEMPLATE),)
    if seats.isdisjoint(match.waiting_for):
        return _waiting(match.waiting_for, prompt.waiting, cast, not seats, language)
    question = Question(
        text_html(prompt.title, language, cast),
        text_html(prompt.advice, language, cast),
        tuple(_shown_prospect(prospect, cast, language) for prospect in prompt.prospects),
    )
    return (Region("words", "question", question, template=TEMPLATE),)


def _shown_prospect(prospect: Prospect, cast: Cast, language: Language) -> ShownProspect:
    return ShownProspect(text_html(prospect.label, language, cast), prospect.odds)


@lru_cache(maxsize=256)
def _waiting(
    awaited: tuple[Seat, ...], meanwhile: Text, cast: Cast, spectating: bool, language: Language
) -> Regions:
    names = tuple(cast[seat] for seat in awaited)
    waiting = Waiting(names, text_html(meanwhile, language, cast), spectating)
    return (Region("words", "waiting", waiting, template=TEMPLATE),)


def countdown(clock: Clock | None, move: int) -> Regions:
    """The bar with the time that is left now. The browser animates it from there."""
    if clock is None:
        return _countdown_regions(None)
    wait, held = clock.wait, clock.seconds_held
    left = max(round(clock.seconds_left - held, 1), 0.1)
    added = round(clock.seconds_added, 1)
    key = f"{move}-{left}-{added}".replace(".", "")
    return _countdown_regions(
        Countdown(key, wait.seconds, left, round(held, 1), wait.paused_at is not None)
    )


@lru_cache(maxsize=64)
def _countdown_regions(shown: Countdown | None) -> Regions:
    return (Region("countdown", "countdown", shown, template=TEMPLATE),)
