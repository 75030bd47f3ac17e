"""SS-90: which offers could lose the game. It may err towards yes: the engine plays those out."""

from app.engine.odds import D6
from app.engine.offers import Offer
from app.games.star_shield.data import legend_two, star_cards
from app.games.star_shield.data.board import ARROWS, CASTLE, LEGEND_TRACK, Space
from app.games.star_shield.data.creatures import Spawn
from app.games.star_shield.rules import (
    creatures,
    events,
    foes,
    muster,
    odds,
    tolls,
    turn,
    victory,
    walking,
    wolves,
)
from app.games.star_shield.state import LegendTwo, State

_STAR_CARDS = {
    "C": [star_cards.AT_C],
    "E": [star_cards.AT_E],
    "G": list(star_cards.AT_G.values()),
}
_TOWER_SPACES = [legend_two.TOWER_TENS + face for face in D6]


def at_risk(state: State, offer: Offer) -> bool:
    match offer.step:
        case walking.WalkRoute(route):
            return _in_a_walk(state, route[-1], hours=len(route) - 1)
        case walking.Stand():
            return _in_a_walk(state, state.hero.space, hours=0)
        case turn.PassAnHour():
            return wolves.take_the_castle_in_the_next_hour(state, [state.hero])
        case turn.EndDay():
            return turn.is_last_awake(state)
        case muster.Attack(piece):
            return _in_a_battle(state, piece)
        case victory.TakeReward():
            return _next_card_could_lose(state)
        case tolls.PerilStrikes() | tolls.PayToll() | events.BlockEvent() | events.LetEventsPass():
            return state.sunrise or _one_creature_could_lose(state, state.free_shields)
    if state.battle:
        return _in_a_battle(state, state.battle.foe)
    return state.hero.day_ended


def _in_a_walk(state: State, goal: Space, hours: int) -> bool:
    hero, free = state.hero, state.free_shields
    if hero.hour < (state.pack.hour or 0) <= hero.hour + hours:
        free -= wolves.arriving(state, runs=1)
    return free < 0 or (state.fog_on(goal) is not None and _one_creature_could_lose(state, free))


def _in_a_battle(state: State, piece: str) -> bool:
    foe = foes.find(state, piece)
    if foe is None or wolves.take_the_castle_in_the_next_hour(state, state.heroes):
        return True
    loses = muster.victory_loses(state, foe) or (
        victory.moves_narrator(foe) and _next_card_could_lose(state)
    )
    return bool(loses) and _could_win_at_once(state, foe)


def _could_win_at_once(state: State, foe: foes.Foe) -> bool:
    if state.round and not state.round.settled:
        return True
    team = [hero for hero in state.heroes if muster.able(state, hero, foe)]
    willpower = state.battle.willpower if state.battle else foe.willpower
    return odds.of_next_round(state, foe, team, by=willpower) > 0


def _one_creature_could_lose(state: State, free_shields: int) -> bool:
    """By moving or appearing, as fog and events may make one do."""
    if not any(ARROWS[creature.space] == CASTLE for creature in state.creatures):
        return False
    with_herb = [creature.space for creature in state.creatures if creature.has_herb]
    starts = () if state.star else (*with_herb, *legend_two.HERB_GOR_SPACES)
    return not free_shields or any(_entering(state, [space]) for space in starts)


def _next_card_could_lose(state: State) -> bool:
    """SS-21: a new creature hurries on over every space that is taken, perhaps into the castle."""
    free = state.free_shields - wolves.arriving(state, runs=state.headcount)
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
    return list(creatures.landings(starts, taken, state.broken_bridges)).count(CASTLE)
