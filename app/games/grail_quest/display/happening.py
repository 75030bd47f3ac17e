"""What the active hero faces just now, and the latest roll."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from app.engine.drawing import Region
from app.engine.roles import Role
from app.games.grail_quest import challenges
from app.games.grail_quest.challenges import Challenge
from app.games.grail_quest.data.counters import COUNTERS, ITEMS
from app.games.grail_quest.data.terms import Skill
from app.games.grail_quest.data.types import Clue, Encounter, Enemy
from app.games.grail_quest.display.board import ROLE_BY_ID
from app.games.grail_quest.scenery.faces import FACES, Face
from app.games.grail_quest.state import Die, Part, Stage, Trial
from app.games.grail_quest.view import View


class Chance(NamedTuple):
    skill: Skill
    parts: tuple[Part, ...]
    target: int
    dice: int
    odds: Fraction
    must_fail: bool


class Met(NamedTuple):
    face: Face
    note: str
    chances: tuple[Chance, ...]


class Ware(NamedTuple):
    face: Face
    price: int


class GrailTrial(NamedTuple):
    clue: Face
    chance: Chance
    passed: bool


class Roll(NamedTuple):
    dice: tuple[Die, ...]
    trial: Trial | None
    role: Role | None
    companion: str
    """Who passed the trial with no roll."""


def regions(view: View) -> Iterator[Region]:
    yield Region("dice", "dice", _roll(view))
    if view.market:
        wares = tuple(Ware(FACES[ware], ITEMS[ware].price) for ware in view.market.wares)
        yield Region("facing", "market", wares)
    elif view.turn.proven is not None:
        yield Region("facing", "search", tuple(_grail_trials(view, view.turn.proven)))
    else:
        arrived = view.turn.stage is not Stage.MOVE
        lying = view.lying_at(view.hero.space) if arrived else []
        yield Region("facing", "facing", tuple(_met(view, counter) for counter in lying))


def _roll(view: View) -> Roll:
    trial = view.trial
    role = ROLE_BY_ID[view.heroes[trial.seat].role] if trial else None
    companion = FACES[trial.companion].name if trial and trial.companion else ""
    return Roll(tuple(view.tray), trial, role, companion)


def _met(view: View, counter_id: str) -> Met:
    counter, fight = COUNTERS[counter_id], view.turn.fight
    note = counter.kind.title()
    if fight and fight.enemy == counter_id and (trials := view.trials_against(counter_id)) > 1:
        note = f"{fight.passed} of {trials} trials passed"
    if not isinstance(counter, Clue | Encounter | Enemy):
        return Met(FACES[counter_id], note, ())
    return Met(FACES[counter_id], note, tuple(_chances(challenges.against(view.hero, counter))))


def _grail_trials(view: View, proven: list[str]) -> Iterator[GrailTrial]:
    for clue in view.hero.book:
        (chance,) = _chances(challenges.grail_trial(view.hero, clue))
        yield GrailTrial(FACES[clue.counter], chance, clue.counter in proven)


def _chances(challenge: Challenge) -> Iterator[Chance]:
    for approach in challenge.rolls():
        yield Chance(
            approach.skill,
            tuple(challenge.parts(approach)),
            challenge.target(approach),
            challenge.dice(approach),
            challenge.odds(approach),
            must_fail=challenge.is_lesson,
        )
