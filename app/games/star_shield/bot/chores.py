"""What makes the team stronger: the wolves, merchants, wells and finds."""

import math
from collections.abc import Sequence

from app.games.star_shield.bot import outlook, prospects, shopping
from app.games.star_shield.bot.itinerary import Itinerary, Purpose, Stop, add_if_worth
from app.games.star_shield.data import events, star_cards
from app.games.star_shield.data.board import CASTLE, MERCHANTS, MINE, TREE_OF_SONGS
from app.games.star_shield.data.heroes import MOST_WILLPOWER, WILLPOWER_IN_A_ROW
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.rules import belongings, search
from app.games.star_shield.state import Public

MOST_TAMING_HOURS = 4
STAR_SHIELD = 7
"""In hours."""


def tame_wolves(public: Public, team: Sequence[Itinerary], day: int, point: float) -> None:
    """`point` is the worth of a strength point in the last battle, which is on `day`."""
    alpha = next((wolf for wolf in public.pack.wild if wolf.alpha), None)
    if alpha is None:
        return
    runs = outlook.wolf_runs(public, day)
    menace = any(outlook.wolfs_space(public, wolf, runs) == CASTLE for wolf in public.pack.wild)
    best, best_gain = None, 0.0
    for itinerary in team:
        chance = prospects.taming_chance(itinerary.hero)
        if not chance:
            continue
        hours = min(math.ceil(1 / chance), MOST_TAMING_HOURS)
        worth = 25 * menace + point * len(public.pack.wild) * itinerary.hero.strength
        for when in range(min(day, 2) + 1):
            space = outlook.wolfs_space(public, alpha, outlook.wolf_runs(public, when))
            if space == CASTLE:
                space = alpha.space if when == 0 else CASTLE
            stop = Stop(space, Purpose.TAME, hours, when, when, haste=0.2, foe=alpha.piece)
            change = itinerary.with_stops(stop)
            if space != CASTLE and worth - change.extra > best_gain:
                best, best_gain = change, worth - change.extra
    if best:
        best.make()


def shop(public: Public, team: Sequence[Itinerary], point: float) -> None:
    markets = [*MERCHANTS]
    if public.witch is not None:
        markets.append(public.witch)
    if events.CARAVAN in public.events_in_force:
        markets.append(events.CARAVAN_SPACE)
    for itinerary in team:
        best, best_gain = None, 0.0
        for space in markets:
            if points := shopping.points_at(public, itinerary.hero, space):
                change = itinerary.with_stops(Stop(space, Purpose.SHOP, haste=0.02 * points))
                if point * points - change.extra > best_gain:
                    best, best_gain = change, point * points - change.extra
        if best:
            best.make()


def visit_wells(public: Public, team: Sequence[Itinerary]) -> None:
    for well in public.wells:
        if well in public.empty_wells:
            continue
        best, best_gain = None, 0.0
        for itinerary in team:
            hero = itinerary.hero
            gained = min(hero.board.from_a_well, MOST_WILLPOWER - hero.willpower)
            worth = gained * (0.9 if hero.willpower < WILLPOWER_IN_A_ROW else 0.55)
            change = itinerary.with_stops(Stop(well, haste=0.03))
            if worth - change.extra > best_gain:
                best, best_gain = change, worth - change.extra
        if best:
            best.make()


def find_worth(item: Item, point: float) -> float:
    """In hours."""
    match item.thing:
        case Thing.STAR_SHIELD:
            return STAR_SHIELD
        case Thing.KEY:
            return 1
        case Thing.LIGHT:
            return point * (item.value or 7) / 3
        case Thing.BREW | Thing.HELM:
            return point * 2
        case Thing.GOLD | Thing.GEMSTONE | Thing.MUSHROOM:
            return point * (item.value or 1) / 3
        case Thing.HERB | Thing.WINESKIN | Thing.SHIELD | Thing.HOURGLASS | Thing.FLUTE:
            return 1.5
    return 0


def collect_finds(public: Public, team: Sequence[Itinerary], point: float) -> None:
    for lying in public.ground:
        if worth := find_worth(lying.item, point):
            takers = [each for each in team if belongings.has_room(each.hero, lying.item)]
            add_if_worth(worth, takers, Stop(lying.space, haste=0.03))
    if events.BLESSING in public.events_in_force:
        add_if_worth(point, team, Stop(TREE_OF_SONGS))
    match search.seeking(public):
        case Search.MERRIK:
            payers = [each for each in team if each.hero.willpower > 10]
            add_if_worth(STAR_SHIELD / 3, payers, Stop(star_cards.MERRIK_SPACE))
        case Search.KEY:
            bearers = [each for each in team if each.hero.holding(Thing.KEY)]
            add_if_worth(STAR_SHIELD / 2, bearers, Stop(MINE))
