"""TA-41: what the winner of a fight between characters takes."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.talisman.data.terms import Alignment, Asset, Power
from app.games.talisman.queries import fights, powers, totals
from app.games.talisman.rules import (
    common,
    fight_outcome,
    gains,
    losses,
    possessions,
    quests,
)
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, say


class ChooseReward(common.Ask, frozen=True):
    loser: Seat
    must_kill: bool = False

    def title(self, state: State) -> Message:
        return say("{player} picks a reward", player=self.who(state).player)

    def presumed(self, state: State) -> Step[State]:
        """The worst for the loser."""
        return TakeLife(self.seat, self.loser)

    def choices(self, state: State) -> Iterator[Offer]:
        loser, objects = state.characters[self.loser], powers.exposed(state.characters[self.loser])
        if prizes := [card for card in objects if Power.PRIZE in card.type.traits.powers]:
            yield from possessions.take_offers(self.who(state), loser, prizes, gold=False)
            return
        yield Offer(
            self.seat,
            say("Take {life}", life=Asset.LIFE.term(1)),
            TakeLife(self.seat, self.loser),
            likeliest=True,
        )
        if self.must_kill:
            return
        objects = powers.takeable(state, self.who(state), objects)
        yield from possessions.take_offers(self.who(state), loser, objects, gold=True)
        for card in powers.cards_with(state, self.who(state), Power.PASSED_ON):
            if powers.may_hold(state, loser, card):
                yield self.offer(
                    say("Hand over the {card}", card=card.term),
                    possessions.Take(self.loser, self.seat, card.id),
                )


class TakeLife(common.SeatStep, frozen=True):
    loser: Seat

    def apply(self, play: Play[State], character: Character) -> None:
        loser, in_battle = (
            play.state.characters[self.loser],
            totals.is_battle(fights.current(play.state)),
        )
        belongings = tuple(card.id for card in loser.cards)
        after = LifeTaken(self.seat, self.loser, loser.alignment, belongings, loser.gold)
        play.then(losses.SufferDefeat(self.loser, in_battle), after)


class LifeTaken(common.SeatStep, frozen=True):
    loser: Seat
    alignment: Alignment
    belongings: tuple[int, ...]
    gold: int

    def apply(self, play: Play[State], character: Character) -> None:
        state, loser, battle = (
            play.state,
            play.state.characters[self.loser],
            fights.current(play.state),
        )
        if not fights.side(state, self.loser).wounded:
            return
        quests.note_life_taken(character)
        if not totals.is_battle(battle) and powers.has(state, character, Power.GHOUL):
            gains.gain(play, character, Asset.LIFE, 1)
        steps = fight_outcome.wound_triggers(state, battle, self.seat)
        steps += fight_outcome.dark_gift(state, character, self.alignment is Alignment.GOOD)
        if not loser.alive and not state.rules.inherit:
            steps.append(Plunder(self.seat, self.belongings, self.gold))
        play.then(*steps)


class Plunder(common.Ask, frozen=True):
    cards: tuple[int, ...]
    gold: int

    def title(self, state: State) -> Message:
        return say("{player} searches the fallen", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        character = self.who(state)
        if self.gold and not character.toad:
            yield self.offer(
                say("Take {gold}", gold=Asset.GOLD.term(self.gold)),
                Loot(self.seat, self.cards, self.gold),
            )
        for card in state.cards_on(character.space):
            if card.id in self.cards and powers.may_hold(state, character, card):
                yield self.offer(
                    say("Take the {card}", card=card.term),
                    Loot(self.seat, self.cards, self.gold, card.id),
                )
        yield self.offer(say("Leave the rest"), Nothing())


class Loot(common.SeatStep, frozen=True):
    """With no card, it is the gold."""

    cards: tuple[int, ...]
    gold: int
    card: int | None = None

    def apply(self, play: Play[State], character: Character) -> None:
        state = play.state
        play.then(Plunder(self.seat, self.cards, 0 if self.card is None else self.gold))
        if self.card is None:
            possessions.lay_gold(
                state, character.space, state.gold_lying.pop(character.space) - self.gold
            )
            gains.gain(play, character, Asset.GOLD, self.gold)
        else:
            card = state.card(self.card)
            play.tell("{player} takes the {card}.", player=character.player, card=card.term)
            possessions.receive(play, character, card)
