"""Exact odds of a battle round.

They assume that nobody uses a brew, herb or light token, that a bow stops where the average is
best (against a wolf, once it has enough), and that the wizard turns the wizard's own die.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from app.games.star_shield.data.board import CASTLE
from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.data.heroes import HeroKind
from app.games.star_shield.data.things import RUNE_COLOURS, Thing
from app.games.star_shield.queries import allies, foes, scoring, time_track, wild_wolves
from app.games.star_shield.state import Hero, Public, Wolf

Weights = Mapping[int, int]
"""For each outcome, in how many equally likely ways it comes about."""


class Hand(NamedTuple):
    """The dice that one side of a battle picks up."""

    dice: int
    kind: DieKind = DieKind.HERO
    sums_equals: bool = False
    bow_style: bool = False
    turns: bool = False


NO_DICE = Hand(0)


def has_black_die(hero: Hero) -> bool:
    """SS-46."""
    return len({stone.value for stone in hero.holding(Thing.RUNE_STONE)}) == len(RUNE_COLOURS)


def bow_style(hero: Hero, foe: foes.Foe) -> bool:
    """SS-29."""
    return hero.kind is HeroKind.ARCHER or hero.space not in foe.spaces


def own_hand(hero: Hero, foe: foes.Foe, willpower: int) -> Hand:
    by_bow = bow_style(hero, foe)
    helm = bool(hero.holding(Thing.HELM)) and not by_bow
    turns = hero.kind is HeroKind.WIZARD
    return Hand(hero.board.dice(willpower), DieKind.HERO, helm, by_bow, turns)


def best_hand(hero: Hero, foe: foes.Foe, willpower: int) -> Hand:
    hand = own_hand(hero, foe, willpower)
    return Hand(1, DieKind.BLACK, turns=hand.turns) if has_black_die(hero) else hand


def foes_hand(public: Public, foe: foes.Foe) -> Hand:
    if foe.dice is None:
        return NO_DICE
    battle = public.battle if public.battle and public.battle.foe == foe.piece else None
    dice = foe.dice.at(battle.willpower if battle else foe.willpower)
    return Hand(1 if battle and battle.distracted else dice, foe.dice.kind, sums_equals=True)


def mean(weights: Weights) -> float:
    return sum(score * ways for score, ways in weights.items()) / sum(weights.values())


@cache
def worth_stopping(face: int, dice_left: int) -> bool:
    return not dice_left or face >= mean(scores(Hand(dice_left, bow_style=True)))


@cache
def scores(hand: Hand) -> Weights:
    falls = product(hand.kind.faces, repeat=hand.dice)
    if hand.turns:
        return Counter(max(face, hand.kind.opposite(face)) for (face,) in falls)
    if hand.bow_style:
        return Counter(map(_kept, falls))
    if hand.sums_equals:
        return Counter(map(scoring.best_sum_of_equals, falls))
    return Counter(max(fall, default=0) for fall in falls)


def _kept(fall: Sequence[int]) -> int:
    return next(face for n, face in enumerate(fall, 1) if worth_stopping(face, len(fall) - n))


@lru_cache(maxsize=2048)
def margins(hands: tuple[Hand, ...], foe: Hand) -> Weights:
    """The heroes' dice less the foe's."""
    if not hands:
        return {-score: ways for score, ways in scores(foe).items()}
    combined: Counter[int] = Counter()
    for (margin, ways), (score, more) in product(
        margins(hands[1:], foe).items(), scores(hands[0]).items()
    ):
        combined[margin + score] += ways * more
    return combined


def to_win(hands: Iterable[Hand], foe: Hand, lead: int) -> Fraction:
    """`lead` is by how much the heroes are ahead before these dice. SS-83: a tie tames a wolf."""
    if foe == NO_DICE:
        # The number to reach is known, so a bow shoots until any die reaches it.
        hands = [hand._replace(bow_style=False) for hand in hands]
    weights = margins(tuple(sorted(hands)), foe)
    needed = 0 if foe == NO_DICE else 1
    winning = sum(ways for margin, ways in weights.items() if lead + margin >= needed)
    return Fraction(winning, sum(weights.values()))


def is_poor(chance: Fraction) -> bool:
    """Such a round is still offered, but never as the likeliest choice."""
    return chance < Fraction(1, 4)


def of_next_round(public: Public, foe: foes.Foe, fighters: Sequence[Hero], by: int = 1) -> Fraction:
    """The chance to win it `by` so much or more."""
    if not fighters or wild_wolves.take_the_castle_in_the_next_hour(public, fighters):
        return Fraction(0)
    if isinstance(foe.figure, Wolf) and wild_wolves.next_hour_moves_them(public, fighters[0]):
        # SS-83: the hour is paid first, and the wolf runs before the roll.
        foe = replace(foe, spaces=(wild_wolves.next_space(public, foe.figure.space),))
        if CASTLE in foe.spaces or not foes.reaches(public, fighters[0], foe):
            return Fraction(0)
    hands = (
        best_hand(hero, foe, max(hero.willpower - time_track.cost(public, hero), 1))
        for hero in fighters
    )
    strength = sum(hero.battle_strength for hero in fighters) + allies.strength_on(
        public, foe.spaces
    )
    lead = strength - foe.strength_against(fighters[0])
    return to_win(hands, foes_hand(public, foe), lead + 1 - by)
