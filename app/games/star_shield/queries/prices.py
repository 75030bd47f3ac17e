"""SS-35, SS-41: what is for sale, and at what price."""

from app.games.star_shield.data.board import MINE
from app.games.star_shield.data.heroes import HeroKind
from app.games.star_shield.data.things import BREW_PRICE, DWARFS_PRICE, PRICE, Thing
from app.games.star_shield.queries import carrying
from app.games.star_shield.state import Hero, Public, State


def strength_price(hero: Hero) -> int:
    return DWARFS_PRICE if hero.kind is HeroKind.DWARF and hero.space == MINE else PRICE


def brew_price(public: Public, hero: Hero) -> int:
    return BREW_PRICE.of(public.headcount) - (hero.kind is HeroKind.ARCHER)


def available(state: State, hero: Hero, thing: Thing) -> bool:
    return bool(state.stock(thing)) and carrying.has_room(hero, thing.new())
