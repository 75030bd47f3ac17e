"""TA-61 to TA-63: the Warlock's quests."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.decisions import Nothing
from app.engine.log import Showcase
from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data.board import WARLOCK
from app.games.talisman.data.cards import TALISMAN_CARD
from app.games.talisman.data.quests import JOURNEYS, PRICES, QUEST_TROPHIES, TROPHIES, Quest
from app.games.talisman.queries import deliveries, rolls, trophies
from app.games.talisman.rules import (
    common,
    end_step,
    gains,
    hand,
    plain_effects,
    possessions,
    rolling,
    travel,
)
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, say

QUESTS_MENU = Menu("pick-a-quest", say("Pick a quest"))


def _note(character: Character, quest: Quest | None) -> None:
    if quest and character.quest is quest and deliveries.is_able(character):
        character.deed_done = True


def note_kill(character: Character) -> None:
    _note(character, Quest.KILL_AN_ENEMY)


def note_life_taken(character: Character) -> None:
    _note(character, Quest.TAKE_A_LIFE)


def note_landing(character: Character) -> None:
    _note(character, JOURNEYS.get(character.space))


class ChooseQuest(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("The Warlock has work to be done")

    def advice(self, state: State) -> Message:
        if not state.stock[TALISMAN_CARD]:
            return say("He has no Talisman left. A quest earns nothing, unless one comes back.")
        return say("A quest earns a Talisman. The Portal is shut to you until it is done.")

    def choices(self, state: State) -> Iterator[Offer]:
        pays = state.stock[TALISMAN_CARD] > 0
        at_once = (
            say("You can do this at once") if pays else say("You would pay at once, for nothing")
        )
        if not (self.who(state).quest or state.turn.quest_taken):
            if not state.rules.quest_cards:
                yield Offer(
                    self.seat, say("Roll for a quest"), RollQuest(self.seat), likeliest=pays
                )
            for quest in state.quests:
                is_ready = deliveries.is_due(state, replace(self.who(state), quest=quest))
                yield Offer(
                    self.seat,
                    quest.term,
                    TakeQuest(self.seat, quest),
                    about=at_once if is_ready else None,
                    menu=QUESTS_MENU,
                    unfolded=pays,
                )
        yield Offer(self.seat, say("No, thanks"), Nothing(), likeliest=not pays)


class RollQuest(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        bands = tuple(rolls.Band(die, Quest(die).term.name) for die in range(1, 7))
        rolling.roll(
            play,
            self.seat,
            rolls.Stakes(say("The Warlock"), bands),
            AfterQuestRoll(self.seat),
            ask=False,
        )


class AfterQuestRoll(Continuation[State, int], frozen=True):
    seat: Seat

    def resume(self, play: Play[State], result: int) -> None:
        play.then(TakeQuest(self.seat, Quest(result)))


class TakeQuest(common.SeatStep, frozen=True):
    quest: Quest

    def apply(self, play: Play[State], character: Character) -> None:
        state = play.state
        character.quest, state.turn.quest_taken = self.quest, True
        if self.quest in state.quests:
            state.quests.remove(self.quest)
        play.tell(
            "{player} takes a quest: {quest}.", player=character.player, quest=self.quest.term
        )


def due(state: State, character: Character) -> Step[State] | None:
    """The step that completes this character's quest, if they now must."""
    if not deliveries.is_due(state, character):
        return None
    if deliveries.must_deliver_a_card(character):
        return ChooseDelivery(character.seat)
    return Deliver(character.seat)


def _delivery_offers(character: Character, menu: Menu | None) -> Iterator[Offer]:
    for card in deliveries.deliverable(character):
        yield Offer(
            character.seat,
            say("Give the {card} to the Warlock", card=card.term),
            Deliver(character.seat, card.id),
            menu=menu,
        )


def voluntary_offers(state: State, character: Character) -> Iterator[Offer]:
    """A Talisman is delivered only by choice."""
    if deliveries.is_able(character):
        yield from _delivery_offers(character, common.CARDS_MENU)


class ChooseDelivery(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("The Warlock wants his due")

    def advice(self, state: State) -> Message:
        if state.stock[TALISMAN_CARD]:
            return say("He gives a Talisman for it.")
        return say("You must pay, though he has no Talisman left.")

    def choices(self, state: State) -> Iterator[Offer]:
        return _delivery_offers(self.who(state), menu=None)


class Deliver(common.SeatStep, frozen=True):
    card: int | None = None

    def apply(self, play: Play[State], character: Character) -> None:
        quest = character.quest
        assert quest
        play.then(Complete(self.seat))
        if self.card is not None:
            play.then(possessions.Discard(self.seat, self.card))
        elif quest is Quest.SPELL:
            play.then(hand.ChooseDiscard(self.seat, say("The Warlock wants one.")))
        elif quest in PRICES:
            gains.gain(play, character, PRICES[quest][0], -PRICES[quest][1])
        elif quest in TROPHIES:
            end_step.hand_in(
                play,
                character,
                trophies.cheapest(character.trophies, TROPHIES[quest], QUEST_TROPHIES) or (),
            )


class Complete(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        assert character.quest
        done = Showcase(character.quest.term, say("Quest complete!"))
        character.quest, character.deed_done = None, False
        gains.end_turn_of(play.state, character)
        play.tell("{player} has done the bidding of the Warlock.", done, player=character.player)
        if character.space != WARLOCK:
            travel.teleport(play, character, WARLOCK)
        plain_effects.give_talisman(play, character)
