"""Positions for the tests. Ann, Ben, Cy and Di sit in seats 0 to 3.

The tiles lie in the order of their letters, with A to D as the top row. The map and the bag are
empty, so nothing is drawn unless a test fills the bag. A draw takes two falls: the counter, then
its space. Unused counters are parked in `removed`, so of the kit only `check_counters` applies.
"""

from app.games.grail_quest import GAME
from app.games.grail_quest.data.board import CELLS, GRAIL_SITES, TILES
from app.games.grail_quest.data.counters import BAG
from app.games.grail_quest.data.terms import Skill
from app.games.grail_quest.rules.movement import Arrive
from app.games.grail_quest.state import Assigned, Carried
from tests.support.table import Table

HOUSES = ("A7", "P6", "D5", "M3")


def table_of(heroes="galahad bard", site="H6", face_down="", **options):
    """`face_down` holds the letters of the tiles that are still to be explored."""
    roles = heroes.split()
    table = Table(GAME, len(roles), roles=roles, **{"tips": "off", **options})
    state = table.state
    state.grid = [None if tile in face_down else tile for tile in TILES]
    state.unseen_tiles = list(face_down)
    state.covered, state.unexplored = {}, [[] for _ in CELLS]
    state.bag, state.removed = [], list(BAG)
    state.site, state.unseen_sites = site, [other for other in GRAIL_SITES if other != site]
    for each, house in zip(state.heroes, HOUSES, strict=False):
        each.house = each.space = house
    return table


def hero(table, seat=0):
    return table.state.heroes[seat]


def arrange(table, seat=0, **fields):
    for name, value in fields.items():
        setattr(hero(table, seat), name, value)


def fetch(table, counter):
    """Takes a counter from wherever it is off the map."""
    state = table.state
    source = next(pile for pile in (state.removed, state.reserve, state.stock) if counter in pile)
    source.remove(counter)
    return counter


def fill_bag(table, *counters):
    table.state.bag += [fetch(table, counter) for counter in counters]


def lay(table, space, *counters, covered=False):
    piles = table.state.covered if covered else table.state.face_up
    piles.setdefault(space, []).extend(fetch(table, counter) for counter in counters)


def give(table, seat=0, items=(), tasks=(), companions=None, book=None):
    """`companions` and `book` map each counter to the skill that it strengthens."""
    holder = hero(table, seat)
    holder.items += [Carried(fetch(table, item)) for item in items]
    holder.tasks += [fetch(table, task) for task in tasks]
    for pile, skills in ((holder.companions, companions), (holder.book, book)):
        pile += [Assigned(fetch(table, it), Skill(skill)) for it, skill in (skills or {}).items()]
    table.state.claimed += [*items, *tasks, *(companions or ()), *(book or ())]


def moves(table):
    """The offers that are taken on the board, by their spot."""
    actions = table.actions().values()
    return {action.offer.target.spot: action for action in actions if action.offer.target}


def go(table, spot, *falls):
    table.act(moves(table)[spot], *falls)


def stay(table, *falls):
    table.take_step(Arrive(), *falls)


def meet(table, *counters, space="B6", covered=False):
    """The active hero is set on the space where these counters lie, and stays there."""
    lay(table, space, *counters, covered=covered)
    arrange(table, table.state.active, space=space)
    stay(table)
