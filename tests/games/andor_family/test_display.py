"""Where the pieces are drawn."""

import math

import pytest

from app.games.andor_family import display, view
from app.games.andor_family.data.board import gor_space
from app.games.andor_family.display.weather import approach
from tests.games.andor_family.tables import arrange, table_of

HERO_RADIUS = 34
SLOTS_BELOW_CENTRE = 37


def test_heroes_who_share_a_battle_hide_neither_the_gor_nor_its_sword_slots():
    table = table_of("warrior archer dwarf magician")
    for seat in range(4):
        arrange(table, seat, space=gor_space(7))
    seen = view.public_view(table.state)
    regions = [region for part in display.DISPLAY.parts for region in part.regions(seen)]
    heroes = [region.shows.at for region in regions if region.macro == "hero"]
    centre = display.DISPLAY.spots(seen)[gor_space(7)]
    gor = (centre.x + 26, centre.y - 2)

    assert len(set(heroes)) == 4
    assert min(math.dist((at.x, at.y), gor) for at in heroes) > 50
    assert max(at.y for at in heroes) + HERO_RADIUS < centre.y + SLOTS_BELOW_CENTRE


@pytest.mark.parametrize(
    ("cloud", "nearness", "fire"), [(18, 0, False), (9, 0.5, False), (3, 5 / 6, True), (0, 1, True)]
)
def test_the_dragon_looms_as_he_nears_and_breathes_fire_within_one_flight(cloud, nearness, fire):
    shown = approach(view.public_view(table_of(dragon=cloud).state))

    assert (shown.nearness, shown.breathes_fire) == (pytest.approx(nearness), fire)


def test_mist_lies_on_just_the_spaces_that_have_fog():
    table = table_of()
    del table.state.fog["fog-01"]
    seen = view.public_view(table.state)
    regions = [region for part in display.DISPLAY.parts for region in part.regions(seen)]
    misty = {region.shows.at for region in regions if region.macro == "mist" and region.shows}

    assert misty == {display.DISPLAY.spots(seen)[space] for space in table.state.fog}
