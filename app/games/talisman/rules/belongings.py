"""What a character may do on the side: use a card, drop one, or change alignment."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.games.talisman import powers
from app.games.talisman.data.terms import Alignment, Power
from app.games.talisman.data.wording import card_text
from app.games.talisman.pieces import Character
from app.games.talisman.rules import asking, doing, futility, gains, holding, quests
from app.games.talisman.state import State
from app.text.messages import say


def use_offers(state: State, character: Character, at_checkpoint: bool) -> Iterator[Offer]:
    seat = character.seat
    for card in character.cards:
        printed = card.type
        if not (printed.use and (at_checkpoint or printed.any_time)):
            continue
        on_time = seat == state.active or not printed.own_turn_only
        works = card in powers.working(state, character)
        if on_time and works and not futility.reason(printed.use, state, character):
            label = say("Use the {card}", card=card.term)
            yield Offer(
                seat, label, Use(seat, card.id), about=card_text(card.name), menu=asking.CARDS_MENU
            )


def alignment_offers(state: State, character: Character) -> Iterator[Offer]:
    free = powers.has(state, character, Power.FREE_ALIGNMENT)
    if free and not character.realigned and not powers.has(state, character, Power.FIXED_ALIGNMENT):
        for alignment in Alignment:
            if alignment is not character.alignment:
                yield Offer(
                    character.seat,
                    say("Turn {way}", way=alignment.value),
                    Realign(character.seat, alignment),
                    menu=asking.CARDS_MENU,
                )


def packing_offers(state: State, character: Character) -> Iterator[Offer]:
    """TA-33: for the character who is being asked, outside a fight."""
    if not state.fight:
        yield from quests.voluntary_offers(state, character)
        yield from holding.stowing_offers(state, character, asking.CARDS_MENU)
        yield from holding.drop_offers(
            character, character.objects + holding.given_up_freely(character), asking.CARDS_MENU
        )


class Use(asking.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        assert card.type.use
        play.tell("{player} uses the {card}.", player=character.player, card=card.term)
        play.then(doing.Do(self.seat, card.type.use, card.id))


class Realign(asking.SeatStep, frozen=True):
    alignment: Alignment

    def apply(self, play: Play[State], character: Character) -> None:
        character.realigned = True
        gains.align(play, character, self.alignment)
