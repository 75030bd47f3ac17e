"""The heroes' sheets. Sun discs change on every turn and the bag seldom, so they are apart."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import hero_sheets
from app.games.andor_family.data.heroes import HeroKind, letter_for
from app.games.andor_family.data.tokens import POTION, MineToken, Thing, several
from app.games.andor_family.state import Hero
from app.games.andor_family.view import View
from app.text.messages import Term, Text, noun, say, sentences

USES = {
    Thing.WOOD: say("Burn it at the watchtower."),
    Thing.GOLD: say("It buys a torch from the merchant or Reka."),
    Thing.SWORD: say("It fills one sword slot in a battle."),
    Thing.TORCH: say("It lights the mine, or scares the troll, without a roll."),
    Thing.FALCON: say("Take it to Rietburg, round fog, caves, forests and mountains."),
    Thing.BASKET: say("Take it to Rietburg."),
}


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


class Packed(Struct, frozen=True):
    thing: Term
    count: int
    explanation: Text


Bag = tuple[Packed, ...]


def _discs(view: View, hero: Hero) -> Discs:
    hourglass = view.hourglass_charged if Thing.HOURGLASS in hero.bag else None
    return Discs(hero.discs, hero.board.discs, hourglass)


def _bag(view: View, hero: Hero) -> Bag:
    has_arms = bool(view.troll) and not hero.faced_troll
    return _contents(
        hero.kind, tuple(hero.bag), hero.cubs, hero.has_letter, hero.has_potion, has_arms
    )


@lru_cache(maxsize=2048)
def _contents(
    kind: HeroKind, things: tuple[Thing, ...], cubs: int, letter: bool, potion: bool, arms: bool
) -> Bag:
    counts = sorted(Counter(thing for thing in things if thing is not Thing.HOURGLASS).items())
    objects = (_packed(thing.term, count, USES.get(thing)) for thing, count in counts)
    coat_of_arms = Term(noun("coat of arms"), "checked-shield", kind)
    keepsakes = (
        _packed(MineToken.CUB.term, cubs),
        _packed(letter_for(kind), int(letter)),
        _packed(POTION, int(potion)),
        _packed(coat_of_arms, int(arms), say("This hero has yet to scare the troll.")),
    )
    return (*objects, *(keepsake for keepsake in keepsakes if keepsake.count))


def _packed(thing: Term, count: int, use: Text | None = None) -> Packed:
    held = say("In the bag: {things}.", things=several(thing, count))
    return Packed(thing, count, sentences(held, use))


def _listed_sheet(view: View, hero: Hero) -> Iterator[Region]:
    has_marker = hero.seat == view.marker
    standing = Standing(view.dice_in_hand(hero), hero.board.dice, has_marker, hero.asleep)
    yield Region(f"discs-{hero.seat}", "discs", _discs(view, hero))
    yield Region(f"standing-{hero.seat}", "standing", standing)
    yield Region(f"bag-{hero.seat}", "bag", _bag(view, hero))


def _own_sheet(view: View, hero: Hero) -> Iterator[Region]:
    yield Region("own-discs", "own_discs", _discs(view, hero))
    yield Region("own-bag", "own_bag", _bag(view, hero))


PARTS = hero_sheets(lambda view: view.heroes, _listed_sheet, _own_sheet)
