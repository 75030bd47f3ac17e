"""Where the pieces are drawn."""

import math

from app.games.andor_family import display, view
from app.games.andor_family.data.board import gor_space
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
