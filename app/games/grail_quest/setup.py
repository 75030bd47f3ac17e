"""GQ-7 to GQ-13."""

from app.engine.chance import Chance
from app.engine.game import Setup
from app.engine.options import ON, TIPS
from app.engine.roles import Role
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.grail_quest import options
from app.games.grail_quest.data.board import CELLS, CORNERS, GRAIL_SITES, TILES
from app.games.grail_quest.data.counters import BAG, RESERVE, STOCK
from app.games.grail_quest.data.encounters import ABBEY_REWARDS, RIDDLE_REWARDS
from app.games.grail_quest.data.heroes import HERO_BOARDS, HeroKind
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import SOLO_ROUNDS
from app.games.grail_quest.rules import turn
from app.games.grail_quest.state import Hero, State

COUNTERS_PER_TILE = 2


def set_up(setup: Setup) -> tuple[State, Step[State]]:
    chance, version = setup.chance, setup.options[options.MAP.name]
    houses = {tile.house: tile.id for tile in TILES.values() if tile.house}
    homes = chance.shuffled("starting tiles", houses)[: setup.seats]
    starts = dict(zip(CORNERS[setup.seats], (houses[home] for home in homes), strict=True))
    first = setup.first_seat()
    site = chance.pick("Grail site", GRAIL_SITES)
    limited = setup.seats == 1 and setup.options[options.SOLO_LIMIT.name] == ON
    state = State(
        heroes=[_hero(seat, role, homes[seat]) for seat, role in enumerate(setup.roles)],
        active=first,
        first=first,
        grid=[starts.get(cell) for cell in CELLS],
        site=site,
        last_round=SOLO_ROUNDS[version] if limited else None,
        stock=list(STOCK),
        reserve=list(RESERVE),
        lessons=list(Lesson) if setup.options[TIPS.name] == ON else [],
        covered={},
        unexplored=[[] for _ in CELLS],
        bag=list(BAG),
        unseen_tiles=[tile for tile in TILES if tile not in starts.values()],
        unseen_sites=[other for other in GRAIL_SITES if other != site],
        riddle_rewards=list(RIDDLE_REWARDS),
        abbey_rewards=list(ABBEY_REWARDS),
    )
    if version == options.STANDARD:
        state.grid = [tile or _take(chance, "tile", state.unseen_tiles) for tile in state.grid]
    _deal_counters(state, chance)
    return state, turn.SetOut()


def _hero(seat: Seat, role: Role, house: str) -> Hero:
    kind = HeroKind(role.kind)
    board = HERO_BOARDS[kind]
    return Hero(seat, kind, role.id, house, house, board.health, board.gold)


def _take(chance: Chance, name: str, pile: list[str]) -> str:
    return pile.pop(chance.pick(name, range(len(pile))))


def _deal_counters(state: State, chance: Chance) -> None:
    for cell, tile in enumerate(state.grid):
        dealt = [_take(chance, "bag", state.bag) for _ in range(COUNTERS_PER_TILE)]
        if tile is None:
            state.unexplored[cell] = dealt
            continue
        for space, counter in zip(TILES[tile].setup_spots, dealt, strict=True):
            state.covered[space] = [counter]
