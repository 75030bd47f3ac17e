"""The board in words."""

from collections import defaultdict
from collections.abc import Iterator

from app.engine.board_description import Account, Exit, Piece, Place
from app.games.star_shield.data import board
from app.games.star_shield.data.board import Space
from app.games.star_shield.display import landmarks, layout, pieces, preview, quest
from app.games.star_shield.display.scenery import DEFEATED, SCENERY
from app.games.star_shield.view import View
from app.text.messages import counted

SPACES_IN_AN_AREA = 20


def describe(view: View) -> Account:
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
        for group in pieces.on_the_map(view).values()
        for piece in group
        if piece.look != pieces.BEATEN
    )
    return Account(places, tuple(standing), tuple(_notes(view)))


def _area(space: Space) -> str:
    first = space - space % SPACES_IN_AN_AREA
    return f"Spaces {first} to {min(first + SPACES_IN_AN_AREA - 1, max(SCENERY.explanations))}"


def _exit(space: Space, other: Space) -> Exit:
    bridged = (space, other) in board.BRIDGES or (other, space) in board.BRIDGES
    return Exit(str(other), "over the bridge" if bridged else "")


def _named(piece: layout.Piece) -> str:
    """A bare number on a figure's rim is its strength."""
    is_strength = piece.tag.isdigit() and "token" not in piece.style
    tag = f"strength {piece.tag}" if is_strength else piece.tag
    return f"{piece.look.name} ({tag})" if tag else piece.look.name


def _fixtures(view: View) -> defaultdict[Space, list[str]]:
    fixtures: defaultdict[Space, list[str]] = defaultdict(list)
    for mist in landmarks.fog(view):
        fixtures[mist.space].append(f"fog that hides {mist.face.name}" if mist.face else "fog")
    for well in landmarks.wells(view):
        fixtures[well.space].append(f"a well that is {well.water}")
    for flag in quest.flags(view):
        fixtures[flag.space].append("a flag of your task")
    if view.creatures_beaten:
        fixtures[DEFEATED].append(counted(view.creatures_beaten, "beaten creature"))
    return fixtures


def _notes(view: View) -> Iterator[str]:
    yield f"The castle has {counted(view.free_shields, 'free golden shield')}."
    for one, other in board.BRIDGES[: view.broken_bridges]:
        yield f"The bridge between {one} and {other} is destroyed."
    if flags := quest.flags(view):
        yield f"{flags[0].aim} Its flags are on {', '.join(str(flag.space) for flag in flags)}."
    forecast = preview.coming_sunrise(view)
    for look, route in preview.moving(view, forecast):
        yield f"At sunrise, the {look.name} on {route[0]} goes to {board.place(route[-1]).name}."
    yield preview.note(view, forecast).words
