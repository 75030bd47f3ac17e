"""No bottle covers the Wizard's face."""

from itertools import product
from math import dist

import pytest

from app.games.cauldron_quest.data.board import RING
from app.games.cauldron_quest.display import DISPLAY
from app.games.cauldron_quest.display.scenery import CENTRES
from tests.games.cauldron_quest.tables import table_with

# As `paints.svg` draws them: the rim of his face, and a bottle's neck with its cork.
FACE = [(x, y) for x in range(-15, 16, 3) for y in range(-37, -8, 4) if dist((x, y), (0, -23)) < 16]
BELLY_RADIUS, NECK_HALF_WIDTH, CORK_TOP = 33.5, 14, -52
WITHIN_REACH = 170
"""Of the widest crowd, to his face."""


def covers(bottle, x, y):
    dx, dy = x - bottle.x, y - bottle.y
    in_neck = abs(dx) < NECK_HALF_WIDTH and CORK_TOP < dy < 0
    return in_neck or dist((dx, dy), (0, 0)) < BELLY_RADIUS


def crowds_near(wizard):
    """Every crowd on one space, and every way to share the bottles between the nearest two."""
    by_distance = sorted(CENTRES, key=lambda space: dist(CENTRES[space], CENTRES[wizard]))[1:]
    near = [space for space in by_distance if dist(CENTRES[space], CENTRES[wizard]) < WITHIN_REACH]
    for space, crowd in product(near, range(1, 7)):
        yield [space] * crowd
    for one, other in product(range(1, 6), repeat=2):
        if one + other <= 6:
            yield [near[0]] * one + [near[1]] * other
    yield by_distance[:6]


def drawn(table):
    regions = list(DISPLAY.regions(table.view(0)))
    wizard = next(region.shows for region in regions if region.macro == "wizard")
    return wizard, [region.shows.at for region in regions if region.macro == "bottle"]


@pytest.mark.parametrize("space", RING)
def test_no_bottle_covers_the_wizards_face(space):
    for crowd in crowds_near(space):
        wizard, bottles = drawn(table_with(*crowd, wizard=space))
        for bottle, (x, y) in product(bottles, FACE):
            assert not covers(bottle, wizard.x + x, wizard.y + y), crowd
        assert min(RING, key=lambda other: dist(CENTRES[other], wizard)) == space, crowd


@pytest.mark.parametrize("space", RING)
def test_with_no_bottle_near_the_wizard_stands_on_his_stone(space):
    wizard, _ = drawn(table_with(wizard=space))
    assert wizard == CENTRES[space]
