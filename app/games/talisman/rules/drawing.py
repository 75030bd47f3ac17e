"""TA-24: drawing Adventure cards, and cards that move on the board."""

from collections.abc import Iterator
from functools import cache, partial

from app.engine.log import Showcase
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman.data.board import place
from app.games.talisman.data.card_texts import card_text
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.effects import Stock
from app.games.talisman.data.passages import sentence
from app.games.talisman.data.terms import STATS, Kind, Power
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import dangers, encounters, powers
from app.games.talisman.rules import effects, possessions
from app.games.talisman.rules.checkpoint import Checkpoint
from app.games.talisman.state import Stage, State
from app.text.messages import Message, commas, say, sentences

POOL_COUNTERS = 4


@cache
def showcase(type_id: str) -> Showcase:
    card = CARDS[type_id]
    figures = [stat.valued(card.value(stat)) for stat in STATS if card.value(stat)]
    heading = sentence(commas([card.kind.label, *figures]))
    return Showcase(card.term, sentences(heading, card_text(type_id)))


def _draw_one(play: Play[State], alone: bool = False) -> None:
    """A card is `alone` if nothing else is met on its space."""
    state = play.state
    if card := possessions.draw_adventure(play, partial(dangers.kind_of_card, state, alone)):
        if isinstance(card.type.meet, Stock):
            card.counters = POOL_COUNTERS
        possessions.lay(state, card, state.character.space)
        state.last_fight = None
        state.turn.visit.drawn.append(card.id)
        play.tell(
            "{player} draws the {card}.",
            showcase(card.type_id),
            player=state.character.player,
            card=card.term,
        )
        if card.type.kind is Kind.EVENT and (text := card_text(card.type_id)):
            # It is gone within the move, so the log must keep what it said.
            play.tell("“{text}”", text=text)


class Draw(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, visit = play.state, play.state.turn.visit
        due = encounters.cards_due(state, state.character, state.character.space)
        if due:
            for cause in encounters.adding_to_the_draw(state, state.character):
                play.tell("The {card} adds a card to the draw.", card=CARDS[cause].name)
        visit.life_at_draw = state.character.life
        alone = due == 1 and not state.cards_on(state.character.space)
        for _ in range(due):
            _draw_one(play, alone)
        visit.stage = Stage.DRAWN if visit.drawn else Stage.MEETING


class LookAtCards(Checkpoint, frozen=True):
    def windows(self) -> tuple[Window, ...]:
        return (Window.DRAWN,)

    def title(self, state: State) -> Message:
        player = self.who(state).player
        if drawn := encounters.just_drawn(state):
            return say(
                "{player} drew: {cards}", player=player, cards=commas(card.name for card in drawn)
            )
        return say("{player} drew: nothing that is left", player=player)

    def advice(self, state: State) -> Message:
        return say("A Spell or a power could still change this draw.")

    def presumed(self, state: State) -> Step[State]:
        return KeepCards()

    def choices(self, state: State) -> Iterator[Offer]:
        yield Offer(self.seat, say("Carry on"), KeepCards(), likeliest=True)
        if state.turn.visit.redraws < powers.count(state, self.who(state), Power.REDRAW):
            for card in encounters.just_drawn(state):
                yield self.offer(say("Replace the {card}", card=card.term), Redraw(card.id))


class Redraw(Step[State], frozen=True):
    card: int
    by_spell: bool = False

    def run(self, play: Play[State]) -> None:
        card = play.state.card(self.card)
        play.state.turn.visit.redraws += not self.by_spell
        play.state.turn.visit.drawn.remove(card.id)
        possessions.lift(play.state, card)
        play.tell("The {card} is discarded.", card=card.term)
        _draw_one(play)
        possessions.discard(play.state, card)


class KeepCards(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.turn.visit.stage = Stage.MEETING
        play.then(
            *(
                effects.Do(state.active, card.type.reveal, card.id)
                for card in encounters.just_drawn(state)
                if card.type.reveal
            )
        )


class MoveCard(Step[State], frozen=True):
    card: int
    space: str

    def run(self, play: Play[State]) -> None:
        if card := play.state.find(self.card):
            possessions.lay(play.state, card, self.space)
            play.tell("The {card} is now on {space}.", card=card.term, space=place(self.space))
