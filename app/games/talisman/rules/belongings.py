"""What a character may do at any checkpoint: use a card, drop one, or change alignment."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.phrases import say
from app.engine.play import Play
from app.games.talisman import powers
from app.games.talisman.data.effects import Sell
from app.games.talisman.data.terms import Alignment, Power
from app.games.talisman.data.wording import card_text
from app.games.talisman.pieces import Character
from app.games.talisman.rules import asking, doing, gains, holding, quests
from app.games.talisman.state import State


def offers(state: State, character: Character, is_asked: bool) -> Iterator[Offer]:
    seat, menu = character.seat, asking.CARDS_MENU
    for card in powers.working(state, character):
        use = card.type.use
        idle = isinstance(use, Sell) and not character.objects
        if use and not idle and (seat == state.active or not card.type.own_turn_only):
            label = say("Use the {card}", card=card.term)
            yield Offer(seat, label, Use(seat, card.id), about=card_text(card.name), menu=menu)
    free = powers.has(state, character, Power.FREE_ALIGNMENT)
    if free and not character.realigned and not powers.has(state, character, Power.FIXED_ALIGNMENT):
        for alignment in Alignment:
            if alignment is not character.alignment:
                yield Offer(
                    seat,
                    say("Turn {way}", way=alignment.value),
                    Realign(seat, alignment),
                    menu=menu,
                )
    if is_asked and not state.fight:
        yield from quests.voluntary_offers(state, character)
        yield from holding.stowing_offers(state, character, menu)
        yield from holding.drop_offers(
            character, character.objects + holding.given_up_freely(character), menu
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
