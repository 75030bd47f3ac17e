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
from app.games.talisman.data.clauses import describe, gist
from app.games.talisman.data.terms import REACH_WORDS, STATS, Asset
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
from app.text.messages import Message, say

STAT_USES = {
    Asset.STRENGTH: "Wins battles, against most Enemies.",
    Asset.CRAFT: "Beats Spirits, and lets you hold Spells.",
}
NO_EFFECT = "No effect for {player}: {why}."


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
        if not told_later and (why := usefulness.reason(self.effect, play.state, character)):
            play.tell(NO_EFFECT, player=character.player, why=why)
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
        fight.Engage(effect.stat, (Foe(effect.name, effect.icon, effect.value, effect.kind),))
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
    scope.play.tell(
        "Next turn {player} may go {where}.",
        player=scope.character.player,
        where=REACH_WORDS[effect.reach],
    )


@carry_out.register
def _(effect: fx.PlaceAt, scope: Scope) -> None:
    assert scope.card is not None
    die = rolling.throw(scope.play, None)[0][0] if len(effect.spaces) > 1 else 1
    scope.play.then(drawing.MoveCard(scope.card, effect.spaces[die - 1]))


@carry_out.register
def _(effect: fx.Stock, scope: Scope) -> None:
    if card := scope.state.find(scope.card):
        sip = fx.both(fx.Gain(effect.asset), fx.Plain(fx.Deed.DRAIN))
        scope.then(fx.may(f"The {card.name}", f"Take {effect.asset.counted(1)}", sip))


@carry_out.register
def _(effect: fx.Sweep, scope: Scope) -> None:
    swept = (card for _, card in scope.state.board_cards() if card.type.kind is effect.kind)
    scope.play.then(*(possessions.Discard(scope.character.seat, card.id) for card in swept))


@carry_out.register
def _(effect: fx.Perks, scope: Scope) -> None:
    character, seat = scope.character, scope.character.seat
    own = None if character.toad else character.type.traits.at.get(effect.place)
    held = (
        (card, card.type.traits.at.get(effect.place))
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
        scope.play.tell("{player} is spared.", player=scope.character.player)
    elif chosen:
        scope.then(chosen)
    elif card := scope.state.find(scope.card):
        lacks_room = isinstance(effect.test, fx.RoomForSpell)
        wording = hand.NO_ROOM if lacks_room else "The {card} does nothing to {player}."
        scope.play.tell(wording, card=card.term, player=scope.character.player)


@carry_out.register
def _(effect: fx.Table, scope: Scope) -> None:
    scope.play.then(RollTable(scope.character.seat, effect, scope.card))


@carry_out.register
def _(effect: fx.Pick, scope: Scope) -> None:
    reasons = usefulness.out_of_reach(effect, scope.state, scope.character)
    if len(effect.choices) - len(reasons) + effect.optional <= 1:
        # No prompt will give the reasons.
        for choice, why in reasons.items():
            wording = "{player} must pass up “{label}”: {why}."
            scope.play.tell(wording, player=scope.character.player, label=choice.label, why=why)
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
        effect.place in source.skips for source in powers.traits(scope.state, scope.character)
    )
    scope.then(
        fx.may(f"The {effect.place}", "Roll all the same", effect.effect)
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
            for amount in source.adjusts.get(table.luck, ())
        )
        bands = tuple(rolls.Band(row.up_to, row.gist or describe(row.effect)) for row in table.rows)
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


def _wording(choice: fx.Choice) -> str:
    if not choice.price:
        return "{label}"
    return "{label} {price}" if choice.effect == fx.NOTHING else "{label} for {price}"


class Choose(common.Ask, frozen=True):
    pick: fx.Pick
    card: int | None = None

    def title(self, state: State) -> Message:
        return say("{title}", title=self.pick.title)

    def advice(self, state: State) -> Message:
        if reasons := usefulness.out_of_reach(self.pick, state, self.who(state)):
            left_out = (f"{choice.label}: {why}." for choice, why in reasons.items())
            return say("Not on offer now. {reasons}", reasons=" ".join(left_out))
        card = state.find(self.card)
        if card and card.name not in self.pick.title:
            return say("The {card} gives you a choice.", card=card.term)
        return super().advice(state)

    def presumed(self, state: State) -> Step[State] | None:
        return Nothing() if self.pick.optional else None

    def _about(self, effect: fx.Effect) -> str:
        if isinstance(effect, fx.Gain) and len(self.pick.choices) == len(STATS):
            return STAT_USES.get(effect.asset, "")
        return gist(effect) if len(self.pick.choices) > 1 else ""

    def choices(self, state: State) -> Iterator[Offer]:
        left_out = usefulness.out_of_reach(self.pick, state, self.who(state))
        for choice in self.pick.choices:
            if choice not in left_out:
                wording = _wording(choice)
                label = say(wording, label=choice.label, price=Asset.GOLD.term(choice.price))
                yield Offer(
                    self.seat,
                    label,
                    Do(self.seat, choice.effect, self.card, choice.price),
                    about=self._about(choice.effect),
                )
        if self.pick.optional:
            yield self.offer("No, thanks", Nothing())
