"""The drawn map tells the truth about the board."""

import math
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from app.engine.drawing import Point, polar
from app.games.star_shield.data.board import ADJACENT, ARROWS
from app.games.star_shield.data.figures import FARMER
from app.games.star_shield.data.foes import FOE_TERMS
from app.games.star_shield.data.heroes import ROLE_BY_ID
from app.games.star_shield.data.threats import THREATS, ThreatKind
from app.games.star_shield.display.faces import FIGURES
from app.games.star_shield.display.layout import Piece, arranged
from app.games.star_shield.display.scenery.geometry import BRIDGES, FIELDS, MAP
from app.games.star_shield.display.scenery.landscape import arrow

PLAIN_BORDER = 40
PLAIN_GAP = 20
PIECE_RADIUS = 31


def sides(field):
    return list(pairwise((*field.outline, field.outline[0])))


def border_length(one, other):
    return sum(math.dist(*side) for side in sides(one) if side[::-1] in sides(other))


def distance_to(side, point):
    (x, y), (far_x, far_y) = side
    dx, dy = far_x - x, far_y - y
    share = min(max(((point.x - x) * dx + (point.y - y) * dy) / (dx**2 + dy**2), 0), 1)
    return math.dist(point, (x + dx * share, y + dy * share))


def gap(one, other):
    return min(
        distance_to(side, corner)
        for field, facing in ((one, other), (other, one))
        for side in sides(field)
        for corner in facing.outline
    )


def fields_under(point):
    return [field.number for field in MAP.fields if field.holds(point)]


def test_every_space_is_drawn():
    assert set(FIELDS) == {*range(73), *range(80, 85)}


def test_two_spaces_share_a_border_or_a_bridge_exactly_when_they_are_adjacent():
    drawn = {
        frozenset((one.number, other.number))
        for one, other in combinations(MAP.fields, 2)
        if one.border_with(other) and border_length(one, other) >= PLAIN_BORDER
    }
    adjacent = {frozenset((space, other)) for space in ADJACENT for other in ADJACENT[space]}
    assert drawn == adjacent - set(BRIDGES)
    assert set(BRIDGES) == {frozenset(ends) for ends in [(16, 48), (38, 39), (46, 47)]}


def test_spaces_that_are_not_adjacent_keep_well_apart():
    close = [
        (one.number, other.number)
        for one, other in combinations(MAP.fields, 2)
        if other.number not in ADJACENT.get(one.number, ())
        and math.dist(one.at, other.at) < 400
        and gap(one, other) < PLAIN_GAP
    ]
    assert close == []


def test_no_space_lies_over_another():
    for field in MAP.fields:
        assert fields_under(field.at) == fields_under(field.label) == [field.number]
        for corner in field.outline:
            assert all(corner in FIELDS[under].outline for under in fields_under(corner))


@pytest.mark.parametrize("bridge", MAP.bridges, ids=lambda bridge: str(bridge.joins))
def test_a_bridge_leads_over_open_water_from_one_of_its_spaces_to_the_other(bridge):
    assert [fields_under(end) for end in bridge.ends] == [[space] for space in bridge.joins]
    assert fields_under(bridge.at) == []
    stretches = [stretch for river in MAP.rivers for stretch in pairwise(river)]
    assert min(distance_to(stretch, bridge.at) for stretch in stretches) < 15


def test_each_arrow_points_from_its_space_into_the_next():
    for space, following in ARROWS.items():
        at, bearing = arrow(space)
        reach = 50 if frozenset((space, following)) in BRIDGES else 14
        ahead = polar(reach, bearing)
        assert fields_under(at.shifted(Point(-ahead.x, -ahead.y))) == [space]
        assert fields_under(at.shifted(ahead)) == [following]


def test_every_foe_hero_and_card_figure_has_a_drawing():
    art = Path(__file__).parents[3] / "static/art/star-shield"
    drawings = "".join((art / name).read_text() for name in ("figures.svg", "heroes.svg"))
    parts = {part.id for card in THREATS.values() for part in card.parts}
    wanted = [*(FOE_TERMS.keys() - parts), *ThreatKind, *(f"{role}-figure" for role in ROLE_BY_ID)]
    wanted += [symbol.partition("#")[2] for symbol in FIGURES.values()]
    assert [name for name in wanted if f'id="{name}"' not in drawings] == []


def test_an_upright_figure_stands_behind_the_others_on_its_space():
    disc = Piece(17, FARMER, None)
    *_, front, upright = arranged([disc, disc, Piece(17, FARMER, None, drawing="gor")])
    assert upright.at.y < front.at.y


@pytest.mark.parametrize("crowd", [2, 3, 4])
def test_pieces_that_share_a_space_stay_on_it_and_leave_each_other_in_view(crowd):
    for space in ADJACENT.keys() - {80, 83}:
        pieces = arranged([Piece(space, FARMER, None)] * crowd)
        assert [fields_under(piece.at) for piece in pieces] == [[space]] * crowd
        for one, other in combinations(pieces, 2):
            assert math.dist(one.at, other.at) > 1.6 * PIECE_RADIUS * one.scale
