"""Buying, selling and paying to be healed."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.offers import Offer
from app.engine.play import Play
from app.games.talisman.data import effects as fx
from app.games.talisman.data.cards import CARDS, PURCHASES, names_of
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import assets, drawbacks, shops
from app.games.talisman.rules import common, effects, possessions
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, Text, all_of, say


class Trader(common.Ask, frozen=True):
    def advice(self, state: State) -> Text:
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
                say(
                    "Buy {what} for {price}", what=asset.term(amount), price=Asset.GOLD.term(amount)
                ),
                effects.Do(self.seat, fx.Gain(asset, amount), price=amount),
            )
        yield self.offer(say("No, thanks"), Nothing())


class Shopping(Trader, frozen=True):
    shop: fx.Shop

    def title(self, state: State) -> Message:
        return say("{player} goes shopping", player=self.who(state).player)

    def advice(self, state: State) -> Text:
        sold_out = [type_id for type_id, _ in self.shop.prices if not state.stock[type_id]]
        if not sold_out:
            return super().advice(state)
        gold = Asset.GOLD.term(self.who(state).gold)
        return say(
            "You have {gold}. Sold out: {cards}.", gold=gold, cards=all_of(names_of(sold_out))
        )

    def choices(self, state: State) -> Iterator[Offer]:
        character = self.who(state)
        for type_id, price in shops.wares(state, character, self.shop).items():
            step = Buy(self.seat, type_id, price, self.shop)
            label = say(
                "{card} for {price}", card=CARDS[type_id].term, price=Asset.GOLD.term(price)
            )
            yield Offer(self.seat, label, step, about=drawbacks.pitch(character, CARDS[type_id]))
        yield self.offer(say("Done"), Nothing())


class Buy(common.SeatStep, frozen=True):
    type_id: str
    price: int = 0
    shop: fx.Shop | None = None
    """To go back to."""

    def apply(self, play: Play[State], character: Character) -> None:
        card = possessions.from_stock(play.state, self.type_id)
        assert card
        character.gold -= self.price
        if self.shop:
            play.then(Shopping(self.seat, self.shop))
        if self.price:
            play.tell(
                "{player} buys the {card} for {price}.",
                player=character.player,
                card=card.term,
                price=Asset.GOLD.term(self.price),
            )
        else:
            play.tell("{player} gets the {card}.", player=character.player, card=card.term)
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
                say("Sell the {card} for {price}", card=card.term, price=Asset.GOLD.term(price)),
                step,
            )
        yield self.offer(say("Done"), Nothing())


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
        for type_id in PURCHASES:
            if shops.on_sale(state, self.who(state), type_id) and (
                CARDS[type_id].kind.is_object or not self.objects_only
            ):
                label = CARDS[type_id].term
                about = drawbacks.drawback(self.who(state), CARDS[type_id])
                yield Offer(self.seat, label, Buy(self.seat, type_id), about=about)
        yield self.offer(say("Nothing"), Nothing())


class ChooseBarter(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("{player} may swap an Object at the stall", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        for card in self.who(state).objects:
            yield self.offer(say("Swap the {card}", card=card.term), Barter(self.seat, card.id))
        yield self.offer(say("No, thanks"), Nothing())


class Barter(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        play.then(
            possessions.Discard(self.seat, self.card), ChooseFreeItem(self.seat, objects_only=True)
        )
