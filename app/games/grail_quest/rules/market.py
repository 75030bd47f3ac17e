"""GQ-46: buying at a market, and selling to other heroes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from app.engine import trading
from app.engine.chance import none_of_it
from app.engine.offers import MORE, Menu, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.counters import ITEMS
from app.games.grail_quest.data.encounters import COMMISSION
from app.games.grail_quest.data.terms import gold
from app.games.grail_quest.data.types import Item
from app.games.grail_quest.queries.items import could_buy, in_the_way
from app.games.grail_quest.rules import common, free, items, turn
from app.games.grail_quest.state import Hero, Market, Sale, State
from app.text.messages import Text, all_of, say

SELL = Menu("sell", say("Sell"))


def _market(state: State) -> Market:
    assert state.market
    return state.market


class OpenMarket(Step[State], frozen=True):
    market: str

    def run(self, play: Play[State]) -> None:
        stock = play.state.stock
        count = min(common.visit(play, self.market).wares, len(stock))
        wares = [play.draw("market stock", stock, none_of_it) for _ in range(count)]
        play.state.market = Market(wares)
        names = (ITEMS[ware].name for ware in wares)
        play.tell("On sale today: {wares}.", wares=all_of(names))
        play.then(Browse())


class Browse(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        purse = gold(state.hero.gold)
        if state.rivals:
            advice = say(
                "You have {gold}. A sale to a rival earns {commission}.",
                gold=purse,
                commission=gold(COMMISSION),
            )
        else:
            advice = say("You have {gold}. Buy what you like.", gold=purse)
        return Prompt(
            say("At the market"),
            advice,
            say("{player} is looking over the market's wares.", player=state.hero.player),
        )

    def foregone(self, state: State) -> Step[State] | None:
        return None if any(self._deals(state)) else CloseMarket()

    def presumed(self, state: State) -> Step[State] | None:
        return turn.presumed_end(state)

    def offers(self, state: State) -> Iterator[Offer]:
        yield from self._deals(state)
        yield Offer(state.active, say("Leave the market"), CloseMarket())
        yield from free.in_mid_action(state)

    def _deals(self, state: State) -> Iterator[Offer]:
        hero, market = state.hero, _market(state)
        for ware in market.wares:
            if could_buy(hero, ware):
                for offer in _purchase_offers(hero, ITEMS[ware]):
                    yield replace(offer, likeliest=False, ask_again=True)
            for rival in state.rivals:
                if could_buy(rival, ware) and Sale(ware, rival.seat) not in market.offered:
                    yield _sale_offer(hero, ITEMS[ware], rival)


def _purchase_offers(buyer: Hero, item: Item) -> Iterator[Offer]:
    return items.offers_to_gain(buyer, item, _buying, partial(Buy, buyer.seat, item.id))


def _buying(item: Item, old: Item | None) -> Text:
    price = gold(item.price).name
    if old:
        return say(
            "Buy {item} for {price}, and drop {old}", item=item.term, price=price, old=old.term
        )
    return say("Buy {item} for {price}", item=item.term, price=price)


def _sale_offer(seller: Hero, item: Item, buyer: Hero) -> Offer:
    return Offer(
        seller.seat,
        say("Offer {item} to {rival}", item=item.term, rival=buyer.player),
        ProposeSale(Sale(item.id, buyer.seat)),
        ask_again=True,
        about=say(
            "They pay {price}, and you earn {commission}.",
            price=gold(item.price).name,
            commission=COMMISSION,
        ),
        menu=SELL,
    )


class Buy(Step[State], frozen=True):
    buyer: Seat
    ware: str
    dropping: str = ""

    def run(self, play: Play[State]) -> None:
        state, market = play.state, _market(play.state)
        buyer, item = state.heroes[self.buyer], ITEMS[self.ware]
        market.wares.remove(item.id)
        buyer.gold -= item.price
        items.gain(play, buyer, item.id, self.dropping)
        deal: dict[str, Text] = {
            "buyer": buyer.player,
            "item": item.term,
            "price": gold(item.price),
        }
        if buyer.seat == state.active:
            play.tell("{buyer} buys {item} for {price}.", **deal)
            return
        state.hero.gold += COMMISSION
        # A second copy may still be offered to the same hero.
        market.offered.remove(Sale(item.id, buyer.seat))
        play.tell(
            "{buyer} buys {item} for {price}, which earns {seller} {commission}.",
            seller=state.hero.player,
            commission=gold(COMMISSION),
            **deal,
        )


class ProposeSale(Step[State], frozen=True):
    sale: Sale

    def run(self, play: Play[State]) -> None:
        _market(play.state).offered.append(self.sale)
        play.then(AwaitBuyer(self.sale))


class AwaitBuyer(trading.Proposal[State], frozen=True):
    seconds = 60

    sale: Sale

    def proposer(self, state: State) -> Seat:
        return state.active

    def partner(self) -> Seat:
        return self.sale.buyer

    def prompt(self, state: State) -> Prompt:
        buyer, item = state.heroes[self.sale.buyer], ITEMS[self.sale.item]
        seller, price = state.hero.player, gold(item.price)
        return Prompt(
            say("{buyer}, will you buy {item}?", buyer=buyer.player, item=item.term),
            say(
                "{seller} offers it for {price}. You have {gold}.",
                seller=seller,
                price=price,
                gold=gold(buyer.gold),
            ),
            say(
                "{seller} offers {item} to {buyer}, for {price}.",
                seller=seller,
                item=item.term,
                buyer=buyer.player,
                price=price,
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        buyer, item = state.heroes[self.sale.buyer], ITEMS[self.sale.item]
        # Whoever holds both seats must still choose what to drop.
        consents_to = None if in_the_way(buyer, item) else state.active
        for offer in _purchase_offers(buyer, item):
            yield replace(offer, consents_to=consents_to)
        yield from self.refusals(state, NoSale(self.sale), MORE)


class NoSale(Step[State], frozen=True):
    sale: Sale

    def run(self, play: Play[State]) -> None:
        buyer, item = play.state.heroes[self.sale.buyer], ITEMS[self.sale.item]
        play.tell("{buyer} does not buy {item}.", buyer=buyer.player, item=item.term)


class CloseMarket(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.stock += _market(state).wares
        state.market = None
        play.tell("{player} leaves the market.", player=state.hero.player)
