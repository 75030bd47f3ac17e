"""TA-44: gaining and discarding Spells. Their names are told only once they are discarded."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.games.talisman import rules
from app.games.talisman.data.lessons import Lesson
from app.games.talisman.data.spells import SPELLS, Spell
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.queries import assets, powers
from app.games.talisman.rules import common, lessons
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, say

GENIE_SPELLS = 3

DECK_MENU = Menu("pick-a-spell", say("Pick a Spell"))


def tell_no_room(play: Play[State], character: Character) -> None:
    play.tell("{player} has no room for a Spell.", player=character.player)


def _draw(play: Play[State]) -> Spell:
    state = play.state
    if not state.spell_deck:
        state.spell_deck, state.spell_discards = (
            play.shuffled_face_down("Spell deck", state.spell_discards),
            [],
        )
    play.reveal()
    return state.spell_deck.pop()


def fill_genie(play: Play[State]) -> None:
    left = len(play.state.spell_deck) + len(play.state.spell_discards)
    play.state.genie = [_draw(play) for _ in range(min(GENIE_SPELLS, left))]


def _take(play: Play[State], character: Character, spell: Spell) -> None:
    play.state.hands[character.seat].append(spell)
    play.tell("{player} gains {spell}.", player=character.player, spell=Asset.SPELL.term(1))
    lessons.teach(play, Lesson.FIRST_SPELL, character.seat)


class DrawSpell(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        if not assets.spell_room(play.state, character):
            tell_no_room(play, character)
            return
        _take(play, character, _draw(play))
        if powers.has(play.state, character, Power.SECOND_SIGHT):
            play.then(ConsultFamiliar(self.seat))


class AskAboutHand(common.AlwaysAsk, frozen=True):
    def beside(self, state: State) -> Iterator[Offer]:
        return rules.interruptions.at_any_time(state, busy=self.seat)


class ConsultFamiliar(AskAboutHand, frozen=True):
    def title(self, state: State) -> Message:
        return say("The Familiar sniffs the new Spell")

    def choices(self, state: State) -> Iterator[Offer]:
        spell = state.hands[self.seat][-1]
        label = say("Keep {spell}", spell=spell.term)
        yield Offer(self.seat, label, Nothing(), likeliest=True, about=SPELLS[spell].text)
        yield self.offer(say("Swap it for the next"), SwapSpell(self.seat))


class SwapSpell(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        discard(play, character, play.state.hands[self.seat][-1])
        play.state.hands[self.seat].append(_draw(play))


def discard(play: Play[State], character: Character, spell: Spell) -> None:
    play.reveal()
    play.state.hands[character.seat].remove(spell)
    play.state.spell_discards.append(spell)
    play.tell("{player} discards {spell}.", player=character.player, spell=spell.term)


def discard_all(play: Play[State], character: Character) -> None:
    for spell in sorted(play.state.hands[character.seat]):
        discard(play, character, spell)


class DiscardSpell(common.SeatStep, frozen=True):
    spell: Spell

    def apply(self, play: Play[State], character: Character) -> None:
        discard(play, character, self.spell)


class ChooseDiscard(AskAboutHand, frozen=True):
    reason: Message

    def foregone(self, state: State) -> DiscardSpell | None:
        held = state.hands[self.seat]
        return DiscardSpell(self.seat, held[0]) if len(held) == 1 else None

    def title(self, state: State) -> Message:
        return say("{player} must give up a Spell", player=self.who(state).player)

    def advice(self, state: State) -> Message:
        return self.reason

    def choices(self, state: State) -> Iterator[Offer]:
        for spell in sorted(set(state.hands[self.seat])):
            yield self.offer(
                say("Discard {spell}", spell=spell.term), DiscardSpell(self.seat, spell)
            )


class SearchDeck(common.AlwaysAsk, frozen=True):
    """The Demigod. The Spells are shown sorted, and shuffled afterwards."""

    def title(self, state: State) -> Message:
        return say("The Demigod offers any Spell")

    def advice(self, state: State) -> Message:
        return say("Pick one from the list.")

    def choices(self, state: State) -> Iterator[Offer]:
        for spell in sorted(set(state.spell_deck)):
            label = say("Take {spell}", spell=spell.term)
            yield Offer(
                self.seat,
                label,
                TakeFromDeck(self.seat, spell),
                about=SPELLS[spell].text,
                menu=DECK_MENU,
                unfolded=True,
            )


def search_deck(play: Play[State], seat: Seat) -> None:
    state = play.state
    if not state.spell_deck:
        state.spell_deck, state.spell_discards = state.spell_discards, []
    play.reveal()
    play.then(SearchDeck(seat))


class TakeFromDeck(common.SeatStep, frozen=True):
    spell: Spell

    def apply(self, play: Play[State], character: Character) -> None:
        state = play.state
        play.reveal()
        state.spell_deck.remove(self.spell)
        state.spell_deck = play.shuffled_face_down(
            "Spell deck", state.spell_deck + state.spell_discards
        )
        state.spell_discards = []
        _take(play, character, self.spell)
