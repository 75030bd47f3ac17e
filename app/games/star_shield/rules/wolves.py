"""SS-81 to SS-84: the wild wolves."""

from app.engine.log import Appear, Travel
from app.engine.play import Play
from app.games.star_shield.data.board import CASTLE, place, spots
from app.games.star_shield.data.figures import ALPHA, WOLF
from app.games.star_shield.data.star_cards import ALPHA_SPACE, WOLF_SPACES
from app.games.star_shield.queries import wild_wolves
from app.games.star_shield.rules import common, creatures, followers
from app.games.star_shield.state import Hero, Pack, State, Wolf


def arrive(play: Play[State]) -> None:
    pack = play.state.pack
    common.read_card(play, "wolves")
    spaces = (ALPHA_SPACE.of(play.state.headcount), *WOLF_SPACES)
    pack.wolves = [Wolf(number, space) for number, space in enumerate(spaces)]
    pack.letter, pack.hour = None, common.harmless_d6(play)
    play.tell(
        "The {alpha} is on {space}. The wolves move each time a hero reaches hour {hour}.",
        *(Appear(wolf.piece, str(wolf.space)) for wolf in pack.wolves),
        alpha=ALPHA,
        space=place(spaces[0]),
        hour=pack.hour,
    )
    for space in spaces:
        followers.lose_farmers(play, space)


def run_for_castle(play: Play[State], hero: Hero) -> None:
    state, pack = play.state, play.state.pack
    travels = []
    for wolf in pack.wild:
        onward = wild_wolves.next_space(state, wolf.space)
        if onward != wolf.space:
            travels.append(Travel(wolf.piece, spots((wolf.space, onward))))
            wolf.space = onward
    play.tell("{player} reaches the wolves' hour, and they run on.", *travels, player=hero.player)
    for wolf in list(pack.wild):
        followers.lose_farmers(play, wolf.space)
        if wolf.space == CASTLE:
            _remove(pack, wolf)
            if not creatures.storm_castle(play, WOLF):
                return
            pack.on_shields += 1


def overcome(play: Play[State], hero: Hero, wolf: Wolf) -> None:
    pack = play.state.pack
    if wolf.alpha:
        pack.hour, pack.strength = None, hero.strength
        common.read_card(play, "tamed")
        play.tell("Each wolf adds {strength} to a battle on its space.", strength=hero.strength)
    else:
        _remove(pack, wolf)
        play.tell("{player} drives the {wolf} out of Andor.", player=hero.player, wolf=WOLF)


def _remove(pack: Pack, wolf: Wolf) -> None:
    pack.wolves.remove(wolf)
    if not pack.wolves:
        pack.hour = None
