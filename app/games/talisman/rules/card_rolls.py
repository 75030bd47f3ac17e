"""The cards and spaces that have a roll of their own."""

from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import along
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import held_cards, powers, rolls
from app.games.talisman.rules import common, drawing, effects, losses, rolling
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character
from app.text.messages import Player, say

FOREST = "O23"
_SICKNESS = fx.Pick(
    say("The Leper's touch"),
    (
        fx.Choice(say("Lose a life"), fx.WOUND),
        fx.Choice(say("Lose a Follower"), fx.Plain(fx.Deed.LOSE_CHOSEN_FOLLOWER)),
    ),
)
_LEPER = fx.Table(
    say("The Leper"),
    (
        fx.Row(2, fx.If(fx.HasFollowers(), _SICKNESS, fx.WOUND), say("lose a life or a Follower")),
        fx.Row(6, fx.NOTHING),
    ),
)


def roll_for_gold(play: Play[State], seat: Seat) -> None:
    play.then(
        effects.RollTable(
            seat, fx.table(say("Gold"), {die: fx.Gain(Asset.GOLD, die) for die in range(1, 7)})
        )
    )


class CrossChasm(common.SeatStep, frozen=True):
    """With no Follower, it is the character's own roll."""

    follower: int | None = None

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.find(self.follower)
        title, fall = (
            (say("{card} at the Chasm", card=card.name), say("falls"))
            if card
            else (Site.CHASM.heading, say("lose a life"))
        )
        stakes = rolls.Stakes(title, rolls.at_least(3, say("safely across"), fall))
        if card or self.follower is None:
            rolling.roll(
                play, self.seat, stakes, AfterChasm(self.seat, self.follower), ask=card is None
            )


class AfterChasm(Continuation[State, int], frozen=True):
    seat: Seat
    follower: int | None

    def resume(self, play: Play[State], result: int) -> None:
        if result < 3:
            play.then(
                losses.LoseLives(self.seat, 1)
                if self.follower is None
                else losses.LoseFollower(self.seat, self.follower)
            )
        elif self.follower is None:
            play.tell("{player} is safely across.", player=Player(self.seat))
        elif card := play.state.find(self.follower):
            play.tell("The {card} is safely across.", card=card.term)


class Buffet(common.SeatStep, frozen=True):
    """The Whirlwind and Gust of Wind. With no distance, another die gives it."""

    card: int
    up_to: int
    distance: int | None = None

    def apply(self, play: Play[State], character: Character) -> None:
        if card := play.state.find(self.card):
            stakes = rolls.Stakes(
                say("Wind tugs at the {card}", card=card.name),
                rolls.at_least(self.up_to + 1, say("you hold on"), say("it blows away")),
            )
            rolling.roll(
                play,
                self.seat,
                stakes,
                AfterBuffet(self.seat, self.card, self.up_to, self.distance),
                ask=False,
            )


class AfterBuffet(Continuation[State, int], frozen=True):
    seat: Seat
    card: int
    up_to: int
    distance: int | None

    def resume(self, play: Play[State], result: int) -> None:
        if result <= self.up_to:
            distance = self.distance or rolling.throw(play, None)[0][0]
            play.then(
                drawing.MoveCard(self.card, along(play.state.characters[self.seat].space, distance))
            )
        else:
            play.tell("{player} holds on.", player=Player(self.seat))


def spring_trap(play: Play[State], character: Character, card: Card) -> None:
    craft = powers.stat(play.state, character, Asset.CRAFT)
    stakes = rolls.Stakes(
        say("The Trapper"),
        rolls.at_most(craft, say("you may evade him"), say("fight without a die")),
        dice=2,
    )
    rolling.roll(play, character.seat, stakes, AfterTrap(card.id, craft))


class AfterTrap(Continuation[State, int], frozen=True):
    card: int
    craft: int

    def resume(self, play: Play[State], result: int) -> None:
        turn = play.state.turn
        (turn.may_evade if result <= self.craft else turn.trapped).append(self.card)
        if result <= self.craft:
            play.tell("The trap is spotted in time.")
        else:
            play.tell("The trap snaps shut!")


def meet_dryad(play: Play[State], character: Character, card: Card) -> None:
    craft = powers.stat(play.state, character, Asset.CRAFT)
    rows = (
        fx.Row(craft, fx.both(fx.CRAFT, fx.GONE), say("gain 1 Craft")),
        fx.Row(craft + 1, fx.Teleport(FOREST)),
    )
    play.then(effects.RollTable(character.seat, fx.Table(say("The Dryad"), rows, dice=2), card.id))


def meet_leper(play: Play[State], character: Character, card: Card) -> None:
    play.then(effects.RollTable(character.seat, _LEPER), LeperMovesOn(card.id))


class LeperMovesOn(Step[State], frozen=True):
    card: int

    def run(self, play: Play[State]) -> None:
        state = play.state
        if space := held_cards.space_of(state, state.card(self.card)):
            there = along(space, rolling.throw(play, None)[0][0])
            exposed = () if there == space else state.standing_on(there)
            play.then(
                drawing.MoveCard(self.card, there),
                *(effects.RollTable(other.seat, _LEPER) for other in exposed),
            )
