"""The heroes' sheets. Sun discs change on every turn and the bag seldom, so they are apart."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import hero_sheets
from app.games.andor_family.data.heroes import ROLE_BY_ID, HeroKind, letter_for
from app.games.andor_family.data.tokens import POTION, MineToken, Thing
from app.games.andor_family.display.board import tallied
from app.games.andor_family.state import Hero
from app.games.andor_family.view import View
from app.text.messages import Term


class Discs(Struct, frozen=True):
    left: int
    most: int
    hourglass: bool | None
    """Whether it is charged, if this hero has it."""


class Standing(Struct, frozen=True):
    dice: int
    most_dice: int
    has_marker: bool
    asleep: bool


Bag = tuple[tuple[Term, int], ...]


def _discs(view: View, hero: Hero) -> Discs:
    hourglass = view.hourglass_charged if Thing.HOURGLASS in hero.bag else None
    return Discs(hero.discs, hero.board.discs, hourglass)


def _bag(view: View, hero: Hero) -> Bag:
    has_arms = bool(view.troll) and not hero.faced_troll
    return _packed(
        hero.kind, tuple(hero.bag), hero.cubs, hero.has_letter, hero.has_potion, has_arms
    )


@lru_cache(maxsize=2048)
def _packed(
    kind: HeroKind, things: tuple[Thing, ...], cubs: int, letter: bool, potion: bool, arms: bool
) -> Bag:
    keepsakes = (
        (MineToken.CUB.term, cubs),
        (letter_for(kind), int(letter)),
        (POTION, int(potion)),
        (Term("coat of arms", "checked-shield", kind), int(arms)),
    )
    bag = tallied([thing for thing in things if thing is not Thing.HOURGLASS])
    return (*bag, *((term, count) for term, count in keepsakes if count))


def _listed_sheet(view: View, hero: Hero) -> Iterator[Region]:
    has_marker = hero.seat == view.marker
    standing = Standing(view.dice_in_hand(hero), hero.board.dice, has_marker, hero.asleep)
    yield Region(f"discs-{hero.seat}", "discs", _discs(view, hero))
    yield Region(f"standing-{hero.seat}", "standing", standing)
    yield Region(f"bag-{hero.seat}", "bag", _bag(view, hero))


def _own_sheet(view: View, hero: Hero) -> Iterator[Region]:
    yield Region("own-likeness", "likeness", ROLE_BY_ID[hero.role])
    yield Region("own-discs", "discs", _discs(view, hero))
    yield Region("own-bag", "bag", _bag(view, hero))


PARTS = hero_sheets(lambda view: view.heroes, _listed_sheet, _own_sheet)
