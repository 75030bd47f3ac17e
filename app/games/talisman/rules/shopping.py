"""Buying, selling and paying to be healed."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.offers import Offer
from app.engine.play import Play
from app.games.talisman.data import effects as fx
from app.games.talisman.data.cards import CARDS, PURCHASES
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import assets, drawbacks, shops
from app.games.talisman.rules import common, effects, possessions
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, in_words, say


class Trader(common.Ask, frozen=True):
    def advice(self, state: State) -> Message:
        character = self.who(state)
        return say(
            "You have {gold}, {player}.",
            gold=Asset.GOLD.term(character.gold),
            player=character.player,
        )


class ChooseRestoring(Trader, frozen=True):
    offer_of: fx.Restore

    def title(self, state: State) -> Message:
        return say("Each {asset} costs 1 gold", asset=self.offer_of.asset.term())

    def choices(self, state: State) -> Iterator[Offer]:
        character, asset = self.who(state), self.offer_of.asset
        most = min(
            assets.lacking(character, asset), character.gold, self.offer_of.most or character.gold
        )
        for amount in range(most, 0, -1):
            yield self.offer(
                "Buy {what} for {price}",
                effects.Do(self.seat, fx.Gain(asset, amount), price=amount),
                what=asset.term(amount),
                price=Asset.GOLD.term(amount),
            )
        yield self.offer("No, thanks", Nothing())


class Shopping(Trader, frozen=True):
    shop: fx.Shop

    def title(self, state: State) -> Message:
        return say("{player} goes shopping", player=self.who(state).player)

    def advice(self, state: State) -> Message:
        sold_out = [name for name, _ in self.shop.prices if not state.stock[name]]
        if not sold_out:
            return super().advice(state)
        gold = Asset.GOLD.term(self.who(state).gold)
        return say("You have {gold}. Sold out: {names}.", gold=gold, names=in_words(sold_out))

    def choices(self, state: State) -> Iterator[Offer]:
        character = self.who(state)
        for name, price in shops.wares(state, character, self.shop).items():
            step = Buy(self.seat, name, price, self.shop)
            label = say("{card} for {price}", card=CARDS[name].term, price=Asset.GOLD.term(price))
            yield Offer(self.seat, label, step, about=drawbacks.pitch(character, CARDS[name]))
        yield self.offer("Done", Nothing())


class Buy(common.SeatStep, frozen=True):
    name: str
    price: int = 0
    shop: fx.Shop | None = None
    """To go back to."""

    def apply(self, play: Play[State], character: Character) -> None:
        card = possessions.from_stock(play.state, self.name)
        assert card
        character.gold -= self.price
        if self.shop:
            play.then(Shopping(self.seat, self.shop))
        wording = (
            "{player} buys the {card} for {price}." if self.price else "{player} gets the {card}."
        )
        play.tell(
            wording, player=character.player, card=card.term, price=Asset.GOLD.term(self.price)
        )
        possessions.receive(play, character, card)


class Selling(Trader, frozen=True):
    buyer: fx.Sell

    def title(self, state: State) -> Message:
        return say("{player} may sell Objects", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        for card in self.who(state).objects:
            price = self.buyer.magic_price if card.is_magic else 1
            step = Sell(self.seat, card.id, price, self.buyer)
            yield self.offer(
                "Sell the {card} for {price}", step, card=card.term, price=Asset.GOLD.term(price)
            )
        yield self.offer("Done", Nothing())


class Sell(common.SeatStep, frozen=True):
    card: int
    price: int
    buyer: fx.Sell

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        possessions.discard(play.state, card)
        character.gold += self.price
        play.tell(
            "{player} sells the {card} for {price}.",
            player=character.player,
            card=card.term,
            price=Asset.GOLD.term(self.price),
        )
        play.then(Selling(self.seat, self.buyer))


class ChooseFreeItem(common.Ask, frozen=True):
    objects_only: bool = False

    def title(self, state: State) -> Message:
        return say("{player} has the pick of the stall", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        for name in PURCHASES:
            if shops.on_sale(state, self.who(state), name) and (
                CARDS[name].kind.is_object or not self.objects_only
            ):
                label = say("{card}", card=CARDS[name].term)
                about = drawbacks.drawback(self.who(state), CARDS[name])
                yield Offer(self.seat, label, Buy(self.seat, name), about=about)
        yield self.offer("Nothing", Nothing())


class ChooseBarter(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("{player} may swap an Object at the stall", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        for card in self.who(state).objects:
            yield self.offer("Swap the {card}", Barter(self.seat, card.id), card=card.term)
        yield self.offer("No, thanks", Nothing())


class Barter(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        play.then(
            possessions.Discard(self.seat, self.card), ChooseFreeItem(self.seat, objects_only=True)
        )
