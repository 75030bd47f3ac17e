"""What the chapters share: whose decision it is, the lessons, and the order of actions."""

from collections.abc import Iterable

from msgspec.structs import replace

from app.engine.log import Tumble
from app.engine.odds import D6
from app.engine.offers import Offer, Prompt
from app.engine.phrases import Seat, Value, say
from app.engine.play import Play
from app.engine.steps import Decision, Step
from app.games.grail_quest.data.lessons import LESSONS, Lesson
from app.games.grail_quest.state import Die, Hero, Stage, State

MORE = "More"

_REPEATABLE = (Stage.DELIVER, Stage.TREASURE)


class ActiveDecision(Decision[State], frozen=True):
    def waits_for(self, state: State) -> tuple[Seat, ...]:
        return (state.active,)


class Nothing(Step[State], frozen=True):
    """Closes a question and goes back to what was pending."""

    def run(self, play: Play[State]) -> None:
        pass


def ask(hero: Hero, title: str, advice: str, waiting: str, **values: Value) -> Prompt:
    """Each wording may use `{player}` and any of the values."""
    values["player"] = hero.player
    return Prompt(say(title, **values), say(advice, **values), say(waiting, **values))


def only_step(offers: Iterable[Offer]) -> Step[State] | None:
    """GQ-4: for `foregone`. Nobody is asked a question with one answer, or with none."""
    steps = [offer.step for offer in offers] or [Nothing()]
    return steps[0] if len(steps) == 1 else None


def one_likeliest(offers: Iterable[Offer]) -> list[Offer]:
    """Of the offers that claim to be the likeliest, the first stays so."""
    listed = list(offers)
    first = next((offer for offer in listed if offer.likeliest), None)
    return [replace(offer, likeliest=offer is first) for offer in listed]


def teach(play: Play[State], lesson: Lesson) -> None:
    if lesson in play.state.lessons:
        play.state.lessons.remove(lesson)
        play.teach(LESSONS[lesson])


def take_action(state: State, stage: Stage) -> None:
    """GQ-32: the stages before this one are gone, and so is this one unless it may be repeated."""
    following = stage if stage in _REPEATABLE else Stage(stage + 1)
    state.turn.stage = max(state.turn.stage, following)
    state.turn.acted = True


def clear_tray(state: State) -> None:
    state.tray, state.trial = [], None


def roll_die(play: Play[State]) -> tuple[int, Tumble]:
    """One plain die, laid beside those already in the tray."""
    value = play.roll("die", D6)
    play.state.tray.append(Die(value))
    return value, Tumble((f"die-{len(play.state.tray) - 1}",))
