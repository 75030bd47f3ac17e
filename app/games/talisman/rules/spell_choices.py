"""The choices and rolls of a Spell, made once it is public."""

from collections.abc import Iterator

from app.engine.offers import Menu, Offer, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data.board import is_inner, place, region_of
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import encounters, powers, rolls, spell_targets
from app.games.talisman.rules import (
    common,
    drawing,
    fight,
    fight_outcome,
    losses,
    possessions,
    rolling,
    spell_effects,
)
from app.games.talisman.state import Lasting, State
from app.games.talisman.state.pieces import Bond, Character
from app.text.messages import Message, say

TAP_A_SPACE = say("Tap a lit space.")
ON_THE_BOARD = Menu("pick-a-card", say("Pick a card"))


class ChooseSpellSpace(common.Question, frozen=True):
    spell: Spell
    rounds: int

    def title(self, state: State) -> Message:
        return say("Where does the {spell} go?", spell=self.spell.term)

    def advice(self, state: State) -> Message:
        return TAP_A_SPACE

    def choices(self, state: State) -> Iterator[Offer]:
        is_hex = self.spell is Spell.HEX
        for space in (
            spell_targets.empty_spaces(state)
            if is_hex
            else spell_targets.barrier_spaces(state, self.who(state))
        ):
            step = LaySpell(self.seat, self.spell, self.rounds, space)
            yield Offer(
                self.seat, say("Lay it on {space}", space=place(space)), step, target=Target(space)
            )


class LaySpell(common.SeatStep, frozen=True):
    spell: Spell
    rounds: int
    space: str

    def apply(self, play: Play[State], character: Character) -> None:
        spell_effects.make_last(play.state, Lasting(self.spell, self.seat, self.rounds, self.space))
        play.tell("A {spell} lies on {space}.", spell=self.spell.term, space=place(self.space))


class ChooseBoardCard(common.Question, frozen=True):
    spell: Spell

    def title(self, state: State) -> Message:
        return say("{spell}: which card?", spell=self.spell.term)

    def choices(self, state: State) -> Iterator[Offer]:
        for space, card in spell_targets.reachable_cards(state):
            label = say("The {card} on {space}", card=card.term, space=place(space))
            if self.spell is Spell.DESTRUCTION:
                yield Offer(
                    self.seat,
                    label,
                    possessions.Discard(self.seat, card.id),
                    menu=ON_THE_BOARD,
                    unfolded=True,
                )
            elif not is_inner(space):
                yield Offer(
                    self.seat,
                    label,
                    ChooseDisplacement(self.seat, card.id, space),
                    menu=ON_THE_BOARD,
                    unfolded=True,
                )


class ChooseDisplacement(common.Question, frozen=True):
    card: int
    origin: str

    def title(self, state: State) -> Message:
        return say("Where does the {card} go?", card=state.card(self.card).term)

    def advice(self, state: State) -> Message:
        return TAP_A_SPACE

    def choices(self, state: State) -> Iterator[Offer]:
        for space in spell_targets.empty_spaces(state):
            if space != self.origin and region_of(space) is region_of(self.origin):
                label = say("Move it to {space}", space=place(space))
                yield Offer(
                    self.seat, label, drawing.MoveCard(self.card, space), target=Target(space)
                )


class ChooseFrozen(common.Question, frozen=True):
    def title(self, state: State) -> Message:
        return say("Which creature is frozen?")

    def choices(self, state: State) -> Iterator[Offer]:
        yield Offer(self.seat, say("The Sentinel"), Freeze(None), menu=ON_THE_BOARD, unfolded=True)
        for space, card in spell_targets.reachable_cards(state):
            if card.is_enemy:
                label = say("The {card} on {space}", card=card.term, space=place(space))
                yield Offer(self.seat, label, Freeze(card.id), menu=ON_THE_BOARD, unfolded=True)


class Freeze(Step[State], frozen=True):
    card: int | None

    def run(self, play: Play[State]) -> None:
        if self.card is None:
            play.state.turn.sentinel_frozen = True
            play.tell("The Sentinel is frozen for this turn.")
        else:
            play.state.turn.frozen.append(self.card)
            play.tell("The {card} is frozen for this turn.", card=play.state.card(self.card).term)


class ChooseShattered(common.Question, frozen=True):
    victim: Seat

    def title(self, state: State) -> Message:
        return say("Which Object shatters?")

    def choices(self, state: State) -> Iterator[Offer]:
        for card in state.characters[self.victim].objects:
            yield self.offer(
                say("Shatter the {card}", card=card.term), possessions.Discard(self.victim, card.id)
            )


class ChooseBlade(common.Question, frozen=True):
    def title(self, state: State) -> Message:
        return say("Which weapon is enchanted?")

    def choices(self, state: State) -> Iterator[Offer]:
        for card in spell_targets.weapons(self.who(state)):
            yield self.offer(say("Enchant the {card}", card=card.term), Enchant(card.id))


class Enchant(Step[State], frozen=True):
    card: int

    def run(self, play: Play[State]) -> None:
        card = play.state.card(self.card)
        card.enchanted = True
        play.state.spell_discards.remove(Spell.ENCHANT_BLADE)
        play.tell("The {card} glows.", card=card.term)


class ChooseAltered(common.Question, frozen=True):
    def title(self, state: State) -> Message:
        return say("Which card is replaced?")

    def choices(self, state: State) -> Iterator[Offer]:
        for card in encounters.just_drawn(state):
            yield self.offer(
                say("Replace the {card}", card=card.term), drawing.Redraw(card.id, by_spell=True)
            )


def roll_speed(play: Play[State], seat: Seat) -> None:
    bands = tuple(rolls.Band(steps, say("{steps} further", steps=steps)) for steps in range(1, 7))
    rolling.roll(play, seat, rolls.Stakes(Spell.SPEED.label, bands), AfterSpeed())


class AfterSpeed(Continuation[State, int], frozen=True):
    def resume(self, play: Play[State], result: int) -> None:
        turn = play.state.turn
        assert turn.dice
        turn.dice.values.append(result)
        turn.dice.rerolled = True


class ChooseFoe(common.Question, frozen=True):
    spell: Spell

    def title(self, state: State) -> Message:
        return say("{spell}: at which one?", spell=self.spell.term)

    def choices(self, state: State) -> Iterator[Offer]:
        assert state.fight
        for index, foe in enumerate(state.fight.foes):
            if self.spell is Spell.FIREBALL:
                yield self.offer(say("The {foe}", foe=foe.term), AimFireball(self.seat, index))
            elif foe.card is not None:
                yield self.offer(
                    say("The {foe}", foe=foe.term),
                    fight.Enthral(self.seat, foe.card, Bond.DOMINATED),
                )


class AimFireball(common.SeatStep, frozen=True):
    foe: int

    def apply(self, play: Play[State], character: Character) -> None:
        assert play.state.fight
        roll_fireball(play, self.seat, play.state.fight.foes[self.foe].value, foe=self.foe)


def roll_fireball(
    play: Play[State], seat: Seat, strength: int, foe: int | None = None, target: Seat | None = None
) -> None:
    craft = powers.stat(play.state, play.state.characters[seat], Asset.CRAFT)
    stakes = rolls.Stakes(
        Spell.FIREBALL.label, rolls.at_least(strength + 1, say("a hit"), say("a miss")), bonus=craft
    )
    rolling.roll(play, seat, stakes, AfterFireball(seat, strength, foe, target))


class AfterFireball(Continuation[State, int], frozen=True):
    seat: Seat
    strength: int
    foe: int | None
    target: Seat | None

    def resume(self, play: Play[State], result: int) -> None:
        assert play.state.fight
        if result <= self.strength:
            play.tell("The Fireball misses.")
        elif self.target is not None:
            play.then(losses.LoseLives(self.target, 1))
        elif self.foe is not None:
            play.state.fight.slain = True
            play.then(fight_outcome.Slay(self.seat, play.state.fight.foes.pop(self.foe)))
