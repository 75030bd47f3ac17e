"""The board in words."""

from collections.abc import Iterator

from app.engine.board_description import Account, Exit, Piece, Place
from app.games.grail_quest.data.board import PASSAGE_TARGETS, WIDTH, Way, place
from app.games.grail_quest.data.counters import COUNTERS, TASKS
from app.games.grail_quest.data.heroes import ROLE_BY_ID
from app.games.grail_quest.data.types import Back
from app.games.grail_quest.display.scenery.tiles import DRAWN_TILES
from app.games.grail_quest.queries import land
from app.games.grail_quest.view import View

_COVERED = {Back.PA: "a covered counter", Back.SITE: "a covered site"}
_HOW = {Way.ROAD: "", Way.LAKE: "across the lake"} | {
    way: f"by a {way} secret passage" for way in PASSAGE_TARGETS
}


def describe(view: View) -> Account:
    ways = land.ways(view)
    places = {
        space.id: Place(
            place(space.id).name,
            _area(cell, letter),
            space.explanation,
            tuple(Exit(other, _HOW[way]) for other, way in ways[space.id].items()),
            tuple(_things(view, space.id)),
        )
        for cell, letter in enumerate(view.grid)
        if letter
        for space in DRAWN_TILES[letter].spaces
    }
    pieces = tuple(piece for piece in _pieces(view) if piece.place in places)
    unexplored = f"Tiles still unexplored: {view.grid.count(None)} of {len(view.grid)}."
    notes = [unexplored, f"Counters left in the bag: {view.bag}."]
    notes += (f"Waiting beside the map: {COUNTERS[it].term.name}." for it in view.waiting)
    return Account(places, pieces, tuple(notes))


def _area(cell: int, letter: str) -> str:
    row, column = divmod(cell, WIDTH)
    return f"{DRAWN_TILES[letter].tile.name}, row {row + 1}, column {column + 1}"


def _pieces(view: View) -> Iterator[Piece]:
    for hero in view.heroes:
        name = ROLE_BY_ID[hero.role].name
        if hero.passage_to:
            name += f", stuck in the secret passage to {place(hero.passage_to).name}"
        yield Piece(name, hero.space, hero.seat)
    if view.site:
        yield Piece("the Grail", view.site)
    for hero in view.heroes:
        name = ROLE_BY_ID[hero.role].name
        yield Piece(f"{name}'s house", hero.house)
        for task in hero.tasks:
            if destination := TASKS[task].destination:
                yield Piece(f"the end of {name}'s task, {COUNTERS[task].name}", destination)
    for space in sorted(view.face_up):
        for counter in view.lying_at(space):
            yield Piece(f"{COUNTERS[counter].name} ({COUNTERS[counter].kind})", space)


def _things(view: View, space: str) -> Iterator[str]:
    yield from (_COVERED[back] for back in view.covered.get(space, ()))
    for side, _ in land.frontier(view, space):
        yield f"a way {side} into unexplored land"
