"""The prince's task, or the king's herb."""

import math
from collections.abc import Sequence
from statistics import fmean

from app.games.star_shield.bot import battles, distances, outlook
from app.games.star_shield.bot.itinerary import Change, Itinerary, Purpose, Stop, add_if_worth
from app.games.star_shield.data.board import CASTLE, Space
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.fog import Fog
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.things import SLOTS, Item, Slot, Thing
from app.games.star_shield.queries import carrying, face_down, foes, goals
from app.games.star_shield.state import Creature, Hero, Lying, Public

HASTE = 0.5
FOG_TOKENS_PLANNED = 9
HOME = Stop(CASTLE, Purpose.DELIVER, haste=HASTE)
KEPT = (Thing.HOURGLASS, Thing.FLUTE, Thing.BREW)
"""Small things that are not put down to make room."""


def worth(public: Public, item: Item) -> float:
    """How far the item takes the errand."""
    if item.thing is Thing.KINGS_HERB:
        return 1
    delivery = goals.open_delivery(public)
    if delivery is None or item.thing not in delivery.things:
        return 0
    if item.face_down and delivery.by_value:
        return fmean(face_down.unseen_faces(public, item.thing)) - 1
    return delivery.worth(item)


def missing(public: Public) -> float:
    """What is neither delivered nor in a hero's hands."""
    held = sum(worth(public, item) for hero in public.heroes for item in hero.items)
    if public.star is None:
        return 0 if goals.errand_done(public) else 1 - held
    delivery = goals.open_delivery(public)
    return delivery.needed.of(public.headcount) - public.star.delivered - held if delivery else 0


def seeks_witch(public: Public) -> bool:
    return public.witch is None and (public.star is None or public.star.task is Task.FEVER)


def plan(public: Public, team: Sequence[Itinerary]) -> None:
    if goals.errand_done(public):
        return
    if public.star and public.star.task is Task.PRINCE_THORALD and public.prince is not None:
        add_if_worth(math.inf, team, Stop(public.prince, follower=Follower.PRINCE), HOME)
    elif public.star and public.star.fever and public.witch is not None:
        _lead_witch(public, team, Stop(public.witch, follower=Follower.WITCH), public.star.fever)
    elif gor := next((each for each in public.creatures if each.has_herb), None):
        _hunt_herb_gor(public, team, gor)
    else:
        _fetch_and_deliver(public, team)


def search_fog(public: Public, team: Sequence[Itinerary]) -> None:
    table = distances.table(public.broken_bridges)
    seen = [token.space for token in public.fog if token.face is Fog.WITCH]
    spaces = seen or [token.space for token in public.fog if token.face is None]
    spaces.sort(key=lambda space: min(table[hero.space][space] for hero in public.heroes))
    for space in spaces[:FOG_TOKENS_PLANNED]:
        # Fog is lifted by arriving, so not by a hero who stands in it already.
        others = [itinerary for itinerary in team if itinerary.hero.space != space]
        add_if_worth(math.inf, others, Stop(space, haste=2 / max(len(spaces), 4)))


def _lead_witch(public: Public, team: Sequence[Itinerary], witch: Stop, fever: list[Space]) -> None:
    table = distances.table(public.broken_bridges)
    stops, left = [witch], list(fever)
    while left:
        nearest = min(left, key=table[stops[-1].space].__getitem__)
        left.remove(nearest)
        stops.append(Stop(nearest, haste=0 if left else HASTE))
    add_if_worth(math.inf, team, *stops)


def _hunt_herb_gor(public: Public, team: Sequence[Itinerary], gor: Creature) -> None:
    foe = foes.creature_as_foe(public, gor)
    outings = (
        battles.against(public, foe, day.spaces[gor.id], number, team, HASTE)
        for number, day in enumerate(outlook.days(public)[:3])
        if gor.id in day.spaces
    )
    outing = min(outings, key=lambda outing: outing.cost)
    outing.make()
    if outing.changes:
        outing.changes[0].itinerary.append(HOME)


def _fetch_and_deliver(public: Public, team: Sequence[Itinerary]) -> None:
    loads = {}
    for itinerary in team:
        hero = itinerary.hero
        loads[hero.seat] = [item for item in hero.items if worth(public, item)]
        if loads[hero.seat]:
            itinerary.append(HOME)
    lying = [each for each in public.ground if worth(public, each.item)]
    needed = missing(public)
    while needed > 0:
        choices: list[tuple[Lying, Change]] = [
            (each, itinerary.with_stops(Stop(each.space), HOME))
            for each in lying
            for itinerary in team
            if _can_carry(itinerary.hero, [*loads[itinerary.hero.seat], each.item])
        ]
        if not choices:
            return
        fetched, change = min(
            choices, key=lambda pair: (pair[1].extra + 2) / min(worth(public, pair[0].item), needed)
        )
        change.make()
        lying.remove(fetched)
        loads[change.itinerary.hero.seat].append(fetched.item)
        needed -= worth(public, fetched.item)


def _can_carry(hero: Hero, load: Sequence[Item]) -> bool:
    small = sum(item.thing.token.slot is Slot.SMALL for item in load)
    return small <= SLOTS[Slot.SMALL] - bool(hero.holding(*KEPT)) and carrying.logs_fit(hero, load)
