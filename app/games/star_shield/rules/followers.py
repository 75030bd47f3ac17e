"""SS-23, SS-70, SS-71: farmers, and the others who are led."""

from app.engine.log import Showcase
from app.engine.play import Play
from app.games.star_shield.data.board import CASTLE, Space, place
from app.games.star_shield.data.figures import FARMER, Follower
from app.games.star_shield.queries import escort, routes
from app.games.star_shield.rules import tasks
from app.games.star_shield.state import State, Walk
from app.text.messages import say, sentences


def bring_along(play: Play[State], walk: Walk, left: Space) -> None:
    state, space = play.state, play.state.hero.space
    # A wolf may have taken a farmer since the walk was planned.
    for follower in escort.present(state, walk.leading, left):
        match follower:
            case Follower.FARMER:
                state.farmers.remove(left)
                place_farmer(play, space)
            case Follower.WITCH:
                tasks.move_witch(play, space)
            case Follower.PRINCE:
                tasks.move_prince(play, space)
    walk.leading = escort.present(state, walk.leading, space)


def place_farmer(play: Play[State], space: Space) -> None:
    state = play.state
    if space == CASTLE:
        state.golden_shields += 1
        caption = say("The castle has one more golden shield.")
        line = sentences(say("A {farmer} is safe.", farmer=FARMER), caption)
        play.report(line, Showcase(FARMER, caption))
        return
    state.farmers.append(space)
    if space in routes.farmers_perils(state):
        lose_farmers(play, space)


def lose_farmers(play: Play[State], space: Space) -> None:
    while space in play.state.farmers:
        play.state.farmers.remove(space)
        play.tell("The {farmer} on {space} is lost.", farmer=FARMER, space=place(space))
