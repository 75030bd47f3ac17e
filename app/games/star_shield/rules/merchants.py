"""SS-35, SS-41, SS-67: buying."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data import events, things
from app.games.star_shield.data.board import MERCHANTS
from app.games.star_shield.data.heroes import MOST_STRENGTH
from app.games.star_shield.data.things import PRICE, WARES, Item, Thing
from app.games.star_shield.queries import cautions, prices
from app.games.star_shield.rules import hero_board
from app.games.star_shield.state import Hero, State
from app.text.messages import Term, Text, say


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if hero.space in MERCHANTS:
        yield from _at_a_merchant(state, hero)
    if hero.space == state.witch:
        price = prices.brew_price(state, hero)
        if hero.gold >= price and prices.available(state, hero, Thing.BREW):
            step = BuyArticle(hero.seat, Thing.BREW)
            yield _purchase(hero, Thing.BREW.term, price, step, Thing.BREW.token.about)
    ship_is_here = events.CARAVAN in state.events_in_force and hero.space == events.CARAVAN_SPACE
    if ship_is_here and hero.gold >= PRICE and hero.strength < MOST_STRENGTH:
        ware = things.strength(min(events.CARAVAN_STRENGTH, MOST_STRENGTH - hero.strength))
        yield _purchase(hero, ware, PRICE, BuyFromShip(hero.seat))


def _purchase(
    hero: Hero, ware: Term, price: int, step: Step[State], about: Text | None = None
) -> Offer:
    label = say("Buy {ware} for {price}", ware=ware, price=things.gold(price))
    return Offer(hero.seat, label, step, about=about)


def _at_a_merchant(state: State, hero: Hero) -> Iterator[Offer]:
    means = hero.gold + hero.credit
    most = min(means // prices.strength_price(hero), MOST_STRENGTH - hero.strength)
    for points in sorted({1, most}) if most > 0 else ():
        price = points * prices.strength_price(hero)
        yield _purchase(hero, things.strength(points), price, BuyStrength(hero.seat, points))
    for thing in WARES if means >= PRICE else ():
        if prices.available(state, hero, thing):
            step = BuyArticle(hero.seat, thing)
            yield _purchase(hero, thing.term, PRICE, step, thing.token.about)
    valuables = hero.holding(Thing.MUSHROOM, Thing.GEMSTONE)
    if means + sum(item.value for item in valuables) >= prices.strength_price(hero):
        for item in dict.fromkeys(valuables):
            about = cautions.on_using_up(state, item) or say(
                "No change: spend it all before you leave."
            )
            label = say("Pay with the {item}", item=item.term)
            yield Offer(hero.seat, label, HandOver(hero.seat, item), about=about)


def forfeit_credit(play: Play[State], hero: Hero) -> None:
    """SS-67."""
    if hero.credit:
        play.tell(
            "The merchant gives no change, so {player} loses {credit} unspent.",
            player=hero.player,
            credit=things.gold(hero.credit),
        )
        hero.credit = 0


def _pay_merchant(hero: Hero, price: int) -> None:
    on_credit = min(hero.credit, price)
    hero.credit -= on_credit
    hero.gold -= price - on_credit


class HandOver(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        hero.items.remove(self.item)
        hero.credit += self.item.value
        play.tell(
            "{player} hands the merchant a {item}, and has {credit} to spend here.",
            player=hero.player,
            item=self.item.term,
            credit=things.gold(hero.credit),
        )


class BuyStrength(Step[State], frozen=True):
    seat: Seat
    points: int = 1

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        _pay_merchant(hero, self.points * prices.strength_price(hero))
        hero.strength += self.points
        play.tell("{player} buys {ware}.", player=hero.player, ware=things.strength(self.points))


class BuyArticle(Step[State], frozen=True):
    seat: Seat
    thing: Thing

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        if self.thing is Thing.BREW:
            hero.gold -= prices.brew_price(play.state, hero)
        else:
            _pay_merchant(hero, PRICE)
        hero.items.append(self.thing.new())
        play.tell("{player} buys a {ware}.", player=hero.player, ware=self.thing.term)


class BuyFromShip(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        hero.gold -= PRICE
        play.state.events_in_force.remove(events.CARAVAN)
        play.tell("{player} pays {gold} at the ship.", player=hero.player, gold=things.gold(PRICE))
        hero_board.gain_strength(play, hero, events.CARAVAN_STRENGTH)
