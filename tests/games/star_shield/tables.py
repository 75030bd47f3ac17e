"""Positions to start a test from."""

from app.games.star_shield import GAME
from app.games.star_shield.data.creatures import CreatureKind
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.state import Creature, Pack
from tests.support.table import Table


def new_game(*kinds, **options):
    roles = [f"{kind}-hero" for kind in kinds or ("warrior", "dwarf")]
    return Table(GAME, len(roles), roles=roles, tips="off", **options)


def bare_board(*kinds, **options):
    """Ann's first turn in an empty land. Each hero has 1 strength, 7 willpower and no more."""
    table = new_game(*kinds, **options)
    table.take("Share evenly")
    state = table.state
    state.active = 0
    state.creatures, state.farmers, state.ground, state.fog = [], [], [], []
    state.pack = Pack()
    for hero in state.heroes:
        hero.space, hero.strength, hero.gold, hero.items = hero.board.rank, 1, 0, []
    return table


def add_creature(table, kind, space, **traits):
    state = table.state
    creature = Creature(state.creatures_placed, CreatureKind(kind), space, **traits)
    state.creatures_placed += 1
    state.creatures.append(creature)
    return creature


def item(thing, value=None):
    return Thing(thing).new() if value is None else Item(Thing(thing), value)
