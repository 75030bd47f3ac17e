"""SS-90: whether a walk, a battle or a card could lose the game. Each may err towards yes."""

from app.engine.odds import D6
from app.games.star_shield.data import legend_two, star_cards
from app.games.star_shield.data.board import ARROWS, CASTLE, LEGEND_TRACK, Space
from app.games.star_shield.data.creatures import Spawn
from app.games.star_shield.queries import combat, foes, legend_end, marching, odds, wild_wolves
from app.games.star_shield.state import LegendTwo, State

_STAR_CARDS = {
    "C": [star_cards.AT_C],
    "E": [star_cards.AT_E],
    "G": list(star_cards.AT_G.values()),
}
_TOWER_SPACES = [legend_two.TOWER_TENS + face for face in D6]


def in_a_walk(state: State, goal: Space, hours: int) -> bool:
    hero, free = state.hero, state.free_shields
    if hero.hour < (state.pack.hour or 0) <= hero.hour + hours:
        free -= wild_wolves.arriving(state, runs=1)
    return free < 0 or (state.fog_on(goal) is not None and one_creature_could_lose(state, free))


def in_a_battle(state: State, piece: str) -> bool:
    foe = foes.find(state, piece)
    if foe is None or wild_wolves.take_the_castle_in_the_next_hour(state, state.heroes):
        return True
    loses = legend_end.victory_loses(state, foe) or (
        legend_end.moves_narrator(foe) and next_card_could_lose(state)
    )
    return bool(loses) and _could_win_at_once(state, foe)


def _could_win_at_once(state: State, foe: foes.Foe) -> bool:
    if state.round and not state.round.settled:
        return True
    team = [hero for hero in state.heroes if combat.able(state, hero, foe)]
    willpower = state.battle.willpower if state.battle else foe.willpower
    return odds.of_next_round(state, foe, team, by=willpower) > 0


def one_creature_could_lose(state: State, free_shields: int) -> bool:
    """By moving or appearing, as fog and events may make one do."""
    if not any(ARROWS[creature.space] == CASTLE for creature in state.creatures):
        return False
    with_herb = [creature.space for creature in state.creatures if creature.has_herb]
    starts = () if state.star else (*with_herb, *legend_two.HERB_GOR_SPACES)
    return not free_shields or any(_entering(state, [space]) for space in starts)


def next_card_could_lose(state: State) -> bool:
    """SS-21: a new creature hurries on over every space that is taken, perhaps into the castle."""
    free = state.free_shields - wild_wolves.arriving(state, runs=state.headcount)
    cards = _cards_at(state, LEGEND_TRACK[LEGEND_TRACK.index(state.narrator) + 1])
    return any(_entering(state, [spawn.space for spawn in card]) > free for card in cards)


def _cards_at(state: State, letter: str) -> list[tuple[Spawn, ...]]:
    """The creatures of each card that could be read there."""
    if not isinstance(state.legend, LegendTwo):
        return _STAR_CARDS.get(letter, [])
    if letter == state.legend.rune_letter:
        return [legend_two.NORMAL.at_rune_letter]
    return {"C": [legend_two.AT_C], "G": [legend_two.AT_G]}.get(letter, [])


def _entering(state: State, starts: list[Space]) -> int:
    """How many would reach the castle, of creatures that are put on these spaces."""
    taken = {creature.space for creature in state.creatures}
    if not state.star:
        taken.update(_TOWER_SPACES)
    return list(marching.landings(starts, taken, state.broken_bridges)).count(CASTLE)
