"""GQ-38, GQ-48, GQ-55, GQ-59: the ways in which a hero can pay 1 health, 1 gold or 1 cube."""

from msgspec import Struct

from app.games.grail_quest.data import terms
from app.games.grail_quest.data.counters import ITEMS
from app.games.grail_quest.data.terms import DICE_BY_CUBES, Skill
from app.games.grail_quest.data.types import Asset, Gear
from app.games.grail_quest.state import Hero
from app.text.messages import Term, noun


class Payment(Struct, frozen=True):
    asset: Asset
    colour: Skill | None = None
    """That of a cube."""
    item: str = ""
    """The item whose artificial health it is."""

    @property
    def term(self) -> Term:
        if self.item:
            item = ITEMS[self.item]
            return Term(noun("1 point of {item}", item=item.term.name), item.icon, item.kind.value)
        if self.colour:
            return terms.cubes(1, self.colour)
        return terms.gold(1) if self.asset is Asset.GOLD else terms.health(1)


REAL_HEALTH = Payment(Asset.HEALTH)


def in_kind(hero: Hero, asset: Asset) -> list[Payment]:
    """The ways to part with one of these, short of dying."""
    match asset:
        case Asset.GOLD:
            return [Payment(asset)] if hero.gold else []
        case Asset.CUBE:
            return [Payment(asset, skill) for skill in Skill if hero.cubes[skill]]
        case Asset.HEALTH:
            return [REAL_HEALTH] if hero.health > 1 else []


def for_health(hero: Hero, fatal: bool) -> list[Payment]:
    """The ways to lose 1 health. Only a `fatal` loss may take the last real point."""
    ways = [REAL_HEALTH] if fatal else in_kind(hero, Asset.HEALTH)
    ways += [
        Payment(Asset.HEALTH, item=held.counter)
        for held in hero.items
        if held.item.artificial_health
    ]
    if hero.has(Gear.ARMBAND):
        ways += in_kind(hero, Asset.GOLD) + in_kind(hero, Asset.CUBE)
    return ways


def gambling_stakes(hero: Hero) -> list[Payment]:
    """GQ-48."""
    return [way for asset in (Asset.GOLD, Asset.CUBE, Asset.HEALTH) for way in in_kind(hero, asset)]


def costs_a_die(hero: Hero, skill: Skill) -> bool:
    """GQ-25: whether losing one cube in this skill would."""
    return DICE_BY_CUBES[hero.cubes[skill] - 1] < hero.dice(skill)
