"""The board in words."""

from collections import defaultdict
from collections.abc import Iterator

from app.engine.board_description import BoardDescription, Exit, Piece, Place
from app.games.star_shield.data import board
from app.games.star_shield.data.board import Space
from app.games.star_shield.display import landmarks, layout, pieces, preview, quest
from app.games.star_shield.display.scenery import DEFEATED, SCENERY
from app.games.star_shield.view import View
from app.text.messages import Text, commas, noun, plural, say, sentences

SPACES_IN_AN_AREA = 20
_WELLS = {
    "full": noun("a well that is full"),
    "empty": noun("a well that is empty"),
    "dry": noun("a well that is dry"),
}


def describe(view: View) -> BoardDescription:
    fixtures, ways = _fixtures(view), board.neighbours(view.broken_bridges)
    places = {
        str(space): Place(
            board.place(space).name,
            _area(space),
            explanation,
            tuple(_exit(space, other) for other in ways.get(space, ())),
            tuple(fixtures[space]),
        )
        for space, explanation in sorted(SCENERY.explanations.items())
    }
    seats = {hero.piece: hero.seat for hero in view.heroes}
    standing = (
        Piece(_named(piece), str(piece.space), seats.get(piece.name))
        for group in pieces.on_the_map(view, pieces.heroes(view)).values()
        for piece in group
        if piece.space != DEFEATED
    )
    return BoardDescription(places, tuple(standing), tuple(_notes(view)))


def _area(space: Space) -> Text:
    first = space - space % SPACES_IN_AN_AREA
    last = min(first + SPACES_IN_AN_AREA - 1, max(SCENERY.explanations))
    return say("Spaces {first} to {last}", first=first, last=last)


def _exit(space: Space, other: Space) -> Exit:
    bridged = (space, other) in board.BRIDGES or (other, space) in board.BRIDGES
    return Exit(str(other), say("over the bridge") if bridged else None)


def _named(piece: layout.Piece) -> Text:
    """A bare number on a figure's rim is its strength."""
    name = piece.look.name
    if piece.tag is None:
        return name
    if isinstance(piece.tag, int) and "token" not in piece.style:
        return say("{piece} (strength {strength})", piece=name, strength=piece.tag)
    return say("{piece} ({tag})", piece=name, tag=piece.tag)


def _fixtures(view: View) -> defaultdict[Space, list[Text]]:
    fixtures: defaultdict[Space, list[Text]] = defaultdict(list)
    for mist in landmarks.fog(view):
        fog = noun("fog that hides {find}", find=mist.face.name) if mist.face else noun("fog")
        fixtures[mist.space].append(fog)
    for well in landmarks.wells(view):
        fixtures[well.space].append(_WELLS[well.water])
    for flag in quest.flags(view):
        fixtures[flag.space].append(noun("a flag of your task"))
    if view.creatures_beaten:
        fixtures[DEFEATED].append(
            plural("{n} beaten creature", "{n} beaten creatures", view.creatures_beaten)
        )
    return fixtures


def _notes(view: View) -> Iterator[Text]:
    yield plural(
        "The castle has {n} free golden shield.",
        "The castle has {n} free golden shields.",
        view.free_shields,
    )
    for one, other in board.BRIDGES[: view.broken_bridges]:
        yield say("The bridge between {one} and {other} is destroyed.", one=one, other=other)
    if flags := quest.flags(view):
        spaces = commas(flag.space for flag in flags)
        yield sentences(flags[0].aim, say("Its flags are on {spaces}.", spaces=spaces))
    forecast = preview.coming_sunrise(view)
    for look, route in preview.moving(view, forecast):
        yield say(
            "At sunrise, the {mover} on {start} goes to {space}.",
            mover=look.name,
            start=route[0],
            space=board.place(route[-1]).name,
        )
    yield preview.note(view, forecast).words
