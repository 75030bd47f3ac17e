"""No piece hides a name. On either map any tile may lie beside any other, so all are tried."""

from itertools import combinations, product
from math import dist

import pytest

from app.engine.drawing import Point
from app.games.grail_quest.data.board import GRAIL_SITES, PASSAGE_TARGETS, TILES, tile_of
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.data.places import PLACES
from app.games.grail_quest.display import board, heroes
from app.games.grail_quest.display.scenery import names
from app.games.grail_quest.display.scenery.geometry import TILE_SIZE, corner_of
from app.games.grail_quest.display.scenery.names import Box
from tests.games.grail_quest.tables import arrange, give, table_of

# As `pieces.html` draws them, outlines included.
PIN = ((Point(0, -22), 41), (Point(0, 14), 14))
GRAIL_RADIUS = 44
COUNTER = Box(-25, -25, 25, 31)
HOUSE = Box(-26, -40, 26, 9)
FLAG = Box(-26, -19, 26, 19)
FURTHEST = 120
"""That the last of four heroes stands from their space."""

EVERY_NAME = {box for tile in TILES for box in names.boxes_on(tile)}
NEXT_DOOR = [
    box.shifted(Point(east * TILE_SIZE.x, south * TILE_SIZE.y))
    for east, south in product((-1, 0, 1), repeat=2)
    if east or south
    for box in EVERY_NAME
]


def drawn(table, macro, parts=heroes.PARTS):
    view = table.view(0)
    return [
        region.shows for part in parts for region in part.regions(view) if region.macro == macro
    ]


def names_near(tile):
    corner = corner_of(list(TILES).index(tile))
    return [box.shifted(corner) for box in (*names.boxes_on(tile), *NEXT_DOOR)]


def hides_a_name(tile, shape):
    return any(map(shape.overlaps, names_near(tile)))


def places_to_stand(tile):
    yield from ((space.id, None) for space in TILES[tile].spaces)
    for link in TILES[tile].links:
        if link.way in PASSAGE_TARGETS:
            yield from ((link.one, link.other), (link.other, link.one))


def test_every_place_has_room_for_its_name():
    assert names.WIDTHS.keys() == PLACES.keys()


@pytest.mark.parametrize("tile", TILES)
def test_names_keep_to_their_tile_and_off_each_other(tile):
    boxes = names.boxes_on(tile)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    for box in boxes:
        assert 0 < box.left < box.right < TILE_SIZE.x
        assert 0 < box.top < box.bottom < TILE_SIZE.y


def test_a_long_translation_is_set_smaller():
    assert names.place_line("F4", "Crypt").size == 23
    assert names.place_line("F4", "Grabkammer").size == 14
    lines = names.tile_lines("A", "Die Wiesen von Camelot")
    assert [(line.words, line.size) for line in lines] == [("Die Wiesen von", 16), ("Camelot", 16)]


@pytest.mark.parametrize("tile", TILES)
def test_a_crowd_of_heroes_spreads_out_near_its_space_and_hides_no_name(tile):
    table = table_of("galahad bard gnome shaman")
    near = names_near(tile)
    sites = [site for site in GRAIL_SITES if tile_of(site) == tile]
    elsewhere = next(site for site in GRAIL_SITES if site not in sites)
    for (space, passage_to), site, counters in product(
        places_to_stand(tile), [*sites, elsewhere], (0, 1)
    ):
        table.state.site = site
        table.state.face_up = {space: ["troll"]} if counters else {}
        for seat in range(4):
            arrange(table, seat, space=space, passage_to=passage_to)
        pawns = drawn(table, "hero")
        stands = [pawn.figure.at for pawn in pawns]
        assert min(dist(*pair) for pair in combinations(stands, 2)) >= 40
        if not passage_to:
            home = board.spots(table.view(0))[space]
            assert max(dist(stand, home) for stand in stands) < FURTHEST, space
        for stand, (part, radius) in product(stands, PIN):
            assert min(box.distance_to(stand.shifted(part)) for box in near) >= radius, space


@pytest.mark.parametrize("height", [1, 2, 6])
def test_no_pile_of_counters_hides_a_name(height):
    table = table_of()
    spaces = [space.id for tile in TILES.values() for space in tile.spaces]
    table.state.face_up = {space: ["troll"] * height for space in spaces}
    piles = drawn(table, "pile", board.PARTS)
    assert len(piles) == len(spaces)
    for pile in piles:
        assert len(set(pile.offsets)) == height
        for offset in pile.offsets:
            counter = COUNTER.shifted(pile.at.shifted(offset))
            assert not hides_a_name(tile_of(pile.space), counter), pile.space


@pytest.mark.parametrize("site", GRAIL_SITES)
def test_the_grail_hides_no_name(site):
    (grail,) = drawn(table_of(site=site), "grail", board.PARTS)
    middle = grail.figure.at.shifted(grail.offset)
    assert min(box.distance_to(middle) for box in names_near(tile_of(site))) >= GRAIL_RADIUS


@pytest.mark.parametrize("space", [tile.house for tile in TILES.values() if tile.house])
def test_a_house_hides_no_name(space):
    table = table_of()
    arrange(table, house=space)
    house = drawn(table, "houses")[0][0]
    assert not hides_a_name(tile_of(space), HOUSE.shifted(house.at.shifted(house.offset)))


@pytest.mark.parametrize("task", TASKS)
def test_a_flag_hides_no_name(task):
    table = table_of()
    give(table, tasks=[task])
    (flag,) = drawn(table, "flags")[0]
    assert not hides_a_name(tile_of(flag.space), FLAG.shifted(flag.at.shifted(flag.offset)))
