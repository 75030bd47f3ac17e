"""SS-60, SS-62: what is left to share out, and who may take it."""

from app.games.star_shield.data.star_cards import MOST_GIFTS_FOR_ONE
from app.games.star_shield.data.things import GIFTS, Thing
from app.games.star_shield.queries import carrying
from app.games.star_shield.state import Hero, Public, Unshared


def unshared(public: Public) -> Unshared:
    assert public.unshared
    return public.unshared


def gifts_left(public: Public) -> list[Thing]:
    taken = {item.thing for item in public.items_in_play()}
    return [gift for gift in GIFTS if gift not in taken and unshared(public).gifts]


def takers(public: Public, thing: Thing) -> list[Hero]:
    return [hero for hero in public.heroes if thing is Thing.WINESKIN or may_take(hero, thing)]


def may_take(hero: Hero, gift: Thing) -> bool:
    return len(hero.holding(*GIFTS)) < MOST_GIFTS_FOR_ONE and carrying.has_room(hero, gift.new())
