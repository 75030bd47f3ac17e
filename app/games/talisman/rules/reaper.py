"""TA-64 to TA-69: the Grim Reaper."""

from collections.abc import Iterator

from app.engine.graph import Route
from app.engine.log import Scene, Showcase, Travel
from app.engine.offers import Offer, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.talisman.data.board import place
from app.games.talisman.data.lessons import Lesson
from app.games.talisman.data.reaper import CHART, REAPER
from app.games.talisman.queries import approaches, routes
from app.games.talisman.rules import common, effects, lessons, rolling
from app.games.talisman.state import State
from app.text.messages import Message, Term, any_of, noun, say

PIECE = "reaper"


class Wake(common.AlwaysAsk, frozen=True):
    def title(self, state: State) -> Message:
        return say("The {reaper} wakes", reaper=REAPER)

    def advice(self, state: State) -> Message:
        return say("You rolled a 1 to move, so he walks too. Roll for how far.")

    def choices(self, state: State) -> Iterator[Offer]:
        yield Offer(
            self.seat, say("Roll for the Reaper"), RollForReaper(self.seat), likeliest=True, dice=1
        )


class RollForReaper(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        play.state.tray, play.state.last_fight = [], None
        (steps,), tumble = rolling.throw(play, None)
        play.tell("The {reaper} will walk {steps}.", tumble, reaper=REAPER, steps=steps)
        lessons.teach(play, Lesson.REAPER, self.seat)
        play.then(ChooseReaperSpace(self.seat, steps))


class ChooseReaperSpace(common.Ask, frozen=True):
    steps: int

    def title(self, state: State) -> Message:
        return say("The {reaper} walks {steps}", reaper=REAPER, steps=self.steps)

    def advice(self, state: State) -> Message:
        return say("Tap a lit space. Whoever stands there must roll on his chart.")

    def choices(self, state: State) -> Iterator[Offer]:
        assert state.reaper
        for route in routes.reaper_routes(state.reaper, self.steps):
            label = say("Send him to {space}", space=place(route[-1]))
            visited = [
                noun("the {character}", character=victim.name)
                for victim in state.standing_on(route[-1])
            ]
            yield Offer(
                self.seat,
                label,
                ReaperWalks(self.seat, route),
                target=Target(route[-1], route=route, with_button=bool(visited)),
                about=say("He visits {victims}", victims=any_of(visited))
                if visited
                else say("He visits nobody"),
            )


class ReaperWalks(Step[State], frozen=True):
    seat: Seat
    route: Route

    def run(self, play: Play[State]) -> None:
        play.state.reaper = self.route[-1]
        play.tell(
            "The {reaper} glides to {space}.",
            Travel(PIECE, self.route),
            reaper=REAPER,
            space=place(self.route[-1]),
        )
        play.then(ChooseVictim(self.seat))


class ChooseVictim(common.Question, frozen=True):
    def title(self, state: State) -> Message:
        return say("For whom has he come?")

    def advice(self, state: State) -> Message:
        return say("Whoever you name rolls on his chart. A 1 is death.")

    def choices(self, state: State) -> Iterator[Offer]:
        for victim in state.standing_on(state.reaper or ""):
            yield self.offer(victim.player, Point(victim.seat))


class ChooseNextVictim(ChooseVictim, frozen=True):
    def choices(self, state: State) -> Iterator[Offer]:
        for victim in approaches.in_reapers_reach(state, self.who(state)):
            yield self.offer(victim.player, Point(victim.seat))


class Point(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        state, victim = play.state, play.state.characters[self.seat]
        assert state.reaper
        jump = [] if state.reaper == victim.space else [Travel(PIECE, (state.reaper, victim.space))]
        state.reaper = victim.space
        you = Showcase(
            Term(say("You!"), REAPER.icon, REAPER.tone),
            say("He has come for the {character}.", character=victim.name),
        )
        play.tell(
            "The {reaper} points a bony finger at {victim}. “You!”",
            Scene("reaper"),
            *jump,
            you,
            reaper=REAPER,
            victim=victim.player,
        )
        play.then(effects.RollTable(self.seat, CHART))
