"""A tutorial's table: the chapter's cards, and one beat's words and offer."""

from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from app.engine import tutoring
from app.engine.drawing import Region
from app.engine.match import Action, AnyMatch, Match
from app.engine.seats import Seat
from app.engine.stakes import Stake
from app.engine.tutoring import Exercise
from app.rooms.room import Room
from app.text.languages import Language
from app.text.messages import Text
from app.web.render.regions import Regions, ready_made
from app.web.render.text import Cast, text_html
from app.web.screens import controls
from app.web.screens.buttons import Look

TEMPLATE = "tutorial/regions.html"


class Opening(NamedTuple):
    game_id: str
    number: int
    chapters: int
    name: Text
    story: Markup
    goal: Markup
    first_move: str
    """The id that the card's button sends, if the first beat has no words to wait with."""


class Words(NamedTuple):
    says: Markup | None
    action_id: str
    done: int
    steps: int


class Victory(NamedTuple):
    game_id: str
    achieved: Markup
    next_id: str
    next_name: Text | None
    lobby: str


class _OneBeat(Match[Any, Any]):
    """The match as the controls see it: with no offer but the beat's."""

    def __init__(self, whole: AnyMatch, action: Action) -> None:
        super().__init__(whole.game, whole.position)
        self._whole, self._action = whole, action

    def actions_of(self, seats: frozenset[Seat]) -> list[Action]:
        action = self._action
        if action.offer.keeps is None:
            return [replace(action, offer=replace(action.offer, likeliest=True))]
        # Tapping the dice leads through the other rerolls to this one.
        return [each for each in self._whole.actions_of(seats) if each.offer.keeps is not None]

    def stakes(self, seats: frozenset[Seat]) -> Mapping[str, Stake]:
        return self._whole.stakes(seats)


def regions(room: Room, view: object, cast: Cast, language: Language) -> Regions:
    """All that the prompt, the controls and the ending are at a real table."""
    exercise, lobby = room.snapshot.exercise, room.roster.settings.waits_in
    blank = (ready_made(name, "") for name in ("words", "buttons", "chapter", "ending"))
    layers = [
        (*controls.NO_OFFERS, *blank, ready_made("spotlights", "", on_board=True)),
        (controls.aids_region(controls.Aids()),),
        (
            _region("lobby-call", "lobby_call", lobby),
            _region("way-out", "way_out", (room.game.id, lobby)),
        ),
    ]
    if exercise:
        layers += [_offer(exercise, view, cast, language), _beat(exercise, cast, language)]
    elif room.match and room.match.result:
        layers.append(_victory(room, cast, language))
    # A later region takes the place of an earlier one with its name.
    return tuple({region.name: region for region in chain(*layers)}.values())


def _region(name: str, macro: str, shows: Any, on_board: bool = False) -> Region:
    return Region(name, macro, shows, on_board, template=TEMPLATE)


def _offer(exercise: Exercise, view: object, cast: Cast, language: Language) -> Regions:
    if exercise.beat.says is None:
        return ()
    if exercise.action is None:
        return (_region("buttons", "go_on", exercise.action_id),)
    match, seats = _OneBeat(exercise.match, exercise.action), frozenset({exercise.beat.seat})
    return (
        *controls.Controls(seats).regions(match, view, Look(cast, language), may_suggest=False),
        controls.aids_region(controls.Aids(listing=True)),
    )


def _beat(exercise: Exercise, cast: Cast, language: Language) -> Regions:
    beat, beats, match = exercise.beat, exercise.chapter.beats, exercise.match
    words = Words(
        None if beat.says is None else text_html(beat.says, language, cast),
        exercise.action_id,
        done=sum(each.says is not None for each in beats[: match.move]),
        steps=sum(each.says is not None for each in beats),
    )
    return (
        _region("words", "words", words),
        _region("spotlights", "spotlights", beat.shows, on_board=True),
        _region("chapter", "opening", None if match.move else _opening(exercise, cast, language)),
    )


def _opening(exercise: Exercise, cast: Cast, language: Language) -> Opening:
    game, chapter = exercise.match.game, exercise.chapter
    return Opening(
        game.id,
        game.tutorial.index(chapter) + 1,
        len(game.tutorial),
        chapter.name,
        text_html(chapter.story, language, cast),
        text_html(chapter.goal, language, cast),
        exercise.action_id if exercise.beat.says is None else "",
    )


def _victory(room: Room, cast: Cast, language: Language) -> Regions:
    game, settings = room.game, room.roster.settings
    chapter = tutoring.chapter_called(game, settings.chapter)
    if chapter is None:
        return ()
    following = next(iter(game.tutorial[game.tutorial.index(chapter) + 1 :]), None)
    victory = Victory(
        game.id,
        text_html(chapter.victory, language, cast),
        following.id if following else "",
        following.name if following else None,
        settings.waits_in,
    )
    steps = sum(each.says is not None for each in chapter.beats)
    return (
        _region("words", "words", Words(None, "", steps, steps)),
        _region("ending", "victory", victory),
    )
