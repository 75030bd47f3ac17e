"""SS-43: the fog."""

from app.engine.log import Showcase
from app.engine.play import Play
from app.games.star_shield.data.creatures import CreatureKind, Spawn
from app.games.star_shield.data.fog import Fog
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import carrying
from app.games.star_shield.rules import (
    belongings,
    creatures,
    events,
    hero_board,
    legend_two,
    lessons,
    tasks,
)
from app.games.star_shield.state import FogToken, State
from app.text.messages import say


def turn_up(play: Play[State], token: FogToken) -> Fog:
    token.face = token.face or play.draw("fog tokens", play.state.unseen_fog, _if_dangerous)
    return token.face


def _if_dangerous(face: Fog) -> Fog | None:
    """These can bring a creature, or move one."""
    return face if face in (Fog.GOR, Fog.EVENT, Fog.WITCH) else None


def lift(play: Play[State]) -> None:
    state, hero = play.state, play.state.hero
    token = state.fog_on(hero.space)
    if token is None:
        return
    face = turn_up(play, token)
    state.fog.remove(token)
    _resolve(play, face)
    lessons.teach(play, Lesson.FOG)


def _tell_find(play: Play[State], face: Fog) -> None:
    hero = play.state.hero
    caption = say("The {hero} finds this in the fog.", hero=hero.board.name)
    # An event is shown large by itself.
    cues = [] if face is Fog.EVENT else [Showcase(face.term, caption)]
    play.tell("{player} finds {find} in the fog.", *cues, player=hero.player, find=face.term)


def _resolve(play: Play[State], face: Fog) -> None:
    """One line tells of the find, and a second only of what does not follow from it."""
    state, hero = play.state, play.state.hero
    if face is Fog.GOR:
        creatures.place_new(play, Spawn(CreatureKind.GOR, hero.space), from_fog=True)
        return
    _tell_find(play, face)
    match face:
        case Fog.EVENT:
            play.then(events.DrawEvent())
        case Fog.GOLD:
            hero.gold += 1
        case Fog.STRENGTH:
            hero_board.add_strength(play, hero, 1)
        case Fog.TWO_WILLPOWER | Fog.THREE_WILLPOWER:
            hero_board.add_willpower(play, hero, 2 if face is Fog.TWO_WILLPOWER else 3)
        case Fog.WINESKIN:
            skin = Thing.WINESKIN.new()
            if state.stock(Thing.WINESKIN) and carrying.has_room(hero, skin):
                hero.items.append(skin)
            else:
                belongings.receive_from_stock(play, hero, Thing.WINESKIN)
        case Fog.WITCH:
            belongings.receive_from_stock(play, hero, Thing.BREW)
            tasks.move_witch(play, hero.space)
            if state.star is None:
                legend_two.witch_found(play)
