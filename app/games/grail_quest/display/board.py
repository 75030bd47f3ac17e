"""The tiles as they lie, and what stands on them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from app.engine.drawing import Point, Region
from app.engine.roles import Role
from app.games.grail_quest import land
from app.games.grail_quest.data.board import CELLS, GRAIL_PIECE, TILES, WHITE_VILLAGE, tile_of
from app.games.grail_quest.data.counters import RANGER, SHADE, TASKS
from app.games.grail_quest.data.heroes import ROLES
from app.games.grail_quest.data.types import Back
from app.games.grail_quest.data.wording import BACKS
from app.games.grail_quest.scenery.faces import FACES, Face
from app.games.grail_quest.scenery.flags import beside_a_counter, flag_offset
from app.games.grail_quest.scenery.geometry import ON_TILE, TILE_CENTRE, TILE_SIZE, corner_of
from app.games.grail_quest.scenery.tiles import DRAWN_TILES, DrawnTile
from app.games.grail_quest.state import Hero
from app.games.grail_quest.view import View

ROLE_BY_ID = {role.id: role for role in ROLES}
COVERS = {back: Face("", "", back, about) for back, about in BACKS.items()}
HERO_GAP = 34
"""Between heroes who share a space."""
HOUSE_GAP = 42


class Cell(NamedTuple):
    spot: str
    corner: Point
    tile: DrawnTile | None
    backs: tuple[Back, ...]
    """Of the counters on a face-down tile."""
    cleared: bool
    """GQ-43: the Ranger has made a road of its passage."""
    size: Point = TILE_SIZE


class Pile(NamedTuple):
    piece: str
    space: str
    at: Point
    faces: tuple[Face, ...]
    """From the bottom up. A covered counter has no name."""
    shade_trials: int


class Marker(NamedTuple):
    """A hero's house, or the flag at the destination of one of his tasks."""

    space: str
    at: Point
    role: Role
    offset: Point
    task: Face | None = None


class Figure(NamedTuple):
    piece: str
    space: str
    at: Point


class Pawn(NamedTuple):
    figure: Figure
    role: Role
    active: bool
    stuck: bool


def spots(view: View) -> dict[str, Point]:
    places = _spaces(view)
    cells = {land.cell_spot(view, cell): corner_of(cell).shifted(TILE_CENTRE) for cell in CELLS}
    return {**places, **cells} | {hero.piece: _standing(view, hero) for hero in view.heroes}


def regions(view: View) -> Iterator[Region]:
    places, piles = _spaces(view), _piles_by_tile(view)
    for cell, letter in enumerate(view.grid):
        yield Region(f"cell-{cell}", "cell", _cell(view, cell), on_board=True)
        yield Region(f"piles-{cell}", "piles", tuple(piles[letter]), on_board=True)
    yield Region("houses", "houses", tuple(_houses(view)), on_board=True)
    yield Region("flags", "flags", tuple(_flags(view)), on_board=True)
    grail = Figure(GRAIL_PIECE, view.site, places[view.site]) if view.site in places else None
    yield Region("grail", "grail", grail, on_board=True)
    for hero in view.heroes:
        figure = Figure(hero.piece, hero.space, _standing(view, hero))
        pawn = Pawn(figure, ROLE_BY_ID[hero.role], hero is view.hero, bool(hero.passage_to))
        yield Region(hero.piece, "hero", pawn, on_board=True)


def _spaces(view: View) -> Mapping[str, Point]:
    return _spaces_of(tuple(view.grid))


@lru_cache(maxsize=256)
def _spaces_of(grid: tuple[str | None, ...]) -> Mapping[str, Point]:
    return {
        space.id: corner_of(cell).shifted(ON_TILE[space.id])
        for cell, letter in enumerate(grid)
        if letter
        for space in TILES[letter].spaces
    }


def _cell(view: View, cell: int) -> Cell:
    letter = view.grid[cell]
    return Cell(
        land.cell_spot(view, cell),
        corner_of(cell),
        DRAWN_TILES[letter] if letter else None,
        tuple(view.unexplored[cell]),
        cleared=letter == tile_of(WHITE_VILLAGE) and RANGER in view.lying_at(WHITE_VILLAGE),
    )


def _piles_by_tile(view: View) -> defaultdict[str | None, list[Pile]]:
    places = _spaces(view)
    piles: defaultdict[str | None, list[Pile]] = defaultdict(list)
    for space in sorted({*view.covered, *view.face_up}):
        lying = view.lying_at(space)
        faces = [COVERS[back] for back in view.covered.get(space, ())]
        faces += [FACES[counter] for counter in lying]
        shade_trials = view.trials_against(SHADE) if SHADE in lying else 0
        pile = Pile(land.pile_piece(space), space, places[space], tuple(faces), shade_trials)
        piles[tile_of(space)].append(pile)
    return piles


def _houses(view: View) -> Iterator[Marker]:
    for hero in view.heroes:
        # In the lower left of a tile, a house on the right would hide the name of its landmark.
        at = ON_TILE[hero.house]
        side = -1 if at.x < TILE_CENTRE.x and at.y > TILE_CENTRE.y else 1
        offset = Point(side * HOUSE_GAP, 10)
        yield Marker(hero.house, _spaces(view)[hero.house], ROLE_BY_ID[hero.role], offset)


def _flags(view: View) -> Iterator[Marker]:
    places = _spaces(view)
    for hero in view.heroes:
        for task in hero.tasks:
            if (space := TASKS[task].destination) in places:
                role = ROLE_BY_ID[hero.role]
                yield Marker(space, places[space], role, flag_offset(space), FACES[task])


def _standing(view: View, hero: Hero) -> Point:
    at = _spaces(view)[hero.space]
    company = [
        other.seat
        for other in view.heroes
        if (other.space, other.passage_to) == (hero.space, hero.passage_to)
    ]
    rank = company.index(hero.seat)
    if hero.passage_to:
        far = _spaces(view)[hero.passage_to]
        at = Point((at.x + far.x) // 2, (at.y + far.y) // 2)
    elif hero.space in view.face_up or hero.space in view.covered:
        aside = beside_a_counter(hero.space)
        at = at.shifted(aside)
        if aside.x:  # One below the other, as a row of them would hide the counter.
            return at.shifted(Point(0, rank * HERO_GAP))
    from_middle = rank - (len(company) - 1) / 2
    return at.shifted(Point(round(from_middle * HERO_GAP), 0))
