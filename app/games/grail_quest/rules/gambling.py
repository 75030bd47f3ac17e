"""GQ-48: the Game of Chance."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from app.engine.decisions import Nothing
from app.engine.odds import D6
from app.engine.offers import Menu, Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.encounters import CHANCE_PRIZE
from app.games.grail_quest.data.terms import gold
from app.games.grail_quest.data.types import Encounter
from app.games.grail_quest.queries.payments import Payment, gambling_stakes
from app.games.grail_quest.rules import common, payments
from app.games.grail_quest.state import Hero, State
from app.text.messages import Text, say

PLAY = Menu("play-the-game-of-chance", say("Play the Game of Chance"))
OTHER_NUMBERS = Menu("other-numbers", say("Other numbers"))
ODDS = Fraction(2, len(D6))
_SHOWN = ((1, 2), (3, 4), (5, 6))
"""Every pair has the same odds, so the others wait in a menu."""


def offers(hero: Hero, game: Encounter) -> Iterator[Offer]:
    about = say("The stake is gone either way. A win pays {prize}.", prize=gold(CHANCE_PRIZE).name)
    for stake in gambling_stakes(hero):
        label, step = say("Stake {stake}", stake=stake.term), NameNumbers(game.id, stake)
        yield Offer(hero.seat, label, step, odds=ODDS, about=about, menu=PLAY)


class NameNumbers(ActiveDecision[State], frozen=True):
    game: str
    stake: Payment

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Name two numbers"),
            say("If the die shows either, you win {prize}.", prize=gold(CHANCE_PRIZE)),
            say("{player} is picking two lucky numbers.", player=state.hero.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for one, other in combinations(D6, 2):
            yield Offer(
                state.active,
                say("{one} and {other}", one=one, other=other),
                Gamble(self.game, self.stake, (one, other)),
                likeliest=(one, other) == _SHOWN[0],
                odds=ODDS,
                menu=None if (one, other) in _SHOWN else OTHER_NUMBERS,
            )
        yield Offer(state.active, say("Back"), Nothing())


class Gamble(Step[State], frozen=True):
    game: str
    stake: Payment
    numbers: tuple[int, int]

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        common.visit(play, self.game)
        play.tell("{player} stakes {stake}.", player=hero.player, stake=self.stake.term)
        payments.pay(play, self.stake)
        common.clear_tray(play.state)
        value, tumble = common.roll_die(play)
        one, other = self.numbers
        values: dict[str, Text] = {
            "player": hero.player,
            "one": one,
            "other": other,
            "value": value,
        }
        if value in self.numbers:
            hero.gold += CHANCE_PRIZE
            play.tell(
                "{player} names {one} and {other}, rolls {value}, and wins {prize}.",
                tumble,
                prize=gold(CHANCE_PRIZE),
                **values,
            )
        else:
            play.tell("{player} names {one} and {other}, but rolls {value}.", tumble, **values)
