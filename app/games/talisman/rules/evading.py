"""TA-35 step 1, TA-39: the ways out of fighting a creature."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation
from app.games.talisman.data.board import is_inner
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import Kind, Power
from app.games.talisman.queries import fights, powers, rolls, totals
from app.games.talisman.rules import common, fight, fight_outcome, rolling
from app.games.talisman.state import Fight, Foe, State
from app.games.talisman.state.pieces import Bond, Character
from app.text.messages import Message, say


def offers(state: State, battle: Fight, character: Character) -> Iterator[Offer]:
    for index, foe in enumerate(battle.foes):
        for label, step in _ways_out(state, battle, character, foe, index):
            about = say("No fight, but no trophy") if isinstance(step, Banish) else None
            yield Offer(character.seat, label, step, about=about)


def _ways_out(
    state: State, battle: Fight, character: Character, foe: Foe, index: int
) -> Iterator[tuple[Message, common.SeatStep]]:
    seat, is_card = character.seat, foe.card is not None
    quirks = CARDS[foe.type_id].quirks if is_card else ()

    def has(power: Power) -> bool:
        return powers.has(state, character, power)

    if Power.NO_EVADE not in quirks and not is_inner(battle.space):
        haggles = is_card and foe.kind in (Kind.MONSTER, Kind.DRAGON) and has(Power.HAGGLES)
        if powers.may_evade(state, character) or foe.card in state.turn.may_evade:
            yield say("Evade the {foe}", foe=foe.term), Evade(seat, index)
        elif character.gold and (haggles or Power.TAKES_BRIBES in quirks):
            yield say("Pay the {foe} 1 gold", foe=foe.term), Evade(seat, index, price=1)
    if foe.kind is Kind.SPIRIT and has(Power.BANISH):
        yield say("Banish the {foe}", foe=foe.term), Banish(seat, index)
    if foe.kind in (Kind.ANIMAL, Kind.DRAGON) and has(Power.MINSTREL):
        yield say("Leave the {foe} in peace", foe=foe.term), LeaveInPeace(seat, index)
        if is_card and foe.kind is Kind.ANIMAL and foe.value < 6:
            yield say("Sing to the {foe}", foe=foe.term), LeaveInPeace(seat, index, sing=True)
    staffs = powers.cards_with(state, character, Power.MASTERY)
    masters = any(not staff.spent for staff in staffs) and not has(Power.NO_FOLLOWERS)
    if is_card and totals.is_battle(battle) and masters:
        yield say("Master the {foe}", foe=foe.term), Master(seat, index)


class Evade(common.SeatStep, frozen=True):
    foe: int
    price: int = 0

    def apply(self, play: Play[State], character: Character) -> None:
        foe = fights.current(play.state).foes.pop(self.foe)
        character.gold -= self.price
        if foe.card is not None:
            play.state.turn.evaded.append(foe.card)
        if self.price:
            play.tell("{player} pays the {foe} 1 gold.", player=character.player, foe=foe.term)
        else:
            play.tell("{player} evades the {foe}.", player=character.player, foe=foe.term)


class Banish(common.SeatStep, frozen=True):
    foe: int

    def apply(self, play: Play[State], character: Character) -> None:
        battle = fights.current(play.state)
        battle.slain = True
        play.then(fight_outcome.Slay(self.seat, battle.foes.pop(self.foe), banished=True))


class Master(common.SeatStep, frozen=True):
    foe: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = fights.current(play.state).foes[self.foe].card
        assert card is not None
        powers.cards_with(play.state, character, Power.MASTERY)[0].spent = True
        play.then(fight.Enthral(self.seat, card, Bond.MASTERED))


class LeaveInPeace(common.SeatStep, frozen=True):
    """TA-25: this is not evading, so the rest of the space stays out of reach."""

    foe: int
    sing: bool = False

    def apply(self, play: Play[State], character: Character) -> None:
        foe = fights.current(play.state).foes.pop(self.foe)
        if self.sing and foe.card is not None:
            stakes = rolls.Stakes(
                say("A song for the {foe}", foe=foe.name),
                rolls.at_least(foe.value + 1, say("it follows you"), say("it stays")),
            )
            rolling.roll(
                play, self.seat, stakes, AfterSong(self.seat, foe.card, foe.value), ask=False
            )
        else:
            play.tell("{player} leaves the {foe} in peace.", player=character.player, foe=foe.term)


class AfterSong(Continuation[State, int], frozen=True):
    seat: Seat
    card: int
    strength: int

    def resume(self, play: Play[State], result: int) -> None:
        if result > self.strength:
            play.then(fight.Enthral(self.seat, self.card, Bond.TAMED))
        else:
            play.tell("The {card} is not won over.", card=play.state.card(self.card).term)
