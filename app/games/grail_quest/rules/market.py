"""GQ-46: buying at a market, and selling to other heroes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from app.engine import trading
from app.engine.chance import none_of_it
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.counters import ITEMS
from app.games.grail_quest.data.encounters import COMMISSION
from app.games.grail_quest.data.terms import gold
from app.games.grail_quest.queries.items import could_buy, in_the_way
from app.games.grail_quest.rules import common, free, items, turn
from app.games.grail_quest.state import Market, Sale, State
from app.text.messages import in_words, say

_BUY = "Buy {it} for {price} gold"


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
        play.tell("On sale today: {wares}.", wares=in_words(names))
        play.then(Browse())


class Browse(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        advice = "You have {gold}. Buy what you like."
        if state.rivals:
            advice = "You have {gold}. A sale to a rival earns {commission}."
        return common.ask(
            state.hero,
            "At the market",
            advice,
            "{player} is looking over the market's wares.",
            gold=gold(state.hero.gold),
            commission=gold(COMMISSION),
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
            item = ITEMS[ware]
            if could_buy(hero, ware):
                for offer in items.offers_to_gain(hero, item, _BUY, partial(Buy, hero.seat, ware)):
                    yield replace(offer, likeliest=False, ask_again=True)
            for rival in state.rivals:
                sale = Sale(ware, rival.seat)
                if could_buy(rival, ware) and sale not in market.offered:
                    yield Offer(
                        hero.seat,
                        say("Offer {it} to {rival}", it=item.term, rival=rival.player),
                        ProposeSale(sale),
                        ask_again=True,
                        about=f"They pay {item.price} gold, and you earn {COMMISSION}.",
                        menu="Sell",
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
        wording = "{buyer} buys {it} for {price}."
        if buyer.seat != state.active:
            state.hero.gold += COMMISSION
            # A second copy may still be offered to the same hero.
            market.offered.remove(Sale(item.id, buyer.seat))
            wording = "{buyer} buys {it} for {price}, which earns {player} {commission}."
        play.tell(
            wording,
            buyer=buyer.player,
            it=item.term,
            price=gold(item.price),
            player=state.hero.player,
            commission=gold(COMMISSION),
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
        return common.ask(
            buyer,
            "{player}, will you buy {it}?",
            "{seller} offers it for {price}. You have {gold}.",
            "{seller} offers {it} to {player}, for {price}.",
            seller=state.hero.player,
            it=item.term,
            price=gold(item.price),
            gold=gold(buyer.gold),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        buyer, item = state.heroes[self.sale.buyer], ITEMS[self.sale.item]
        # Whoever holds both seats must still choose what to drop.
        consents_to = None if in_the_way(buyer, item) else state.active
        for offer in items.offers_to_gain(buyer, item, _BUY, partial(Buy, buyer.seat, item.id)):
            yield replace(offer, consents_to=consents_to)
        yield from self.refusals(state, NoSale(self.sale), common.MORE)


class NoSale(Step[State], frozen=True):
    sale: Sale

    def run(self, play: Play[State]) -> None:
        buyer, item = play.state.heroes[self.sale.buyer], ITEMS[self.sale.item]
        play.tell("{buyer} does not buy {it}.", buyer=buyer.player, it=item.term)


class CloseMarket(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.stock += _market(state).wares
        state.market = None
        play.tell("{player} leaves the market.", player=state.hero.player)
