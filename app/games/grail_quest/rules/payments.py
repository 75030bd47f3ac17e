"""GQ-38, GQ-55, GQ-59: giving up one point of health, one gold or one cube."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.decisions import Nothing
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, only_step
from app.games.grail_quest.data import terms
from app.games.grail_quest.data.counters import ITEMS
from app.games.grail_quest.data.terms import DICE_BY_CUBES, Skill
from app.games.grail_quest.data.types import Asset, Gear
from app.games.grail_quest.rules import common, items
from app.games.grail_quest.state import Hero, State
from app.text.messages import Term, say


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
            return Term(f"1 point of {item.term.name}", item.icon, item.kind.value)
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


def pay(play: Play[State], payment: Payment, wording: str) -> None:
    """The wording may use `{player}` and `{price}`."""
    hero = play.state.hero
    play.tell(wording, player=hero.player, price=payment.term)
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
        return common.ask(
            state.hero,
            "The defeat costs you a cube",
            "Choose its colour.",
            "{player} is choosing a cube to lose.",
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


def _warning(hero: Hero, payment: Payment) -> str:
    skill = payment.colour
    if skill and DICE_BY_CUBES[hero.cubes[skill] - 1] < hero.dice(skill):
        return f"You would roll one die fewer in {skill}."
    return ""


class Forfeit(Step[State], frozen=True):
    payment: Payment

    def run(self, play: Play[State]) -> None:
        pay(play, self.payment, "{player} loses {price}.")
