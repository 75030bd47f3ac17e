"""TA-15 to TA-21: rolling and moving in the Outer and Middle Regions."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.graph import Route
from app.engine.offers import Offer, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data.board import (
    BRIDGE_HEAD,
    PLAIN_OF_PERIL,
    SENTINEL,
    place,
    region_of,
)
from app.games.talisman.data.effects import Heal
from app.games.talisman.data.lessons import Lesson
from app.games.talisman.data.terms import STATS, Asset, Power, Reach, Region
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import advice, fights, moves, powers, rolls, routes
from app.games.talisman.queries.routes import Stop, Way
from app.games.talisman.rules import (
    casting,
    common,
    effects,
    fight,
    gains,
    interruptions,
    lessons,
    rolling,
    travel,
)
from app.games.talisman.state import Dice, Outcome, Phase, State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, Text, all_of, plural, say


def roll_offers(state: State, character: Character) -> Iterator[Offer]:
    seat = character.seat
    if powers.is_slowed(state, character) and not character.enslaved:
        yield Offer(seat, say("Move one space"), Crawl(), likeliest=True)
        return
    yield Offer(seat, say("Roll to move"), RollToMove(1), likeliest=True, dice=1)
    if powers.has(state, character, Power.RIDE) and not character.enslaved:
        yield Offer(seat, say("Ride with two dice"), RollToMove(2), dice=2)


class Crawl(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.tray, turn = [], play.state.turn
        turn.phase, turn.extra_steps = Phase.MOVING, 1


class RollToMove(Step[State], frozen=True):
    dice: int
    again: bool = False
    """The Sage's second try, which fate cannot change."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.tray, state.last_fight = [], None
        values, tumble = rolling.throw(play, state.active, self.dice)
        state.turn.phase, state.turn.dice = Phase.MOVING, Dice(values, rerolled=self.again)
        play.tell(
            "{player} rolls {dice}.",
            tumble,
            player=state.character.player,
            dice=all_of(values),
        )
        # One tip to a roll.
        if Lesson.MOVING in state.untaught[state.active]:
            lessons.teach(play, Lesson.MOVING, state.active)
        elif state.character.fate:
            lessons.teach(play, Lesson.FATE, state.active)


def next_decision(state: State) -> Step[State]:
    turn = state.turn
    caster = None if turn.misdirected_by is None else state.characters[turn.misdirected_by]
    if caster and caster.alive and turn.direction is None and moves.steps_of(state):
        return ChooseDirection(caster.seat)
    return ChooseDestination(state.active)


class ChooseDirection(common.Question, frozen=True):
    def title(self, state: State) -> Message:
        return say("Which way does {player} go?", player=state.character.player)

    def advice(self, state: State) -> Message:
        return plural("The move is {n} space.", "The move is {n} spaces.", moves.steps_of(state))

    def choices(self, state: State) -> Iterator[Offer]:
        yield self.offer(say("Clockwise"), Direct(1))
        yield self.offer(say("Anticlockwise"), Direct(-1))


class Direct(Step[State], frozen=True):
    direction: int

    def run(self, play: Play[State]) -> None:
        play.state.turn.direction = self.direction


class ChooseDestination(common.AlwaysAsk, frozen=True):
    def title(self, state: State) -> Message:
        steps = moves.steps_of(state)
        if steps:
            return say("{player} moves {steps}", player=self.who(state).player, steps=steps)
        return say("{player} is still enslaved", player=self.who(state).player)

    def advice(self, state: State) -> Text:
        if not moves.steps_of(state):
            return say("It takes a 4 or more.")
        character, dice = self.who(state), state.turn.dice
        in_the_middle = region_of(character.space) is Region.MIDDLE
        if in_the_middle and any(way.reaches_portal for way in self._ways(state)):
            return advice.at_the_portal(state, character)
        if dice and dice.values == [1] and state.reaper:
            return say("Tap a lit space. A 1 also lets you move the Reaper, when your turn ends.")
        return say("Tap a lit space to see what is there, and again to go.")

    def beside(self, state: State) -> Iterator[Offer]:
        """Anyone may step in, as at a checkpoint, since the turn's loop asks afresh afterwards."""
        return interruptions.at_checkpoint(state, self.seat, ())

    def _ways(self, state: State) -> list[Way]:
        turn, steps = state.turn, moves.steps_of(state)
        if not steps:
            return []
        directions = routes.BOTH_WAYS if turn.direction is None else (turn.direction,)
        return routes.ways(state, self.who(state), steps, directions, may_cross=not turn.crossed)

    def choices(self, state: State) -> Iterator[Offer]:
        turn, ways = state.turn, self._ways(state)
        for way in ways:
            yield from self._way_offers(state, way)
        if not any(way.stop is Stop.LANDING for way in ways):
            yield self.offer(say("Stay here"), Stay(rest=False))
        if turn.dice:
            yield from self._roll_offers(state, turn.dice)

    def _way_offers(self, state: State, way: Way) -> Iterator[Offer]:
        space = way.route[-1]
        if way.stop is Stop.LANDING:
            yield Offer(
                self.seat,
                say("Go to {space}", space=place(space)),
                Walk(way.route),
                target=Target(space, route=way.route),
                about=advice.landing(way.route),
            )
        elif way.stop is Stop.SENTINEL:
            frozen = state.turn.sentinel_frozen
            about = (
                say("He is frozen")
                if frozen
                else say("Beat Strength {value} to cross", value=fights.THE_SENTINEL.value)
            )
            yield Offer(
                self.seat,
                say("Face the Sentinel"),
                FaceSentinel(way.route, way.steps_left),
                odds=moves.sentinel_odds(state),
                about=about,
            )
        else:
            for stat in STATS:
                has_counter = self.who(state).counters(stat) > 0
                label = say("Try the Portal with {stat}", stat=stat.term())
                yield Offer(
                    self.seat,
                    label,
                    TryPortal(way.route, stat),
                    odds=moves.portal_odds(state, self.who(state), stat),
                    about=say("Failing costs {amount}", amount=stat.counted(1))
                    if has_counter
                    else say("Failing ends your turn"),
                )

    def _roll_offers(self, state: State, dice: Dice) -> Iterator[Offer]:
        character = self.who(state)
        paid = rolling.fate_offers(state, self.seat, rolls.Which.MOVE)
        if not dice.rerolled and powers.has(state, character, Power.SAGE):
            yield self.offer(say("Roll again for free"), RollToMove(len(dice.values), again=True))
            yield from (replace(offer, menu=common.CARDS_MENU) for offer in paid)
        else:
            yield from paid
        if character.enslaved:
            return
        yield from casting.offers(state, self.seat, (Window.ROLLED,))
        if dice.values == [6] and powers.has(state, character, Power.RESTS):
            yield self.offer(say("Stay and heal a life"), Stay(rest=True))
        if dice.values == [6] and powers.has(state, character, Power.CARPET):
            yield self.offer(say("Fly the Carpet"), travel.ChooseTeleport(self.seat, Reach.REGION))


def _settle_roll(state: State) -> None:
    """TA-65: only a single die that ends up as a 1 wakes the Reaper."""
    turn = state.turn
    if turn.dice:
        turn.wakes_reaper, state.tray = turn.dice.values == [1], []
    else:
        state.last_fight = state.last_fight if turn.crossed else None
    turn.dice = None


def _walk(play: Play[State], route: Route) -> None:
    character = play.state.character
    _settle_roll(play.state)
    walk = travel.relocate(play, character, route)
    if len(route) > 1:
        play.tell(
            "{player} goes to {space}.", walk, player=character.player, space=place(route[-1])
        )
    if region_of(route[0]) is not region_of(route[-1]):
        travel.cross_river(play, character)


class Walk(Step[State], frozen=True):
    route: Route

    def run(self, play: Play[State]) -> None:
        _walk(play, self.route)
        play.state.last_fight = None
        travel.land(play, play.state.character)


class Stay(Step[State], frozen=True):
    rest: bool

    def run(self, play: Play[State]) -> None:
        character = play.state.character
        if moves.steps_of(play.state):
            character.enslaved = False
        _settle_roll(play.state)
        play.state.turn.over = True
        play.tell("{player} stays put.", player=character.player)
        if self.rest:
            play.then(effects.Do(character.seat, Heal(1)))


class FaceSentinel(Step[State], frozen=True):
    """TA-19."""

    route: Route
    steps_left: int

    def run(self, play: Play[State]) -> None:
        _walk(play, self.route)
        after = AfterSentinel(self.steps_left - 1)
        if play.state.turn.sentinel_frozen:
            play.tell(
                "The Sentinel is frozen, and lets {player} pass.",
                player=play.state.character.player,
            )
            after.resume(play, Outcome.EVADED)
        else:
            play.call(fight.Begin(Asset.STRENGTH, (fights.THE_SENTINEL,)), after)


class AfterSentinel(Continuation[State, Outcome], frozen=True):
    steps_left: int

    def resume(self, play: Play[State], result: Outcome) -> None:
        character, turn = play.state.character, play.state.turn
        if turn.over or result not in (Outcome.WON, Outcome.EVADED):
            turn.over = True
            return
        turn.crossed, turn.extra_steps = True, self.steps_left
        _walk(play, (SENTINEL, BRIDGE_HEAD))
        if not self.steps_left:
            travel.land(play, character)


class TryPortal(Step[State], frozen=True):
    """TA-21."""

    route: Route
    stat: Asset

    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.character
        _walk(play, self.route)
        limit = powers.stat(state, character, self.stat)
        bands = rolls.at_most(
            limit, say("the Portal opens"), say("lose {amount}", amount=self.stat.counted(1))
        )
        stakes = rolls.Stakes(
            say("The Portal of Power"), bands, moves.portal_dice(state, character, self.stat)
        )
        rolling.roll(
            play, character.seat, stakes, AfterPortal(character.seat, self.stat, limit), ask=False
        )


class AfterPortal(Continuation[State, int], frozen=True):
    seat: Seat
    stat: Asset
    limit: int

    def resume(self, play: Play[State], result: int) -> None:
        character = play.state.characters[self.seat]
        if result <= self.limit:
            travel.teleport(play, character, PLAIN_OF_PERIL)
        else:
            play.tell("The Portal stays shut.")
            gains.gain(play, character, self.stat, -1)
            play.state.turn.over = True
