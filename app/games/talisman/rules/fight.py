"""TA-35 to TA-40: a fight, up to the roll of the dice."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data.lessons import Lesson
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import advice, dangers, fights, powers, totals
from app.games.talisman.rules import (
    attack_roll,
    common,
    evading,
    fight_outcome,
    gains,
    lessons,
    possessions,
    upkeep,
)
from app.games.talisman.rules.checkpoint import Checkpoint
from app.games.talisman.state import Fight, Foe, Outcome, State
from app.games.talisman.state.pieces import Bond, Character
from app.text.messages import Message, Text, say, signed

TACTICS = Menu("tactics", say("Tactics"))


class Engage(Step[State], frozen=True):
    """Starts a fight for a caller that needs no outcome."""

    stat: Asset
    foes: tuple[Foe, ...] = ()
    defender: Seat | None = None

    def run(self, play: Play[State]) -> None:
        play.call(Begin(self.stat, self.foes, self.defender), Fought())


class Fought(Continuation[State, Outcome], frozen=True):
    def resume(self, play: Play[State], result: Outcome) -> None:
        pass


class Begin(Step[State], frozen=True):
    stat: Asset
    foes: tuple[Foe, ...] = ()
    defender: Seat | None = None

    def run(self, play: Play[State]) -> None:
        state = play.state
        attacker = totals.enlist(state, self.stat, state.active)
        defender = None if self.defender is None else totals.enlist(state, self.stat, self.defender)
        state.fight = Fight(self.stat, state.character.space, attacker, defender, list(self.foes))
        state.fight.committed = defender is not None
        state.turn.fought += [foe.card for foe in self.foes if foe.card is not None]
        state.last_fight = None
        if defender is None:
            lessons.teach(play, Lesson.FIGHT, state.active)
        play.then(Continue())


class Continue(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, fight = play.state, fights.current(play.state)
        if state.turn.over or not all(
            state.characters[fighter.seat].alive for fighter in fight.fighters
        ):
            play.then(fight_outcome.Finish(Outcome.STAND_OFF))
        elif not (fight.foes or fight.defender):
            play.then(fight_outcome.Finish(Outcome.WON if fight.slain else Outcome.EVADED))
        elif unready := next((fighter for fighter in fight.fighters if not fighter.ready), None):
            play.then(Prepare(unready.seat), upkeep.Settle(), self)
        elif not fight.rolled:
            play.then(attack_roll.RollAttacks(), self)
        elif unsettled := next(
            (fighter for fighter in fight.fighters if not fighter.settled), None
        ):
            play.then(attack_roll.AttackFate(unsettled.seat), self)
        else:
            play.then(fight_outcome.Compare())


class Prepare(Checkpoint, frozen=True):
    """Steps 1 and 2 in one prompt: whoever prepares can no longer evade."""

    def windows(self) -> tuple[Window, ...]:
        return (Window.PRE_FIGHT,)

    def always_asks(self, state: State) -> bool:
        return True

    def title(self, state: State) -> Message:
        fight = fights.current(state)
        one, other = totals.opponents(state, fight)
        if totals.is_battle(fight):
            return say("Battle: {one} against {other}", one=one, other=other)
        return say("Psychic combat: {one} against {other}", one=one, other=other)

    def advice(self, state: State) -> Text:
        return advice.stakes(state, fights.current(state), fights.side(state, self.seat))

    def comes_back_after(self, offer: Offer) -> bool:
        return not isinstance(offer.step, Ready)

    def presumed(self, state: State) -> Step[State] | None:
        fight = fights.current(state)
        avoidable = not fight.committed and any(evading.offers(state, fight, self.who(state)))
        return None if avoidable or dangers.may_look_again(state) else Ready(self.seat)

    def choices(self, state: State) -> Iterator[Offer]:
        fight, character = fights.current(state), self.who(state)
        dice = 0 if fight.defender else 1
        yield Offer(self.seat, say("Fight!"), Ready(self.seat), likeliest=True, dice=dice)
        if not fight.committed:
            yield from evading.offers(state, fight, character)
        if not fights.side(state, self.seat).stand_in:
            yield from self._tactics(state, fight, character)

    def _tactics(self, state: State, fight: Fight, character: Character) -> Iterator[Offer]:
        fighter = fights.side(state, self.seat)
        in_use = totals.weapons_in_use(state, fight, fighter)
        for weapon in totals.usable_weapons(state, fight, character):
            if weapon.type_id not in [used.type_id for used in in_use]:
                yield Offer(
                    self.seat,
                    say("Wield the {card}", card=weapon.term),
                    Wield(self.seat, weapon.id),
                    menu=TACTICS,
                )
        if not totals.is_battle(fight):
            return
        if character.gold and not character.hired and powers.has(state, character, Power.MERCENARY):
            about = say("{bonus} in battle this turn", bonus=signed(totals.MERCENARY_BONUS))
            yield Offer(self.seat, say("Pay the Mercenary 1 gold"), Hire(self.seat), about=about)
        for card in character.cards if fighter.thrall is None else ():
            if card.bond in (Bond.THRALL, Bond.MASTERED):
                yield self.offer(
                    say("Send in the {card}", card=card.term), SendThrall(self.seat, card.id)
                )
        victim = fight.defender if fighter is fight.attacker else None
        if (
            victim
            and not (victim.no_die or victim.stand_in)
            and totals.can_assassinate(state, fight)
        ):
            unguarded = replace(fight, defender=replace(victim, no_die=True))
            yield Offer(
                self.seat,
                say("Assassinate"),
                Assassinate(self.seat),
                odds=totals.odds(state, unguarded).win,
                about=say("They roll no die, but you can only take a life"),
            )


class Tactic(common.SeatStep, frozen=True):
    """TA-40: anything that one side adds gives the other a chance to answer."""

    def run(self, play: Play[State]) -> None:
        fight = fights.current(play.state)
        fight.committed = True
        for fighter in fight.fighters:
            fighter.ready = False
        super().run(play)


class Wield(Tactic, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        fighter = fights.side(play.state, self.seat)
        fighter.weapons = [*(card for card in fighter.weapons if card != self.card), self.card]
        play.tell(
            "{player} wields the {card}.",
            player=character.player,
            card=play.state.card(self.card).term,
        )


class Hire(Tactic, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        character.hired = True
        character.gold -= 1
        play.tell("{player} pays the Mercenary 1 gold.", player=character.player)


class SendThrall(Tactic, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        fights.side(play.state, self.seat).thrall = self.card
        play.tell(
            "{player} sends in the {card}.",
            player=character.player,
            card=play.state.card(self.card).term,
        )


class Assassinate(Tactic, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        defender = fights.current(play.state).defender
        assert defender
        defender.no_die = True
        play.tell("{player} strikes from the shadows.", player=character.player)


class Enthral(common.SeatStep, frozen=True):
    card: int
    bond: Bond

    def apply(self, play: Play[State], character: Character) -> None:
        state, card = play.state, play.state.card(self.card)
        if state.fight:
            state.fight.foes = [foe for foe in state.fight.foes if foe.card != card.id]
        card.bond = self.bond
        if powers.may_hold(state, character, card):
            possessions.receive(play, character, card)
            play.tell("The {card} now follows {player}.", card=card.term, player=character.player)
        else:
            possessions.discard(state, card)
            play.tell(
                "The {card} cannot follow {player}, and is gone.",
                card=card.term,
                player=character.player,
            )


class Ready(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        fight = fights.current(play.state)
        fights.side(play.state, self.seat).ready = fight.committed = True
        if totals.draws_lightning(play.state, fight):
            play.tell("Lightning seeks out armour!")
            gains.gain(play, character, Asset.LIFE, -1)
