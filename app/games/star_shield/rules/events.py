"""SS-47, SS-48: drawing an event, blocking it, and the effects that need no choice."""

from collections.abc import Iterator, Sequence

from app.engine.decisions import OneByOne
from app.engine.log import Showcase
from app.engine.offers import MORE, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data import events as cards
from app.games.star_shield.data.board import TREE_OF_SONGS
from app.games.star_shield.data.events import (
    EVENTS,
    DropTo,
    InForce,
    LeftBehind,
    Peril,
    RiseTo,
    Special,
    Toll,
    WellDries,
    Willpower,
)
from app.games.star_shield.data.things import SHIELDS
from app.games.star_shield.queries import event_targets
from app.games.star_shield.rules import belongings, event_choices, hero_board, picking_up, tolls
from app.games.star_shield.state import Hero, State
from app.text.messages import say


class DrawEvent(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        number = state.latest_event = _draw(play)
        card = EVENTS[number]
        showcase = Showcase(card.term, card.text)
        play.tell("{event}: {text}", showcase, event=card.term, text=card.text)
        guards = [
            hero.seat
            for hero in state.from_leader
            if hero.holding(*SHIELDS) and not hero.lets_events_pass
        ]
        worth_blocking = card.blockable and event_targets.has_target(state, number)
        play.then(BlockEvent(number, tuple(guards) if worth_blocking else ()))


def _draw(play: Play[State]) -> int:
    state = play.state
    if state.omen and state.omen.on_top:
        # `foreseen` is None only while stakes are worked out for someone who has not seen it.
        cards_left = [state.foreseen] if state.foreseen else list(state.unseen_events)
        number = play.turn_up("event deck", cards_left[0], lambda: cards_left, _if_dangerous)
        state.omen, state.foreseen = None, None
    else:
        deck = [number for number in state.unseen_events if number != state.foreseen]
        number = play.draw("event deck", deck, _if_dangerous)
    state.unseen_events.remove(number)
    return number


def _if_dangerous(number: int) -> int | None:
    """No event but a toll can move a creature, and so decide whether the game is lost."""
    effect = EVENTS[number].effect
    return number if isinstance(effect, Toll) and effect.peril is not Peril.FARMER_LEAVES else None


class BlockEvent(OneByOne[State], frozen=True):
    number: int
    guards: tuple[Seat, ...]

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return self.guards

    def afterwards(self, state: State) -> Step[State]:
        return ResolveEvent(self.number)

    def presumed(self, state: State) -> Step[State]:
        return self.afterwards(state)

    def prompt(self, state: State) -> Prompt:
        card, player = EVENTS[self.number], state.heroes[self.guards[0]].player
        return Prompt(
            say("Block {event}, {player}?", event=card.term, player=player),
            card.text,
            say("{player} may block {event} with a shield.", player=player, event=card.term),
        )

    def answers(self, state: State, seat: Seat) -> Iterator[Offer]:
        others = self.guards[1:]
        label = say("Use the {shield}", shield=state.heroes[seat].holding(*SHIELDS)[0].term)
        yield Offer(seat, label, DeflectEvent(seat))
        yield Offer(seat, say("Let it happen"), BlockEvent(self.number, others), likeliest=True)
        label = say("Let it happen, and don't ask me again today")
        yield Offer(seat, label, LetEventsPass(self.number, self.guards), menu=MORE)


class DeflectEvent(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        play.tell("{player} blocks the event with a shield.", player=hero.player)
        belongings.spend_side(play, hero, hero.holding(*SHIELDS)[0])


class LetEventsPass(Step[State], frozen=True):
    number: int
    guards: tuple[Seat, ...]

    def run(self, play: Play[State]) -> None:
        play.state.heroes[self.guards[0]].lets_events_pass = True
        play.then(BlockEvent(self.number, self.guards[1:]))


class ResolveEvent(Step[State], frozen=True):
    number: int

    def run(self, play: Play[State]) -> None:
        state, effect = play.state, EVENTS[self.number].effect
        if not event_targets.has_target(state, self.number):
            play.tell("It touches nobody.")
            return
        play.then(picking_up.ShedLogs())
        match effect:
            case Willpower() | RiseTo() | DropTo():
                _change_willpower(play, event_targets.willpower_changes(state, self.number))
            case InForce():
                state.events_in_force.append(self.number)
                meet_lasting_events(play, state.heroes)
            case WellDries(space):
                state.wells.remove(space)
                state.empty_wells = [well for well in state.empty_wells if well != space]
            case LeftBehind():
                event_choices.leave_behind(play, effect)
            case Toll():
                play.then(tolls.PayToll(self.number))
            case Special():
                event_choices.resolve(play, effect)


def _change_willpower(play: Play[State], changes: dict[Seat, int]) -> None:
    for seat, change in changes.items():
        if change > 0:
            hero_board.gain_willpower(play, play.state.heroes[seat], change)
        else:
            hero_board.lose_willpower(play, play.state.heroes[seat], -change)


def meet_lasting_events(play: Play[State], heroes: Sequence[Hero]) -> None:
    """Events 3 and 21 wait for a hero. Of several, the one of highest rank meets them."""
    in_force = play.state.events_in_force
    for hero in sorted(heroes, key=lambda hero: -hero.board.rank):
        if cards.BLESSING in in_force and hero.space == TREE_OF_SONGS:
            in_force.remove(cards.BLESSING)
            play.tell("The keepers bless {player}.", player=hero.player)
            hero_board.gain_strength(play, hero, 1)
        if cards.SNARE in in_force and hero.space in cards.SNARE_SPACES:
            in_force.remove(cards.SNARE)
            play.tell("{player} steps into the snare.", player=hero.player)
            hero_board.lose_willpower(play, hero, cards.SNARE_LOSS)


def end_todays_events(state: State) -> None:
    today = InForce(today_only=True)
    state.events_in_force = [each for each in state.events_in_force if EVENTS[each].effect != today]
