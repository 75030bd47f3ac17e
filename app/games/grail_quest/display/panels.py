"""How the quest stands, what the active hero faces just now, and the latest roll."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import part, part_for_each
from app.engine.roles import Role
from app.games.grail_quest.data.board import name_of, place
from app.games.grail_quest.data.counters import COUNTERS, ITEMS
from app.games.grail_quest.data.heroes import ROLE_BY_ID
from app.games.grail_quest.data.terms import BOOK_SLOTS, Skill
from app.games.grail_quest.data.types import KIND_NAMES, Clue, Encounter, Enemy
from app.games.grail_quest.display.faces import FACES, Face
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Challenge
from app.games.grail_quest.state import Die, Part, Stage, Trial
from app.games.grail_quest.view import View
from app.text.messages import Capitalised, Text, plural


class Round(Struct, frozen=True):
    number: int
    last: int | None
    in_bag: int
    waiting: tuple[Text, ...]
    """GQ-12: the counters whose home is still face down."""


class Site(Struct, frozen=True):
    name: Text
    in_a_sentence: Text
    on_map: bool


class Standing(Struct, frozen=True):
    role: Role
    clues: int
    clues_needed: int = BOOK_SLOTS


class Chance(Struct, frozen=True):
    role: Role
    """Whose it is. The rivals see it too."""
    skill: Skill
    parts: tuple[Part, ...]
    target: int
    dice: int
    odds: Fraction
    must_fail: bool


class Met(Struct, frozen=True):
    face: Face
    note: Text
    chances: tuple[Chance, ...]


class Ware(Struct, frozen=True):
    face: Face
    price: int


class GrailTrial(Struct, frozen=True):
    clue: Face
    chance: Chance
    passed: bool


class Roll(Struct, frozen=True):
    dice: tuple[Die, ...]
    trial: Trial | None
    role: Role | None
    companion: Text | None
    """Who passed the trial with no roll."""


def _quest(view: View) -> Iterator[Region]:
    waiting = tuple(COUNTERS[counter].term.name for counter in view.waiting)
    calendar = Round(view.round, view.last_round, view.bag, waiting)
    yield Region("round-number", "round_number", calendar)
    site = Site(name_of(view.site), place(view.site).name, view.on_map(view.site))
    yield Region("site", "site", site)


def _race(view: View) -> list[tuple[Standing, ...]]:
    return [tuple([Standing(ROLE_BY_ID[hero.role], len(hero.book)) for hero in view.heroes])]


def _standings(view: View, race: tuple[Standing, ...]) -> Iterator[Region]:
    yield Region("standings", "standings", race)


def _facing(view: View) -> Iterator[Region]:
    if view.market:
        wares = tuple(Ware(FACES[ware], ITEMS[ware].price) for ware in view.market.wares)
        yield Region("facing", "market", wares)
    elif view.turn.proven is not None:
        yield Region("facing", "search", tuple(_grail_trials(view, view.turn.proven)))
    else:
        arrived = view.turn.stage is not Stage.MOVE
        lying = view.lying_at(view.hero.space) if arrived else []
        yield Region("facing", "facing", tuple(_met(view, counter) for counter in lying))


def _dice(view: View) -> Iterator[Region]:
    trial = view.trial
    role = ROLE_BY_ID[view.heroes[trial.seat].role] if trial else None
    companion = FACES[trial.companion].name if trial and trial.companion else None
    yield Region("dice", "dice", Roll(tuple(view.tray), trial, role, companion))


def _met(view: View, counter_id: str) -> Met:
    counter, fight = COUNTERS[counter_id], view.turn.fight
    note: Text = Capitalised(KIND_NAMES[counter.kind])
    if fight and fight.enemy == counter_id and (trials := view.trials_against(counter_id)) > 1:
        note = plural(
            "{passed} of {n} trial passed",
            "{passed} of {n} trials passed",
            trials,
            passed=fight.passed,
        )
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
            ROLE_BY_ID[challenge.hero.role],
            approach.skill,
            tuple(challenge.parts(approach)),
            challenge.target(approach),
            challenge.dice(approach),
            challenge.odds(approach),
            must_fail=challenge.is_lesson,
        )


PARTS = (part(_quest), part_for_each(_race, _standings), part(_facing), part(_dice))
