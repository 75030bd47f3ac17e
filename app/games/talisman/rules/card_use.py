"""What a character may do on the side: use a card, drop one, or change alignment."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.games.talisman.data.card_texts import card_text
from app.games.talisman.data.terms import Alignment, Power
from app.games.talisman.queries import held_cards, powers, usefulness
from app.games.talisman.rules import common, effects, gains, possessions, quests
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import say


def use_offers(state: State, character: Character, at_checkpoint: bool) -> Iterator[Offer]:
    for card in usefulness.usable_cards(state, character, at_checkpoint):
        yield Offer(
            character.seat,
            say("Use the {card}", card=card.term),
            Use(character.seat, card.id),
            about=card_text(card.type_id),
            menu=common.CARDS_MENU,
        )


def alignment_offers(state: State, character: Character) -> Iterator[Offer]:
    free = powers.has(state, character, Power.FREE_ALIGNMENT)
    if free and not character.realigned and not powers.has(state, character, Power.FIXED_ALIGNMENT):
        for alignment in Alignment:
            if alignment is not character.alignment:
                yield Offer(
                    character.seat,
                    say("Turn {alignment}", alignment=alignment.label),
                    Realign(character.seat, alignment),
                    menu=common.CARDS_MENU,
                )


def packing_offers(state: State, character: Character) -> Iterator[Offer]:
    """TA-33: for the character who is being asked, outside a fight."""
    if not state.fight:
        yield from quests.voluntary_offers(state, character)
        yield from possessions.stowing_offers(state, character, common.CARDS_MENU)
        yield from possessions.drop_offers(
            character, character.objects + held_cards.given_up_freely(character), common.CARDS_MENU
        )


class Use(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        assert card.type.use
        play.tell("{player} uses the {card}.", player=character.player, card=card.term)
        play.then(effects.Do(self.seat, card.type.use, card.id))


class Realign(common.SeatStep, frozen=True):
    alignment: Alignment

    def apply(self, play: Play[State], character: Character) -> None:
        character.realigned = True
        gains.align(play, character, self.alignment)
