"""SS-16, SS-17, SS-89: the eight symbols, and the Star Shield's red X."""

from collections.abc import Iterator

from app.engine.decisions import OneByOne
from app.engine.log import Scene
from app.engine.offers import Menu, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data.board import place
from app.games.star_shield.data.creatures import MARCHING, Symbol
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import cautions, forecast
from app.games.star_shield.queries.forecast import Doom
from app.games.star_shield.rules import (
    belongings,
    common,
    creatures,
    events,
    lessons,
    narrator,
    threats,
    turn,
)
from app.games.star_shield.state import State
from app.text.messages import plural, say

SKIP = Menu("skip-a-part", say("Skip a part"))
_IF_SKIPPED = {
    Doom.CASTLE: say("Then the castle falls."),
    Doom.HERB: say("Then the gor with the herb reaches the castle."),
    Doom.THREAT: say("Then the threat reaches the castle."),
    Doom.FIRE: say("Then too few fire tokens are left."),
    Doom.BRIDGE: say("Then Irlok destroys the last bridge."),
    Doom.WALLS: say("Then the catapult breaks the walls."),
    Doom.TIME: say("Then the Narrator reaches N."),
}


class Dawn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        assert state.rooster is not None
        state.active, state.sunrise, state.crossed = state.rooster, True, []
        for hero in state.heroes:
            hero.lets_events_pass = hero.refused_today = False
        common.clear_tray(state)
        events.end_todays_events(state)
        belongings.make_ready(state)
        play.tell("The sun rises.", Scene("sunrise"))
        lessons.teach(play, Lesson.SUNRISE)
        play.then(CoverSymbols(), *map(CarryOut, Symbol), NewDay())


class CoverSymbols(OneByOne[State], frozen=True):
    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return tuple(hero.seat for hero in state.heroes if hero.holding(Thing.STAR_SHIELD))

    def presumed(self, state: State) -> Step[State]:
        return common.Pass()

    def prompt(self, state: State) -> Prompt:
        bearer = state.heroes[self.waits_for(state)[0]]
        player, danger = bearer.player, forecast.next_sunrise(state, state.crossed).danger
        (shield,) = bearer.holding(Thing.STAR_SHIELD)
        uses = plural(
            "It can skip one part of a sunrise, {n} more time.",
            "It can skip one part of a sunrise, {n} more times.",
            shield.value,
        )
        return Prompt(
            say("Raise the {shield}, {player}?", shield=Thing.STAR_SHIELD.term, player=player),
            danger or uses,
            say("{player} may raise the Star Shield against this sunrise.", player=player),
        )

    def answers(self, state: State, seat: Seat) -> Iterator[Offer]:
        coming = forecast.next_sunrise(state, state.crossed)
        label = say("Let the sun rise")
        yield Offer(seat, label, common.Pass(), likeliest=True, about=coming.losses)
        for symbol in Symbol:
            if symbol in state.crossed:
                continue
            skipping = forecast.next_sunrise(state, [*state.crossed, symbol])
            about = cautions.on_skipping(state, symbol)
            if coming.danger and not skipping.danger:
                about = say("This saves the day.")
            elif skipping.doom and not coming.doom:
                about = _IF_SKIPPED[skipping.doom]
            yield Offer(
                seat,
                say("Skip {symbol}", symbol=symbol.term),
                Cover(seat, symbol),
                ask_again=True,
                about=about,
                menu=SKIP,
                unfolded=bool(coming.danger),
            )


class Cover(Step[State], frozen=True):
    seat: Seat
    symbol: Symbol

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        play.state.crossed.append(self.symbol)
        play.tell("{player} puts a red X on {symbol}.", player=hero.player, symbol=self.symbol.term)
        belongings.spend_side(play, hero, hero.holding(Thing.STAR_SHIELD)[0])


class CarryOut(Step[State], frozen=True):
    symbol: Symbol

    def run(self, play: Play[State]) -> None:
        state = play.state
        if self.symbol in state.crossed:
            play.tell("The Star Shield holds back {symbol}.", symbol=self.symbol.term)
        elif self.symbol is Symbol.EVENT:
            play.then(events.DrawEvent())
        elif self.symbol is Symbol.WELLS:
            _refill_wells(play)
            threats.act_with_the_wells(play)
        elif self.symbol is Symbol.NARRATOR:
            play.then(threats.FireCatapult(), narrator.AdvanceNarrator())
        else:
            creatures.move_kind(play, MARCHING[self.symbol])


def _refill_wells(play: Play[State]) -> None:
    state = play.state
    still_empty = [space for space in state.empty_wells if state.heroes_on(space)]
    if len(still_empty) < len(state.empty_wells):
        play.tell("The wells fill again.")
    for space in still_empty:
        play.tell("The well on {space} stays empty, as a hero stands there.", space=place(space))
    state.empty_wells = still_empty


class NewDay(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.day += 1
        state.rooster, state.sunrise = None, False
        for hero in state.heroes:
            hero.day_ended = False
        play.tell("Day {day} begins.", Scene("day"), day=state.day)
        play.then(turn.BeginTurn())
