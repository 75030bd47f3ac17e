"""GQ-38, GQ-55, GQ-59: giving up one point of health, one gold or one cube."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, only_step
from app.games.grail_quest.data.types import Asset
from app.games.grail_quest.queries.payments import Payment, costs_a_die, in_kind
from app.games.grail_quest.rules import items
from app.games.grail_quest.state import Hero, State
from app.text.messages import Text, say


def lose(play: Play[State], payment: Payment) -> None:
    play.tell("{player} loses {loss}.", player=play.state.hero.player, loss=payment.term)
    pay(play, payment)


def pay(play: Play[State], payment: Payment) -> None:
    hero = play.state.hero
    if payment.item:
        items.damage(play, payment.item)
    elif payment.colour:
        hero.cubes[payment.colour] -= 1
    elif payment.asset is Asset.GOLD:
        hero.gold -= 1
    else:
        hero.health -= 1


class ChooseForfeit(ActiveDecision[State], frozen=True):
    """A gold or a cube is lost. What the hero lacks is waived."""

    asset: Asset

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("The defeat costs you a cube"),
            say("Choose its colour."),
            say("{player} is choosing a cube to lose.", player=state.hero.player),
        )

    def foregone(self, state: State) -> Step[State] | None:
        return only_step(self.offers(state), Nothing())

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        ways = in_kind(hero, self.asset)
        cheapest = next((way for way in ways if not _warning(hero, way)), None)
        for payment in ways:
            yield Offer(
                hero.seat,
                say("Lose {price}", price=payment.term),
                Forfeit(payment),
                likeliest=payment == cheapest,
                about=_warning(hero, payment),
            )


def _warning(hero: Hero, payment: Payment) -> Text | None:
    skill = payment.colour
    if skill and costs_a_die(hero, skill):
        return say("You would roll one die fewer in {skill}.", skill=skill.term.name)
    return None


class Forfeit(Step[State], frozen=True):
    payment: Payment

    def run(self, play: Play[State]) -> None:
        lose(play, self.payment)
