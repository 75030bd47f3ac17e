"""GQ-41, GQ-54, GQ-59, GQ-60: losing health, and getting it back."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, only_step
from app.games.grail_quest.data import terms
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import COUNTERS, ITEMS, SHADE
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.types import Asset
from app.games.grail_quest.queries.health import is_unprotected, rest_heals, would_kill
from app.games.grail_quest.queries.payments import REAL_HEALTH, Payment, for_health
from app.games.grail_quest.rules import common, death, items, lessons, payments
from app.games.grail_quest.state import Hero, Stage, State
from app.text.messages import plural, say


class ChooseHarm(ActiveDecision[State], frozen=True):
    """Health is lost point by point."""

    points: int = 1
    to_shade: bool = False

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("You lose {health}", health=terms.health(self.points)),
            say("Choose what takes the next blow. Only your own health can be healed."),
            say("{player} is choosing what takes the blow.", player=state.hero.player),
        )

    def foregone(self, state: State) -> Step[State] | None:
        if would_kill(state.hero, self.points):
            # No choice saves the hero, and this one leaves the heir's keepsake whole.
            return TakeHarm(REAL_HEALTH, self.points - 1, self.to_shade)
        return only_step(self.offers(state), Nothing())

    def presumed(self, state: State) -> Step[State] | None:
        return common.likeliest(self.offers(state))

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        ways = for_health(hero, fatal=True)
        gentlest = next((way for way in ways if way != REAL_HEALTH), REAL_HEALTH)
        for payment in ways:
            yield Offer(
                hero.seat,
                say("Lose {price}", price=payment.term),
                TakeHarm(payment, self.points - 1, self.to_shade),
                likeliest=payment == gentlest,
                about=None if payment.asset is Asset.HEALTH else say("Thanks to your Armband."),
            )


class TakeHarm(Step[State], frozen=True):
    payment: Payment
    still_to_lose: int
    to_shade: bool

    def run(self, play: Play[State]) -> None:
        state, hero, left = play.state, play.state.hero, self.still_to_lose
        if is_unprotected(hero) and not self.to_shade:
            # With nothing to choose, the points are told as one blow.
            lost, left = min(1 + left, hero.health), 0
            hero.health -= lost
            play.tell("{player} loses {loss}.", player=hero.player, loss=terms.health(lost))
        else:
            payments.lose(play, self.payment)
        if self.to_shade and self.payment == REAL_HEALTH:
            state.shade_health += 1
            play.report(
                plural(
                    "That feeds {shade}. It now takes {n} trial to beat.",
                    "That feeds {shade}. It now takes {n} trials to beat.",
                    state.trials_against(SHADE),
                    shade=COUNTERS[SHADE].term,
                )
            )
        if not hero.health:
            death.fall(play)
        elif left:
            play.then(ChooseHarm(left, self.to_shade))
        elif hero.wounds:
            lessons.teach(play, Lesson.WOUND)


def heal(hero: Hero, points: int) -> int:
    """Returns how many were regained."""
    regained = min(points, hero.wounds)
    hero.health += regained
    return regained


def rest_offers(state: State) -> Iterator[Offer]:
    points = rest_heals(state.hero)
    if points and not state.turn.steps and not state.turn.acted:
        label = say("Rest and regain {health}", health=terms.health(points))
        about = say("It takes your whole turn.")
        yield Offer(state.active, label, Rest(), likeliest=True, about=about)


class Rest(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        play.state.turn.stage = Stage.OVER
        play.tell(
            "{player} rests at {space}, and regains {health}.",
            player=hero.player,
            space=place(hero.space),
            health=terms.health(heal(hero, rest_heals(hero))),
        )


def potion_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for potion in (held.item for held in hero.items):
        if regained := min(potion.heals, hero.wounds):
            label = say("Drink {potion}", potion=potion.term)
            about = say("Regain {health}. It costs no action.", health=terms.health(regained).name)
            yield Offer(hero.seat, label, DrinkPotion(potion.id), about=about)


class DrinkPotion(Step[State], frozen=True):
    potion: str

    def run(self, play: Play[State]) -> None:
        hero, potion = play.state.hero, ITEMS[self.potion]
        items.use_up(play.state, potion.id)
        play.tell(
            "{player} drinks {potion}, and regains {health}.",
            player=hero.player,
            potion=potion.term,
            health=terms.health(heal(hero, potion.heals)),
        )
