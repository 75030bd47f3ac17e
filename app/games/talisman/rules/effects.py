"""Carrying out the effects of `data/effects.py`."""

from collections.abc import Iterator
from functools import singledispatch
from typing import NamedTuple

from app.engine.decisions import Nothing
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import region_of
from app.games.talisman.data.clauses import gist, result_of
from app.games.talisman.data.terms import STATS, Asset, Reach
from app.games.talisman.queries import assets, powers, rolls, usefulness
from app.games.talisman.rules import (
    common,
    drawing,
    fight,
    gains,
    hand,
    plain_effects,
    possessions,
    rolling,
    shopping,
    travel,
)
from app.games.talisman.state import Foe, State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, Player, Text, say, sentences

STAT_USES = {
    Asset.STRENGTH: say("Wins battles, against most Enemies."),
    Asset.CRAFT: say("Beats Spirits, and lets you hold Spells."),
}


class Scope(NamedTuple):
    """To whom an effect happens, and from which card."""

    play: Play[State]
    character: Character
    card: int | None

    @property
    def state(self) -> State:
        return self.play.state

    def then(self, *effects: fx.Effect) -> None:
        self.play.then(*(Do(self.character.seat, effect, self.card) for effect in effects))


class Do(common.SeatStep, frozen=True):
    effect: fx.Effect
    card: int | None = None
    price: int = 0

    def run(self, play: Play[State]) -> None:
        # A card still moves on or feeds when it has just killed its visitor.
        character = play.state.characters[self.seat]
        of_the_card = self.effect in (fx.Plain(fx.Deed.WANDER), fx.Plain(fx.Deed.FEED))
        if character.alive or of_the_card or isinstance(self.effect, fx.All):
            self.apply(play, character)

    def apply(self, play: Play[State], character: Character) -> None:
        gains.gain(play, character, Asset.GOLD, -self.price)
        # The parts of an `All` come here one by one, and a gain tells its own story.
        told_later = isinstance(self.effect, fx.All | fx.Gain)
        if not told_later and (why := usefulness.why_useless(self.effect, play.state, character)):
            play.tell("No effect for {player}: {why}.", player=character.player, why=why)
        else:
            carry_out(self.effect, Scope(play, character, self.card))


@singledispatch
def carry_out(effect: fx.Effect, scope: Scope) -> None:
    raise NotImplementedError(effect)


@carry_out.register
def _(effect: fx.Plain, scope: Scope) -> None:
    plain_effects.perform(effect.deed, scope.play, scope.character, scope.state.find(scope.card))


@carry_out.register
def _(effect: fx.Gain, scope: Scope) -> None:
    gains.gain(scope.play, scope.character, effect.asset, effect.amount)


@carry_out.register
def _(effect: fx.LoseAll, scope: Scope) -> None:
    gains.lose_all(scope.play, scope.character, effect.asset)


@carry_out.register
def _(effect: fx.Heal, scope: Scope) -> None:
    gains.restore(scope.play, scope.character, Asset.LIFE, effect.most)


@carry_out.register
def _(effect: fx.Restore, scope: Scope) -> None:
    scope.play.then(shopping.ChooseRestoring(scope.character.seat, effect))


@carry_out.register
def _(effect: fx.Shop, scope: Scope) -> None:
    scope.play.then(shopping.Shopping(scope.character.seat, effect))


@carry_out.register
def _(effect: fx.Sell, scope: Scope) -> None:
    scope.play.then(shopping.Selling(scope.character.seat, effect))


@carry_out.register
def _(effect: fx.Align, scope: Scope) -> None:
    gains.align(scope.play, scope.character, effect.alignment)


@carry_out.register
def _(effect: fx.Combat, scope: Scope) -> None:
    scope.play.then(
        fight.Engage(effect.stat, (Foe(effect.creature, effect.icon, effect.value, effect.kind),))
    )


@carry_out.register
def _(effect: fx.Teleport, scope: Scope) -> None:
    travel.teleport(scope.play, scope.character, effect.space)


@carry_out.register
def _(effect: fx.TeleportWithin, scope: Scope) -> None:
    scope.play.then(travel.ChooseTeleport(scope.character.seat, effect.reach))


@carry_out.register
def _(effect: fx.OfferMove, scope: Scope) -> None:
    scope.character.offer = effect.reach
    scope.play.report(_offered_move(effect.reach, scope.character.player))


def _offered_move(reach: Reach, player: Player) -> Message:
    return {
        Reach.REGION: say(
            "Next turn {player} may go to any other space of the same Region.", player=player
        ),
        Reach.OUTER: say(
            "Next turn {player} may go to any other space of the Outer Region.", player=player
        ),
        Reach.FERRY: say("Next turn {player} may go by ferry to the Temple.", player=player),
        Reach.ACROSS: say("Next turn {player} may go straight across the river.", player=player),
    }[reach]


@carry_out.register
def _(effect: fx.PlaceAt, scope: Scope) -> None:
    assert scope.card is not None
    die = rolling.throw(scope.play, None)[0][0] if len(effect.spaces) > 1 else 1
    scope.play.then(drawing.MoveCard(scope.card, effect.spaces[die - 1]))


@carry_out.register
def _(effect: fx.Stock, scope: Scope) -> None:
    if card := scope.state.find(scope.card):
        sip = fx.both(fx.Gain(effect.asset), fx.Plain(fx.Deed.DRAIN))
        label = say("Take {amount}", amount=effect.asset.counted(1))
        scope.then(fx.may(say("The {card}", card=card.name), label, sip, names_card=True))


@carry_out.register
def _(effect: fx.Sweep, scope: Scope) -> None:
    swept = (card for _, card in scope.state.board_cards() if card.type.kind is effect.kind)
    scope.play.then(*(possessions.Discard(scope.character.seat, card.id) for card in swept))


@carry_out.register
def _(effect: fx.Perks, scope: Scope) -> None:
    character, seat = scope.character, scope.character.seat
    own = None if character.toad else character.type.traits.at.get(effect.site)
    held = (
        (card, card.type.traits.at.get(effect.site))
        for card in powers.working(scope.state, character)
    )
    scope.play.then(
        *([Do(seat, own)] if own else []), *(Do(seat, perk, card.id) for card, perk in held if perk)
    )


@carry_out.register
def _(effect: fx.All, scope: Scope) -> None:
    scope.then(*effect.effects)


@carry_out.register
def _(effect: fx.If, scope: Scope) -> None:
    chosen = (
        effect.then
        if assets.passes(effect.test, scope.state, scope.character)
        else effect.otherwise
    )
    if chosen == fx.NOTHING:
        scope.play.report(say("{player} is spared.", player=scope.character.player))
    elif chosen:
        scope.then(chosen)
    elif card := scope.state.find(scope.card):
        if isinstance(effect.test, fx.RoomForSpell):
            hand.tell_no_room(scope.play, scope.character)
        else:
            scope.play.report(
                say(
                    "The {card} does nothing to {player}.",
                    card=card.term,
                    player=scope.character.player,
                )
            )


@carry_out.register
def _(effect: fx.Table, scope: Scope) -> None:
    scope.play.then(RollTable(scope.character.seat, effect, scope.card))


@carry_out.register
def _(effect: fx.Pick, scope: Scope) -> None:
    reasons = usefulness.out_of_reach(effect, scope.state, scope.character)
    if len(effect.choices) - len(reasons) + effect.optional <= 1:
        # No prompt will give the reasons.
        for choice, why in reasons.items():
            scope.play.report(
                say(
                    "{player} must pass up “{label}”: {why}.",
                    player=scope.character.player,
                    label=choice.label,
                    why=why,
                )
            )
    scope.play.then(Choose(scope.character.seat, effect, scope.card))


@carry_out.register
def _(effect: fx.Each, scope: Scope) -> None:
    region = region_of(scope.character.space)
    touched = (
        other
        for other in scope.state.living
        if not effect.region_only or region_of(other.space) is region
    )
    scope.play.then(*(Do(other.seat, effect.effect, scope.card) for other in touched))


@carry_out.register
def _(effect: fx.Skippable, scope: Scope) -> None:
    skips = any(
        effect.site in source.skips for source in powers.traits(scope.state, scope.character)
    )
    scope.then(
        fx.may(effect.site.heading, say("Roll all the same"), effect.effect)
        if skips
        else effect.effect
    )


class RollTable(common.SeatStep, frozen=True):
    table: fx.Table
    card: int | None = None
    extra: tuple[int, ...] = ()
    """Adjustments beside those of the character's traits."""

    def apply(self, play: Play[State], character: Character) -> None:
        table = self.table
        own = (
            amount
            for source in powers.traits(play.state, character)
            for luck, amounts in source.adjusts.items()
            if luck is table.luck
            for amount in amounts
        )
        bands = tuple(rolls.Band(row.up_to, result_of(row)) for row in table.rows)
        adjusts = tuple(sorted({*own, *self.extra}))
        stakes = rolls.Stakes(table.title, bands, table.dice, adjusts=adjusts, table=table)
        rolling.roll(play, self.seat, stakes, AfterTable(self.seat, table, self.card))


class AfterTable(Continuation[State, int], frozen=True):
    seat: Seat
    table: fx.Table
    card: int | None

    def resume(self, play: Play[State], result: int) -> None:
        effect = self.table.effect_of(result)
        if effect == fx.NOTHING:
            play.tell("Nothing happens.")
        play.then(Do(self.seat, effect, self.card))


def _label(choice: fx.Choice) -> Message:
    if not choice.price:
        return choice.label
    price = Asset.GOLD.term(choice.price)
    if choice.effect == fx.NOTHING:
        # The Black Knight's toll is the only price that buys nothing.
        return say("Pay him {price}", price=price)
    return say("{action} for {price}", action=choice.label, price=price)


class Choose(common.Ask, frozen=True):
    pick: fx.Pick
    card: int | None = None

    def title(self, state: State) -> Message:
        return self.pick.title

    def advice(self, state: State) -> Text:
        if reasons := usefulness.out_of_reach(self.pick, state, self.who(state)):
            left_out = (
                say("{choice}: {why}.", choice=choice.label, why=why)
                for choice, why in reasons.items()
            )
            return sentences(say("Not on offer now."), *left_out)
        card = state.find(self.card)
        if card and not self.pick.names_card:
            return say("The {card} gives you a choice.", card=card.term)
        return super().advice(state)

    def presumed(self, state: State) -> Step[State] | None:
        return Nothing() if self.pick.optional else None

    def _about(self, effect: fx.Effect) -> Text | None:
        if isinstance(effect, fx.Gain) and len(self.pick.choices) == len(STATS):
            return STAT_USES.get(effect.asset)
        return gist(effect) if len(self.pick.choices) > 1 else None

    def choices(self, state: State) -> Iterator[Offer]:
        left_out = usefulness.out_of_reach(self.pick, state, self.who(state))
        for choice in self.pick.choices:
            if choice not in left_out:
                yield Offer(
                    self.seat,
                    _label(choice),
                    Do(self.seat, choice.effect, self.card, choice.price),
                    about=self._about(choice.effect),
                )
        if self.pick.optional:
            yield self.offer(say("No, thanks"), Nothing())
