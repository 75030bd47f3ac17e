"""AF-40: looking at a token that stays face down, and turning one up."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from app.engine.chance import Matters, all_of_it
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.andor_family.queries.looks import unknown_to_all
from app.games.andor_family.state import State
from app.text.messages import say

FaceT = TypeVar("FaceT")


def look(play: Play[State], space: str, seats: Iterable[Seat]) -> None:
    play.reveal()
    for seat in seats:
        looked = play.state.looked.setdefault(space, [])
        if seat not in looked:
            looked.append(seat)
        glimpses = play.state.heroes[seat].glimpses
        if space not in glimpses:
            glimpses.append(space)


def turn_up(
    play: Play[State], faces: dict[str, FaceT], matters: Matters[FaceT] = all_of_it
) -> FaceT:
    """Takes the token off the active hero's space."""
    state, space = play.state, play.state.hero.space

    def could_be() -> list[FaceT]:
        spaces = unknown_to_all(state, faces)
        return [faces[each] for each in spaces] if space in spaces else [faces[space]]

    face = play.turn_up("token", faces[space], could_be, matters)
    del faces[space]
    forget(state, space)
    return face


def forget(state: State, space: str) -> None:
    state.looked.pop(space, None)
    for hero in state.heroes:
        if space in hero.glimpses:
            hero.glimpses.remove(space)


def side_offers(state: State) -> Iterator[Offer]:
    if not state.memory_aid:
        for hero in state.heroes:
            if hero.glimpses:
                yield Offer(hero.seat, say("Hide what I saw"), HideGlimpses(hero.seat))


class HideGlimpses(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        play.state.heroes[self.seat].glimpses = []
        # An undo would show them again.
        play.reveal()


class StopLooking(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        pass
