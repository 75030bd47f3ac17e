"""SS-21, SS-22, SS-80: creatures follow their arrows to the castle."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec import Struct

from app.engine.log import Appear, Travel
from app.engine.play import Play
from app.games.star_shield.data.board import CASTLE, Route, Space, along_arrow, place, spots
from app.games.star_shield.data.creatures import CreatureKind, Spawn
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.rules import common, ending, followers
from app.games.star_shield.state import Creature, State
from app.text.messages import Term


class March(Struct, frozen=True):
    creature: Creature
    route: Route


def route_to_free_space(start: Space, taken: Collection[Space], broken: int) -> Route | None:
    """From `start` along the arrows, while the space is taken. None at a destroyed bridge."""
    route = [start]
    while route[-1] in taken:
        onward = along_arrow(route[-1], broken)
        if onward is None:
            return None
        route.append(onward)
    return tuple(route)


def landings(starts: Iterable[Space], taken: Iterable[Space], broken: int) -> Iterator[Space]:
    """Where new creatures come to stand, one after another. A broken bridge turns some back."""
    filled = set(taken)
    for start in starts:
        if route := route_to_free_space(start, filled, broken):
            filled |= {route[-1]} - {CASTLE}
            yield route[-1]


def marches(creatures: Sequence[Creature], kind: CreatureKind, broken: int) -> Iterator[March]:
    """One symbol of the sunrise. The caller moves each creature before it asks for the next."""
    marching = (each for each in creatures if each.kind is kind and not each.on_tower)
    for creature in sorted(marching, key=lambda each: each.space):
        taken = {other.space for other in creatures}
        if route := route_to_free_space(creature.space, taken, broken):
            yield March(creature, route)


def move_kind(play: Play[State], kind: CreatureKind) -> None:
    for march in marches(play.state.creatures, kind, play.state.broken_bridges):
        move(play, march.creature, march.route)
        if play.result:
            return


def move_once(play: Play[State], creature: Creature) -> None:
    taken = {other.space for other in play.state.creatures}
    if route := route_to_free_space(creature.space, taken, play.state.broken_bridges):
        move(play, creature, route)


def intruder_piece(index: int) -> str:
    """A creature leaves the board at the castle, so its last way is gone by a stand-in."""
    return f"intruder-{index}"


def move(play: Play[State], creature: Creature, route: Route) -> None:
    creature.space = route[-1]
    enters = creature.space == CASTLE
    piece = intruder_piece(len(play.state.on_shields)) if enters else creature.piece
    play.tell(
        "A {creature} moves from {start} to {space}.",
        Travel(piece, spots(route)),
        creature=creature.kind.term,
        start=route[0],
        space=place(creature.space),
    )
    _arrive(play, creature)


def place_all(play: Play[State], spawns: Iterable[Spawn]) -> None:
    for spawn in spawns:
        if not play.result:
            place_new(play, spawn)


def place_new(
    play: Play[State],
    spawn: Spawn,
    *,
    has_herb: bool = False,
    on_tower: bool = False,
    wording: str = "A {creature} appears on {space}.",
) -> None:
    state, term = play.state, spawn.kind.term
    taken = {other.space for other in state.creatures}
    route = route_to_free_space(spawn.space, taken, state.broken_bridges)
    if route is None:
        play.tell("A new {creature} is turned back by the broken bridge.", creature=term)
        return
    creature = Creature(state.creatures_placed, spawn.kind, route[-1], has_herb, on_tower)
    state.creatures_placed += 1
    state.creatures.append(creature)
    appear = Appear(creature.piece, str(creature.space))
    play.tell(wording, appear, creature=term, space=place(route[-1]))
    _arrive(play, creature)


def _arrive(play: Play[State], creature: Creature) -> None:
    if creature.space != CASTLE:
        followers.lose_farmers(play, creature.space)
        return
    play.state.creatures.remove(creature)
    if creature.has_herb:
        ending.lose(play, "The herb is lost", "The gor with the king's herb got into the castle.")
    elif storm_castle(play, creature.kind.term):
        play.state.on_shields.append(creature.kind)


def storm_castle(play: Play[State], intruder: Term) -> bool:
    """Whether it found a golden shield. If not, the game is lost."""
    if not play.state.free_shields:
        reason = f"A {intruder.name} entered the castle, and no golden shield was free."
        ending.lose(play, "The castle has fallen", reason)
        return False
    play.tell(
        "The {intruder} takes a golden shield. Still free: {free}.",
        intruder=intruder,
        free=play.state.free_shields - 1,
    )
    common.teach(play, Lesson.GOLDEN_SHIELD)
    return True
