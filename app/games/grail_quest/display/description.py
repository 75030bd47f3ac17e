"""The board in words."""

from collections.abc import Iterator

from app.engine.board_description import BoardDescription, Exit, Piece, Place
from app.games.grail_quest.data.board import WIDTH, Way, place
from app.games.grail_quest.data.counters import COUNTERS, TASKS
from app.games.grail_quest.data.heroes import ROLE_BY_ID
from app.games.grail_quest.data.places import TILE_NAMES
from app.games.grail_quest.data.terms import GRAIL
from app.games.grail_quest.data.types import KIND_NAMES, Back
from app.games.grail_quest.display.scenery.tiles import DRAWN_TILES
from app.games.grail_quest.queries import land
from app.games.grail_quest.view import View
from app.text.messages import Text, noun, say

_COVERED = {Back.PA: noun("a covered counter"), Back.SITE: noun("a covered site")}
_HOW = {
    Way.ROAD: None,
    Way.LAKE: say("across the lake"),
    Way.RED: say("by a red secret passage"),
    Way.GREEN: say("by a green secret passage"),
    Way.YELLOW: say("by a yellow secret passage"),
}


def describe(view: View) -> BoardDescription:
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
    return BoardDescription(places, pieces, tuple(_notes(view)))


def _area(cell: int, letter: str) -> Text:
    row, column = divmod(cell, WIDTH)
    return say(
        "{tile}, row {row}, column {column}",
        tile=TILE_NAMES[letter],
        row=row + 1,
        column=column + 1,
    )


def _pieces(view: View) -> Iterator[Piece]:
    for hero in view.heroes:
        name = ROLE_BY_ID[hero.role].name
        if hero.passage_to:
            beyond = place(hero.passage_to).name
            name = say("{hero}, stuck in the secret passage to {space}", hero=name, space=beyond)
        yield Piece(name, hero.space, hero.seat)
    yield Piece(GRAIL.name, view.site)
    for hero in view.heroes:
        name = ROLE_BY_ID[hero.role].name
        yield Piece(noun("{hero}'s house", hero=name), hero.house)
        for task in (TASKS[task] for task in hero.tasks):
            end = noun("the end of {hero}'s task, {task}", hero=name, task=task.name)
            yield Piece(end, task.destination)
    for space in sorted(view.face_up):
        for counter in (COUNTERS[lying] for lying in view.lying_at(space)):
            kind = KIND_NAMES[counter.kind]
            yield Piece(say("{counter} ({kind})", counter=counter.name, kind=kind), space)


def _things(view: View, space: str) -> Iterator[Text]:
    yield from (_COVERED[back] for back in view.covered.get(space, ()))
    for side, _ in land.frontier(view, space):
        yield noun("a way {direction} into unexplored land", direction=side.direction)


def _notes(view: View) -> Iterator[Text]:
    unexplored, tiles = view.grid.count(None), len(view.grid)
    yield say("Tiles still unexplored: {count} of {total}.", count=unexplored, total=tiles)
    yield say("Counters left in the bag: {count}.", count=view.bag)
    for counter in view.waiting:
        yield say("Waiting beside the map: {counters}.", counters=COUNTERS[counter].term.name)
