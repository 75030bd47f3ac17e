"""SS-48: whom and what an event would touch."""

from app.engine.seats import Seat
from app.games.star_shield.data.board import RIVER_BANK
from app.games.star_shield.data.creatures import CreatureKind
from app.games.star_shield.data.events import (
    DRILL_UP_TO,
    EVENTS,
    PEDLARS_PRICE,
    SECOND_WIND_BELOW,
    VIGIL_STRENGTH,
    DropTo,
    Peril,
    RiseTo,
    Special,
    Toll,
    Willpower,
)
from app.games.star_shield.data.heroes import MOST_WILLPOWER
from app.games.star_shield.state import Creature, Hero, Public


def concerns(effect: Special, hero: Hero) -> bool:
    match effect:
        case Special.DRIFTING_WINESKINS:
            return hero.space in RIVER_BANK
        case Special.SECOND_WIND:
            return hero.willpower < SECOND_WIND_BELOW
        case Special.DRILL:
            return hero.strength <= DRILL_UP_TO
        case Special.OLD_WOUND:
            return hero.strength > 1
        case Special.PEDLAR:
            return hero.willpower > PEDLARS_PRICE
        case Special.HOT_MEAL:
            return hero.gold > 0 and hero.willpower < MOST_WILLPOWER
        case Special.FASTING:
            return hero.strength > VIGIL_STRENGTH and hero.willpower < MOST_WILLPOWER
    return True


def willpower_changes(public: Public, number: int) -> dict[Seat, int]:
    """For the events that simply give or take willpower."""
    heroes = public.from_leader
    match EVENTS[number].effect:
        case Willpower(change, spaces, kinds, in_sunrise_box):
            fitting = (hero for hero in heroes if hero.space in spaces and hero.kind in kinds)
            return {hero.seat: change for hero in fitting if hero.hour == 0 or not in_sunrise_box}
        case RiseTo(floor):
            return {hero.seat: floor - hero.willpower for hero in heroes if hero.willpower < floor}
        case DropTo(top):
            return {hero.seat: top - hero.willpower for hero in heroes if hero.willpower > top}
    return {}


def has_target(public: Public, number: int) -> bool:
    match EVENTS[number].effect:
        case Willpower() | RiseTo() | DropTo():
            return bool(willpower_changes(public, number))
        case Toll(peril):
            return threatens(public, peril)
        case Special() as special:
            return any(concerns(special, hero) for hero in public.heroes)
    return True


def toll_of(number: int) -> Toll:
    toll = EVENTS[number].effect
    assert isinstance(toll, Toll)
    return toll


def restless_creature(public: Public, peril: Peril) -> Creature | None:
    mobile = sorted((c for c in public.creatures if not c.on_tower), key=lambda c: c.space)
    if peril is Peril.LOWEST_GOR_MOVES:
        return next((each for each in mobile if each.kind is CreatureKind.GOR), None)
    return mobile[-1] if mobile and peril is Peril.HIGHEST_CREATURE_MOVES else None


def threatens(public: Public, peril: Peril) -> bool:
    if peril is Peril.FARMER_LEAVES:
        return bool(public.farmers)
    return restless_creature(public, peril) is not None
