"""Helpers that several rule modules share."""

from collections.abc import Iterable

from app.engine.log import Tumble, into_tray
from app.engine.odds import D6
from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data import terms
from app.games.grail_quest.data.counters import ENCOUNTERS
from app.games.grail_quest.data.types import Counter, Encounter
from app.games.grail_quest.state import Assigned, Die, Hero, Stage, State
from app.text.messages import say

_REPEATABLE = (Stage.DELIVER, Stage.TREASURE)


def room_menu(counter: Counter) -> Menu:
    """It holds the ways to make room for the counter."""
    caption = say("Make room for {counter}", counter=counter.term.name)
    return Menu(f"make-room-for-{counter.id}", caption)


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
    if encounter.cost:
        play.tell(
            "{player} visits {encounter}, and pays {cost}.",
            player=hero.player,
            encounter=encounter.term,
            cost=terms.gold(encounter.cost),
        )
    else:
        play.tell("{player} visits {encounter}.", player=hero.player, encounter=encounter.term)
    return encounter
