"""What the chapters share: prompts, lessons, the tray and the order of actions."""

from collections.abc import Iterable

from app.engine.log import Tumble, into_tray
from app.engine.odds import D6
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data.lessons import LESSONS, Lesson
from app.games.grail_quest.state import Die, Hero, Stage, State
from app.text.messages import Value, say

MORE = "More"

_REPEATABLE = (Stage.DELIVER, Stage.TREASURE)


def ask(hero: Hero, title: str, advice: str, waiting: str, **values: Value) -> Prompt:
    """Each wording may use `{player}` and any of the values."""
    values["player"] = hero.player
    return Prompt(say(title, **values), say(advice, **values), say(waiting, **values))


def likeliest(offers: Iterable[Offer]) -> Step[State]:
    return next(offer.step for offer in offers if offer.likeliest)


def teach(play: Play[State], lesson: Lesson) -> None:
    play.teach_once(lesson, play.state.lessons, LESSONS)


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
    return value, into_tray(play.state.tray, [Die(value)])
