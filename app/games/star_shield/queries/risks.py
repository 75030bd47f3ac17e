"""SS-90: whether a walk, a battle or a sunrise could lose the game. Each may err towards yes."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.odds import D6
from app.games.star_shield.data import legend_two, star_cards
from app.games.star_shield.data.board import CASTLE, LEGEND_TRACK, Space
from app.games.star_shield.data.creatures import Spawn
from app.games.star_shield.data.events import Peril
from app.games.star_shield.data.fog import Fog
from app.games.star_shield.queries import (
    combat,
    event_targets,
    foes,
    forecast,
    legend_end,
    marching,
    odds,
    wild_wolves,
)
from app.games.star_shield.state import Creature, FogToken, LegendTwo, Public

_STAR_CARDS = {
    "C": [star_cards.AT_C],
    "E": [star_cards.AT_E],
    "G": list(star_cards.AT_G.values()),
}
_TOWER_SPACES = [legend_two.TOWER_TENS + face for face in D6]


def in_a_walk(public: Public, goal: Space, hours: int) -> bool:
    wolves = 0
    if public.pack.hour and 0 < public.pack.hour - public.hero.hour <= hours:
        wolves = wild_wolves.arriving(public, runs=1)
    token = public.fog_on(goal)
    if token and _in_the_fog(public, token, public.free_shields - wolves):
        return True
    return wolves > public.free_shields


def _in_the_fog(public: Public, token: FogToken, free_shields: int) -> bool:
    """SS-43: it may bring a gor, an event, or in Legend 2 the gor with the herb."""
    if public.star and free_shields:
        return False
    faces = [token.face] if token.face else public.unseen_fog
    if Fog.GOR in faces and _entering(public, [token.space]) > free_shields:
        return True
    if Fog.EVENT in faces and a_toll_could_lose(public, free_shields):
        return True
    herb_gors = legend_two.HERB_GOR_SPACES if Fog.WITCH in faces and not public.star else ()
    return any(_entering(public, [space]) for space in herb_gors)


def in_a_battle(public: Public, piece: str) -> bool:
    foe = foes.find(public, piece)
    if foe is None or wild_wolves.take_the_castle_in_the_next_hour(public, public.heroes):
        return True
    loses = legend_end.victory_loses(public, foe) or (
        legend_end.moves_narrator(foe) and next_card_could_lose(public)
    )
    return bool(loses) and _could_win_at_once(public, foe)


def _could_win_at_once(public: Public, foe: foes.Foe) -> bool:
    if public.round and not public.round.settled:
        return True
    team = [hero for hero in public.heroes if combat.able(public, hero, foe)]
    willpower = public.battle.willpower if public.battle else foe.willpower
    return odds.of_next_round(public, foe, team, by=willpower) > 0


def a_toll_could_lose(public: Public, free_shields: int) -> bool:
    return any(
        goal == CASTLE and (creature.has_herb or not free_shields)
        for creature, goal in _toll_moves(public)
    )


def _toll_moves(public: Public) -> Iterator[tuple[Creature, Space]]:
    """SS-48: each creature that an unpaid toll would move, and where to."""
    taken = {creature.space for creature in public.creatures}
    for peril in Peril:
        if creature := event_targets.restless_creature(public, peril):
            for goal in marching.landings([creature.space], taken, public.broken_bridges):
                yield creature, goal


def at_sunrise(public: Public) -> bool:
    """The forecast knows neither the event nor the next legend card."""
    if _next_cards(public) or forecast.next_sunrise(public).danger:
        return True
    for moved, goal in _toll_moves(public):
        creatures = [
            replace(each, space=goal) if each is moved else each for each in public.creatures
        ]
        if goal == CASTLE or forecast.next_sunrise(replace(public, creatures=creatures)).danger:
            return True
    return False


def next_card_could_lose(public: Public) -> bool:
    """SS-21: a new creature hurries on over every space that is taken, perhaps into the castle."""
    cards = _next_cards(public)
    if not cards:
        return False
    free = public.free_shields - wild_wolves.arriving(public, runs=public.headcount)
    return any(_entering(public, [spawn.space for spawn in card]) > free for card in cards)


def _next_cards(public: Public) -> list[tuple[Spawn, ...]]:
    """The creatures of each card that could be read at the Narrator's next letter."""
    letter = LEGEND_TRACK[LEGEND_TRACK.index(public.narrator) + 1]
    if not isinstance(public.legend, LegendTwo):
        return _STAR_CARDS.get(letter, [])
    if letter == public.legend.rune_letter:
        return [legend_two.NORMAL.at_rune_letter]
    return {"C": [legend_two.AT_C], "G": [legend_two.AT_G]}.get(letter, [])


def _entering(public: Public, starts: list[Space]) -> int:
    """How many would reach the castle, of creatures that are put on these spaces."""
    taken = {creature.space for creature in public.creatures}
    if not public.star:
        taken.update(_TOWER_SPACES)
    return list(marching.landings(starts, taken, public.broken_bridges)).count(CASTLE)
