"""SS-21, SS-22, SS-80: creatures follow their arrows to the castle."""

from collections.abc import Iterable

from app.engine.log import Appear, Travel
from app.engine.play import Play
from app.games.star_shield.data.board import CASTLE, Route, place, spots
from app.games.star_shield.data.creatures import CreatureKind, Spawn
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.queries import marching
from app.games.star_shield.rules import ending, followers, lessons
from app.games.star_shield.state import Creature, State
from app.games.star_shield.state.pieces import intruder_piece
from app.text.messages import Term, say


def move_kind(play: Play[State], kind: CreatureKind) -> None:
    for march in marching.marches(play.state.creatures, kind, play.state.broken_bridges):
        move(play, march.creature, march.route)
        if play.result:
            return


def move_once(play: Play[State], creature: Creature) -> None:
    taken = {other.space for other in play.state.creatures}
    if route := marching.route_to_free_space(creature.space, taken, play.state.broken_bridges):
        move(play, creature, route)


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
    from_fog: bool = False,
) -> None:
    state, term = play.state, spawn.kind.term
    taken = {other.space for other in state.creatures}
    route = marching.route_to_free_space(spawn.space, taken, state.broken_bridges)
    if route is None:
        play.tell("A new {creature} is turned back by the broken bridge.", creature=term)
        return
    creature = Creature(state.creatures_placed, spawn.kind, route[-1], has_herb, on_tower)
    state.creatures_placed += 1
    state.creatures.append(creature)
    appear, space = Appear(creature.piece, str(creature.space)), place(creature.space)
    if from_fog:
        play.tell(
            "A {creature} leaps out of the fog, onto {space}.", appear, creature=term, space=space
        )
    else:
        play.tell("A {creature} appears on {space}.", appear, creature=term, space=space)
    _arrive(play, creature)


def _arrive(play: Play[State], creature: Creature) -> None:
    if creature.space != CASTLE:
        followers.lose_farmers(play, creature.space)
        return
    play.state.creatures.remove(creature)
    if creature.has_herb:
        ending.lose(
            play, say("The herb is lost"), say("The gor with the king's herb got into the castle.")
        )
    elif storm_castle(play, creature.kind.term):
        play.state.on_shields.append(creature.kind)


def storm_castle(play: Play[State], intruder: Term) -> bool:
    """Whether it found a golden shield. If not, the game is lost."""
    if not play.state.free_shields:
        reason = say(
            "A {intruder} entered the castle, and no golden shield was free.",
            intruder=intruder.name,
        )
        ending.lose(play, say("The castle has fallen"), reason)
        return False
    play.tell(
        "The {intruder} takes a golden shield. Still free: {free}.",
        intruder=intruder,
        free=play.state.free_shields - 1,
    )
    lessons.teach(play, Lesson.GOLDEN_SHIELD)
    return True
