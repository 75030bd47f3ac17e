"""GQ-31, GQ-33, GQ-34: counters on the map, and how they get there from the bag."""

from functools import partial

from app.engine.chance import none_of_it
from app.engine.log import Appear, Showcase
from app.engine.play import Play
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import BAG, CLUES, COUNTERS, ENEMIES
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.types import Kind
from app.games.grail_quest.queries.land import pile_piece
from app.games.grail_quest.queries.piles import danger_in, spaces_for_a_draw, to_uncover, unknown
from app.games.grail_quest.rules import lessons
from app.games.grail_quest.state import State
from app.text.messages import Term, Text, say, sentences

_CAPTIONS = {
    Kind.COMPANION: say("A companion"),
    Kind.CLUE: say("A Grail clue!"),
    Kind.ENEMY: say("An enemy!"),
    Kind.ENCOUNTER: say("An encounter"),
    Kind.ITEM: say("An item"),
    Kind.TASK: say("A task"),
}


def lay(state: State, counter: str, space: str) -> None:
    state.face_up.setdefault(space, []).append(counter)


def lay_covered(state: State, counter: str, space: str) -> None:
    state.covered.setdefault(space, []).append(counter)


def cover_again(state: State, counter: str, space: str) -> None:
    """GQ-3: everyone saw what it is."""
    lay_covered(state, counter, space)
    state.remembered.append(counter)


def leave_behind(state: State, counter: str, space: str) -> None:
    """GQ-53: whoever drops something cannot take it back in the same turn."""
    lay(state, counter, space)
    if space == state.hero.space:
        state.turn.spent.append(counter)


def lift(state: State, counter: str) -> None:
    """Take a face-up counter off the active hero's space."""
    space = state.hero.space
    state.face_up[space].remove(counter)
    if not state.face_up[space]:
        del state.face_up[space]


def remove(state: State, counter: str) -> None:
    lift(state, counter)
    state.removed.append(counter)


def claim(play: Play[State], counter: str) -> None:
    """GQ-33: the first hero to take a counter that began in the bag draws another."""
    if counter in BAG and counter not in play.state.claimed:
        play.state.claimed.append(counter)
        draw(play)


def uncover(play: Play[State]) -> None:
    """GQ-31."""
    state, hero = play.state, play.state.hero
    found = [_turn_up(play, counter) for counter in to_uncover(state, hero.space)]
    pile = state.covered.pop(hero.space, [])
    if still_covered := [counter for counter in pile if counter in state.put_down]:
        state.covered[hero.space] = still_covered
    for counter in (COUNTERS[counter_id] for counter_id in found):
        shown = Showcase(counter.title, _CAPTIONS[counter.kind])
        play.tell("{player} turns up {counter}.", shown, player=hero.player, counter=counter.term)
        if counter.home:
            line = say(
                "Its home is {home}, so {counter} moves there at once.",
                home=place(counter.home),
                counter=counter.term,
            )
            send_home(play, counter.id, counter.home, line)
            draw(play)
        else:
            lay(state, counter.id, hero.space)
            state.turn.uncovered.append(counter.id)
            lessons.teach(play, Lesson(counter.kind))


def _turn_up(play: Play[State], counter: str) -> str:
    state = play.state
    if counter in state.remembered:
        state.remembered.remove(counter)
        play.reveal()
        return counter
    could_be = partial(unknown, state, COUNTERS[counter].back)
    return play.turn_up("counter", counter, could_be, partial(danger_in, state))


def send_home(play: Play[State], counter: str, home: str, line: Text) -> None:
    """GQ-12, GQ-32. The `line` is told unless the counter must wait for its home to be found."""
    state = play.state
    if not state.on_map(home):
        state.waiting.append(counter)
        play.tell(
            "Until someone finds {home}, {counter} must wait.",
            home=place(home),
            counter=COUNTERS[counter].term,
        )
        return
    leave_behind(state, counter, home)
    if counter in ENEMIES and ENEMIES[counter].reward.counter in CLUES:
        line = sentences(line, say("It guards a clue."))
    play.report(line, Appear(pile_piece(home), home))


def draw(play: Play[State], after_quiet_round: bool = False) -> None:
    """GQ-33, GQ-34."""
    state = play.state
    state.drew_this_round = True
    if not state.bag:
        return
    # GQ-32: what comes out of the bag leaves every hero alone until their next turn.
    counter = COUNTERS[play.draw("bag", state.bag, none_of_it)]
    if counter.home:
        line = _drawn_face_up(counter.term, place(counter.home), after_quiet_round)
        send_home(play, counter.id, counter.home, line)
    elif spaces := spaces_for_a_draw(state):
        space = play.draw("free space", spaces, none_of_it)
        lay_covered(state, counter.id, space)
        play.report(
            _drawn_covered(place(space), after_quiet_round), Appear(pile_piece(space), space)
        )
    else:
        state.bag.append(counter.id)


def _drawn_face_up(counter: Term, home: Term, after_quiet_round: bool) -> Text:
    if after_quiet_round:
        return say("A quiet round brings {counter} to {home}.", counter=counter, home=home)
    return say("That brings {counter} to {home}.", counter=counter, home=home)


def _drawn_covered(space: Term, after_quiet_round: bool) -> Text:
    if after_quiet_round:
        return say("A quiet round brings a new counter to {space}.", space=space)
    return say("That brings a new counter to {space}.", space=space)
