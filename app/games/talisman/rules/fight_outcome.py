"""TA-36, TA-42, TA-43: how a fight with creatures comes out."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import is_inner
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import fights, powers, rolls, totals, trophies
from app.games.talisman.rules import (
    common,
    effects,
    fight,
    gains,
    losses,
    possessions,
    quests,
    rivals,
    rolling,
    windows,
)
from app.games.talisman.state import Fight, Foe, Outcome, State
from app.games.talisman.state.pieces import Bond, Character
from app.text.messages import Message, say

_GIFTS: dict[int, fx.Effect] = {
    1: fx.FATE,
    2: fx.GOLD,
    3: fx.LIFE,
    4: fx.STRENGTH,
    5: fx.CRAFT,
    6: fx.SPELL,
}
_EXORCISM = fx.If(
    fx.RoomForSpell(), fx.may(say("The Spirit is laid to rest"), say("Take a Spell"), fx.SPELL)
)


def dark_gift(state: State, character: Character, beat_the_good: bool = False) -> list[Step[State]]:
    if not powers.has(state, character, Power.CULTIST):
        return []
    return [
        effects.RollTable(
            character.seat,
            fx.table(say("A dark gift"), _GIFTS),
            extra=(1,) if beat_the_good else (),
        )
    ]


def wound_triggers(state: State, battle: Fight, seat: Seat) -> list[Step[State]]:
    fighter = fights.side(state, seat)
    if fighter.stand_in or not totals.is_battle(battle):
        return []
    weapons = totals.weapons_in_use(state, battle, fighter)
    return [FeedWeapon(seat, weapon.id) for weapon in weapons if weapon.type.wound]


class FeedWeapon(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        weapon = play.state.find(self.card)
        if weapon and weapon.type.wound:
            play.tell(
                "The {card} draws power from the wound for {player}.",
                card=weapon.term,
                player=character.player,
            )
            play.then(effects.Do(self.seat, weapon.type.wound))


class Compare(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, battle = play.state, fights.current(play.state)
        sides = totals.report(state, battle)
        battle.outcome = outcome = Outcome.of(sides.lead)
        state.last_fight = replace(sides, outcome=outcome)
        if outcome is Outcome.STAND_OFF:
            play.then(StandOff())
            return
        winner, loser = (
            (sides.attacker, sides.defender) if sides.lead > 0 else (sides.defender, sides.attacker)
        )
        play.tell(
            "The {winner} wins, {high} to {low}.",
            winner=winner.who,
            high=winner.total,
            low=loser.total,
        )
        if battle.defender:
            play.then(*rivals.settle_fight(state, battle), Finish(outcome))
        elif outcome is Outcome.LOST:
            play.then(*_defeat(state, battle), Finish(outcome))
        else:
            play.then(
                Regenerate(
                    tuple(
                        foe.type_id
                        for foe in battle.foes
                        if fights.foe_has(state, foe, Power.REGENERATES)
                    )
                )
            )


def _hauntings(state: State, battle: Fight) -> list[Step[State]]:
    if battle.attacker.stand_in:
        return []
    haunts = (foe.card for foe in battle.foes if fights.foe_has(state, foe, Power.HAUNTS))
    return [Haunt(battle.attacker.seat, card) for card in haunts if card is not None]


class Haunt(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        if not (character.toad or powers.has(play.state, character, Power.NO_FOLLOWERS)):
            play.then(fight.Enthral(self.seat, self.card, Bond.FOLLOWER))


class StandOff(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, battle = play.state, fights.current(play.state)
        battle.outcome = Outcome.STAND_OFF
        state.last_fight = totals.report(state, battle)
        play.tell("It is a stand-off.")
        play.then(*_hauntings(state, battle), Finish(Outcome.STAND_OFF))


def desertions(state: State, character: Character) -> list[Step[State]]:
    return [
        possessions.Discard(character.seat, card.id)
        for card in powers.cards_with(state, character, Power.DESERTS)
    ]


def _defeat(state: State, battle: Fight) -> list[Step[State]]:
    seat = battle.attacker.seat
    if battle.attacker.stand_in:
        return []
    character = state.characters[seat]
    toads = totals.foes_have(battle, Power.TOADS)
    cost = (
        effects.Do(seat, fx.TOAD) if toads else losses.SufferDefeat(seat, totals.is_battle(battle))
    )
    steps: list[Step[State]] = [*desertions(state, character), cost]
    if totals.foes_have(battle, Power.CURSES):
        steps.append(Curse(seat))
    for foe in battle.foes:
        if (card := state.find(foe.card)) and card.type.defeat:
            steps.append(effects.Do(seat, card.type.defeat, card.id))
    return steps + _hauntings(state, battle)


class Curse(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        if fights.side(play.state, self.seat).wounded:
            play.tell("The curse calls for a second life.")
            gains.gain(play, character, Asset.LIFE, -1)


class Regenerate(Step[State], frozen=True):
    type_ids: tuple[str, ...]

    def run(self, play: Play[State]) -> None:
        battle = fights.current(play.state)
        if self.type_ids:
            stakes = rolls.Stakes(
                say("The {foe} stirs", foe=CARDS[self.type_ids[0]].name),
                rolls.at_least(totals.STAYS_DEAD, say("it dies"), say("a stand-off")),
            )
            rolling.roll(play, battle.attacker.seat, stakes, AfterRegenerating(self.type_ids[1:]))
        elif any(foe.card is not None for foe in battle.foes) and not is_inner(battle.space):
            news = say("The {foe} is about to die", foe=totals.foes_term(battle))
            play.then(windows.Open(Window.KILL, news), Triumph())
        else:
            play.state.preserved = False
            play.then(Triumph())


class AfterRegenerating(Continuation[State, int], frozen=True):
    others: tuple[str, ...]

    def resume(self, play: Play[State], result: int) -> None:
        play.then(Regenerate(self.others) if result >= totals.STAYS_DEAD else StandOff())


class Triumph(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, battle = play.state, fights.current(play.state)
        preserved, state.preserved = state.preserved, False
        if preserved:
            play.tell("A Spell keeps the Enemy alive.")
            play.then(StandOff())
            return
        seat = battle.attacker.seat
        wounds = (
            wound_triggers(state, battle, seat)
            if any(foe.card is not None for foe in battle.foes)
            else []
        )
        play.then(*(Slay(seat, foe) for foe in battle.foes), *wounds, Finish(Outcome.WON))


class Slay(common.SeatStep, frozen=True):
    foe: Foe
    banished: bool = False

    def apply(self, play: Play[State], character: Character) -> None:
        state, card = play.state, play.state.find(self.foe.card)
        player, foe = character.player, self.foe.term
        if self.banished:
            play.tell("{player} banishes the {foe}.", player=player, foe=foe)
        elif card:
            play.tell("{player} kills the {foe}.", player=player, foe=foe)
        else:
            play.tell("{player} defeats the {foe}.", player=player, foe=foe)
        steps: list[Step[State]] = []
        if card:
            quests.note_kill(character)
            if self.banished or Power.MIRRORS in card.type.quirks:
                possessions.discard(state, card)
            else:
                steps.append(ChooseTrophy(self.seat, card.id))
            steps += [effects.Do(self.seat, card.type.kill)] if card.type.kill else []
            steps += dark_gift(state, character)
        if self.banished and powers.has(state, character, Power.EXORCIST):
            steps.append(effects.Do(self.seat, _EXORCISM))
        play.then(*steps)


class ChooseTrophy(common.Question, frozen=True):
    card: int

    def title(self, state: State) -> Message:
        return say("What becomes of the {card}?", card=state.card(self.card).term)

    def choices(self, state: State) -> Iterator[Offer]:
        character, card, battle = self.who(state), state.card(self.card), fights.current(state)
        yield self.offer(say("Keep it as a trophy"), KeepTrophy(self.seat, card.id))
        if character.toad or powers.has(state, character, Power.NO_FOLLOWERS):
            return
        if totals.is_battle(battle) and powers.has(state, character, Power.GHOUL):
            yield self.offer(
                say("Raise it as a thrall"), fight.Enthral(self.seat, card.id, Bond.THRALL)
            )
        if Power.TAMEABLE in card.type.quirks:
            yield self.offer(
                say("Keep it as a Follower"), fight.Enthral(self.seat, card.id, Bond.FOLLOWER)
            )


class KeepTrophy(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        possessions.lift(play.state, card)
        character.trophies.append(card.type_id)
        stat = Asset.STRENGTH if card.type.strength else Asset.CRAFT
        play.tell(
            "{player} now has trophies worth {worth}. Every {rate} buy {gain}.",
            player=character.player,
            worth=trophies.worth(character.trophies, stat),
            rate=play.state.rules.trophy_rate,
            gain=stat.term(1),
        )


class Finish(Step[State], frozen=True):
    outcome: Outcome

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, fights.current(play.state)
        for fighter in battle.fighters if battle.rolled else ():
            if not fighter.stand_in and (thrall := state.find(fighter.thrall)):
                possessions.discard(state, thrall)
                play.tell("The {card} has served, and is gone.", card=thrall.term)
        if battle.defender or self.outcome in (Outcome.LOST, Outcome.STAND_OFF):
            state.turn.over = True
        state.fight = None
        play.finish(self.outcome)
