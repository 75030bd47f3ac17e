"""What the chapters share: the order of actions, visits, parting companions and the tray."""

from collections.abc import Iterable

from app.engine.log import Tumble, into_tray
from app.engine.odds import D6
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data import terms
from app.games.grail_quest.data.counters import ENCOUNTERS
from app.games.grail_quest.data.types import Encounter
from app.games.grail_quest.state import Assigned, Die, Hero, Stage, State
from app.text.messages import Value, say

MORE = "More"

_REPEATABLE = (Stage.DELIVER, Stage.TREASURE)


def ask(hero: Hero, title: str, advice: str, waiting: str, **values: Value) -> Prompt:
    """Each wording may use `{player}` and any of the values."""
    values["player"] = hero.player
    return Prompt(say(title, **values), say(advice, **values), say(waiting, **values))


def likeliest(offers: Iterable[Offer]) -> Step[State]:
    return next(offer.step for offer in offers if offer.likeliest)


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


def release(hero: Hero, companion: str) -> Assigned:
    held = next(held for held in hero.companions if held.counter == companion)
    hero.companions.remove(held)
    return held


def retire(state: State, hero: Hero, companion: str) -> None:
    """GQ-36: out of the game, bonus and all."""
    release(hero, companion)
    state.removed.append(companion)


def visit(play: Play[State], encounter_id: str) -> Encounter:
    """Uses up the turn's encounter, and pays for it."""
    hero, encounter = play.state.hero, ENCOUNTERS[encounter_id]
    take_action(play.state, Stage.ENCOUNTER)
    hero.gold -= encounter.cost
    play.tell(
        "{player} visits {it}, and pays {cost}." if encounter.cost else "{player} visits {it}.",
        player=hero.player,
        it=encounter.term,
        cost=terms.gold(encounter.cost),
    )
    return encounter
