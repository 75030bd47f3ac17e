"""SS-74 to SS-80: what each threat does at sunrise."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from app.engine.decisions import OneByOne
from app.engine.log import Appear, Travel
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data import threats as cards
from app.games.star_shield.data.board import BRIDGES, CASTLE, place, spots
from app.games.star_shield.data.creatures import Spawn
from app.games.star_shield.data.things import SHIELDS
from app.games.star_shield.data.threats import THREATS, ThreatKind
from app.games.star_shield.queries import threat_moves
from app.games.star_shield.rules import belongings, common, creatures, ending, hero_board
from app.games.star_shield.state import Hero, StarLegend, State, Threat
from app.games.star_shield.state.pieces import THREAT_PIECE
from app.text.messages import say


def arrive(play: Play[State], legend: StarLegend) -> None:
    kind = legend.fixed_threat or list(ThreatKind)[common.harmless_d6(play) - 1]
    threat = play.state.threat = Threat(kind, THREATS[kind].space)
    common.read_card(play, kind)
    appear = Appear(THREAT_PIECE, str(threat.space))
    play.tell("{threat} is on {space}.", appear, threat=kind.term, space=place(threat.space))


def act_with_the_wells(play: Play[State]) -> None:
    threat = play.state.threat
    if threat is None:
        return
    match threat.kind:
        case ThreatKind.SIEGE_TOWER | ThreatKind.KRAHDER:
            _advance(play, threat)
        case ThreatKind.DARK_TEMPLE:
            _raise_the_fallen(play, threat)
        case ThreatKind.FIRE_SPIRIT:
            _spread_fire(play, threat)
        case ThreatKind.IRLOK:
            _break_or_swim(play, threat)


def _advance(play: Play[State], threat: Threat) -> None:
    route = threat_moves.advance_route(play.state, len(play.state.creatures))
    threat.space, term = route[-1], threat.kind.term
    if len(route) > 1:
        travel = Travel(THREAT_PIECE, spots(route))
        play.tell("{threat} advances to {space}.", travel, threat=term, space=place(threat.space))
    if threat.space == CASTLE:
        ending.lose(
            play,
            say("The castle has fallen"),
            say("{threat} reached the castle.", threat=term.name),
        )


def _raise_the_fallen(play: Play[State], threat: Threat) -> None:
    """SS-78."""
    if threat.lying:
        play.tell("The creatures that lie at the Dark Temple stand up.")
    risen, threat.lying = threat.lying, []
    creatures.place_all(play, (Spawn(kind, threat.space) for kind in risen))


def _spread_fire(play: Play[State], threat: Threat) -> None:
    """SS-79."""
    state = play.state
    if threat.fire_supply < state.headcount:
        reason = say("Too few fire tokens were left in the supply at sunrise.")
        ending.lose(play, say("Andor is ablaze"), reason)
        return
    for _ in range(state.headcount):
        threat.fire_supply -= 1
        rolled = cards.FIRE_TENS + common.harmless_d6(play) + common.harmless_d6(play)
        space = next(space for space in count(rolled) if space not in threat.fires)
        play.tell("Fire breaks out on {space}.", space=place(space))
        if not state.heroes_on(space):
            threat.fires.append(space)
        else:
            play.tell("It lands on a hero and goes out. Its token does not return to the supply.")
        for hero in state.heroes_on(space):
            hero_board.lose_willpower(play, hero, cards.FIRE_LOSS)


def enter_fire(play: Play[State], hero: Hero) -> None:
    threat = play.state.threat
    if threat and hero.space in threat.fires:
        threat.fires.remove(hero.space)
        threat.fire_supply += 1
        play.tell(
            "{player} stamps out the fire on {space}.", player=hero.player, space=place(hero.space)
        )
        hero_board.lose_willpower(play, hero, cards.FIRE_LOSS)


def _break_or_swim(play: Play[State], threat: Threat) -> None:
    """SS-80."""
    state = play.state
    if threat.spaces != BRIDGES[state.broken_bridges]:
        threat.space, other = BRIDGES[state.broken_bridges]
        play.tell(
            "Irlok swims to the bridge between {one} and {other}.",
            Appear(THREAT_PIECE, str(threat.space)),
            one=threat.space,
            other=other,
        )
        return
    state.broken_bridges += 1
    one, other = threat.spaces
    play.tell("Irlok destroys the bridge between {one} and {other}.", one=one, other=other)
    if state.broken_bridges == len(BRIDGES):
        ending.lose(play, say("Andor is cut in two"), say("Irlok destroyed the last bridge."))


class FireCatapult(Step[State], frozen=True):
    """SS-77."""

    def run(self, play: Play[State]) -> None:
        state, threat = play.state, play.state.threat
        if threat and threat.kind is ThreatKind.CATAPULT and threat.rubble:
            weight = play.draw(
                "rubble tokens", threat.rubble, partial(threat_moves.is_fatal, threat)
            )
            play.tell("The catapult hurls a boulder worth {weight} damage.", weight=weight)
            play.then(BlockRubble(weight, threat_moves.guards(state)))


class BlockRubble(OneByOne[State], frozen=True):
    weight: int
    guards: tuple[Seat, ...]

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return self.guards

    def afterwards(self, state: State) -> Step[State]:
        return RubbleLands(self.weight)

    def presumed(self, state: State) -> Step[State]:
        return DeflectRubble(self.guards[0])

    def prompt(self, state: State) -> Prompt:
        assert state.threat
        player = state.heroes[self.guards[0]].player
        return Prompt(
            say("Block the boulder, {player}?", player=player),
            say(
                "It would bring the castle's damage to {damage}. The walls break at {fatal}.",
                damage=state.threat.damage + self.weight,
                fatal=cards.FATAL_DAMAGE,
            ),
            say("{player} may block the boulder.", player=player),
        )

    def answers(self, state: State, seat: Seat) -> Iterator[Offer]:
        label = say("Use the {shield}", shield=state.heroes[seat].holding(*SHIELDS)[0].term)
        yield Offer(seat, label, DeflectRubble(seat), likeliest=True)
        yield Offer(seat, say("Let it land"), BlockRubble(self.weight, self.guards[1:]))


class DeflectRubble(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        play.tell("{player} turns the boulder aside.", player=hero.player)
        belongings.spend_side(play, hero, hero.holding(*SHIELDS)[0])


class RubbleLands(Step[State], frozen=True):
    weight: int

    def run(self, play: Play[State]) -> None:
        threat, fatal = play.state.threat, cards.FATAL_DAMAGE
        assert threat
        threat.damage += self.weight
        play.tell("The castle's damage is {damage} of {fatal}.", damage=threat.damage, fatal=fatal)
        if threat.damage >= fatal:
            ending.lose(
                play, say("The castle has fallen"), say("The catapult broke down the walls.")
            )
