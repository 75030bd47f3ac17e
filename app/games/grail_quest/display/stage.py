"""What the stage holds: a fight, a trial, the search, a market or the counters that are met."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import part
from app.engine.roles import Role
from app.games.grail_quest.data.counters import ENEMIES, ITEMS
from app.games.grail_quest.data.heroes import ROLE_BY_ID
from app.games.grail_quest.data.labels import Label
from app.games.grail_quest.data.terms import GRAIL, Skill
from app.games.grail_quest.data.types import KIND_NAMES, Clue, Counter, Encounter
from app.games.grail_quest.display.faces import FACES, Face
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Approach, Challenge
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.queries.search import best_search, may_search_at, next_in
from app.games.grail_quest.state import Die, Fight, Part, Stage, Trial
from app.games.grail_quest.view import View
from app.text.messages import Capitalised, Text, say

TEMPLATE = "games/grail-quest/scenes.html"
MODIFIERS = {*Skill, Label.SHAMAN, Label.DIFFICULTY, Label.GRAIL_TRIAL, Label.LOWER_LIMIT}
THEFT = Face(say("Thieving"), "two-coins", "item", say("Getting caught costs 1 health."))
THE_GRAIL = Face(
    GRAIL.name, GRAIL.icon, GRAIL.tone, say("Pass one trial for each of your four clues, and win.")
)


class Chance(Struct, frozen=True, cache_hash=True):
    role: Role
    """Whose it is. The rivals see it too."""
    skill: Skill
    parts: tuple[Part, ...]
    target: int
    dice: int
    must_fail: bool

    @property
    def odds(self) -> Fraction:
        return challenges.odds_of_success(self.target, self.dice, self.must_fail)


class Roll(Struct, frozen=True):
    dice: tuple[Die, ...]
    trial: Trial | None
    role: Role | None
    companion: Face | None
    """Who passed the trial with no roll."""


class Contest(Struct, frozen=True):
    """A hero against a counter. It has either `chances`, before the roll, or the `roll`."""

    role: Role
    against: Face
    addends: tuple[Part, ...]
    """Of the target."""
    chances: tuple[Chance, ...] = ()
    """The best comes first."""
    roll: Roll | None = None
    foe: str = ""
    """An enemy's id, which is also that of its drawing."""
    passed: int = 0
    trials: int = 1
    is_over: bool = False
    is_own: bool = False
    """The viewer made the roll. Until there is one, all viewers share the scene."""


class GrailTrial(Struct, frozen=True):
    clue: Face
    state: Literal["open", "passed", "failed"]
    chance: Chance | None = None


class Search(Struct, frozen=True):
    contest: Contest
    trials: tuple[GrailTrial, ...]


class Met(Struct, frozen=True):
    face: Face
    kind: Text | None
    chances: tuple[Chance, ...]


class Ware(Struct, frozen=True):
    face: Face
    price: int


def has_contest(view: View) -> bool:
    return isinstance(_scene(view)[1], Contest | Search)


def _regions(view: View) -> Iterator[Region]:
    macro, scene = _scene(view)
    yield Region("scene", macro, scene, template=TEMPLATE)
    contest = scene.contest if isinstance(scene, Search) else scene
    is_staged = isinstance(contest, Contest) and contest.roll is not None
    yield Region("dice", "tray", None if is_staged else _roll(view), template=TEMPLATE)


def _scene(view: View) -> tuple[str, Search | Contest | tuple[Ware, ...] | tuple[Met, ...]]:
    trial = view.trial
    if view.market:
        kept_aside = (sale.ware for sale in view.open_sales if sale.proposer == view.active)
        wares = (*view.market.wares, *kept_aside)
        return "market", tuple(Ware(FACES[ware], ITEMS[ware].price) for ware in wares)
    if view.turn.proven is not None:
        return "search", _search(view, view.turn.proven)
    if view.turn.fight:
        return "contest", _fight(view, view.turn.fight)
    if trial and any(each.source == Label.GRAIL_TRIAL for each in trial.parts):
        return "search", _failed_search(view, trial)
    # A passage is part of a move, so its roll leaves the board in sight.
    if trial and trial.subject != Label.SECRET_PASSAGE:
        return "contest", _rolled(view, trial, is_over=True)
    return "facing", tuple(_facing(view))


def _facing(view: View) -> Iterator[Met]:
    if not Stage.MOVE < view.turn.stage < Stage.OVER:
        return
    if may_search_at(view, view.hero.space):
        yield Met(THE_GRAIL, None, ())
    for counter in at_hand(view, Counter):
        if counter.id not in ENEMIES:
            yield _met(view, counter)


def _roll(view: View) -> Roll:
    trial = view.trial
    role = ROLE_BY_ID[view.heroes[trial.seat].role] if trial else None
    companion = FACES[trial.companion] if trial and trial.companion else None
    return Roll(tuple(view.tray), trial, role, companion)


def _rolled(view: View, trial: Trial, is_over: bool, passed: int = 0, trials: int = 1) -> Contest:
    return Contest(
        ROLE_BY_ID[view.heroes[trial.seat].role],
        THEFT if trial.subject == Label.THIEVING else FACES[trial.subject],
        _addends(trial.parts),
        roll=_roll(view),
        foe=trial.subject if trial.subject in ENEMIES else "",
        passed=passed,
        trials=trials,
        is_over=is_over,
        is_own=trial.seat in view.seats,
    )


def _ahead(view: View, challenge: Challenge, passed: int = 0, trials: int = 1) -> Contest:
    chances = _chances(challenge)
    return Contest(
        ROLE_BY_ID[view.hero.role],
        FACES[challenge.counter.id],
        _addends(chances[0].parts),
        chances=chances,
        foe=challenge.counter.id if challenge.is_fight else "",
        passed=passed,
        trials=trials,
    )


def _addends(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """The skill as one figure, as the hero's sheet has it, and then what this trial changes."""
    changes = [each for each in parts[1:] if each.source in MODIFIERS]
    value = sum(each.amount for each in parts) - sum(each.amount for each in changes)
    return (Part(parts[0].source, value), *changes)


def _fight(view: View, fight: Fight) -> Contest:
    trials = view.trials_against(fight.enemy)
    if view.trial and view.trial.subject == fight.enemy:
        return _rolled(view, view.trial, False, fight.passed, trials)
    return _ahead(view, challenges.against(view.hero, ENEMIES[fight.enemy]), fight.passed, trials)


def _search(view: View, proven: list[str]) -> Search:
    hero = view.hero
    tests = {clue.counter: challenges.grail_trial(hero, clue) for clue in hero.book}
    trials = tuple(
        GrailTrial(FACES[clue], "passed" if clue in proven else "open", _chances(test)[0])
        for clue, test in tests.items()
    )
    if view.trial:
        return Search(_rolled(view, view.trial, view.winner is not None), trials)
    first, _ = next_in(best_search(hero, proven))
    return Search(_ahead(view, tests[first]), trials)


def _failed_search(view: View, trial: Trial) -> Search:
    lost = GrailTrial(FACES[trial.subject], "failed")
    return Search(_rolled(view, trial, is_over=True), (lost,))


def _met(view: View, counter: Counter) -> Met:
    chances: tuple[Chance, ...] = ()
    if isinstance(counter, Clue | Encounter):
        chances = _chances(challenges.against(view.hero, counter))
    return Met(FACES[counter.id], Capitalised(KIND_NAMES[counter.kind]), chances)


def _chances(challenge: Challenge) -> tuple[Chance, ...]:
    chances = [_chance(challenge, approach) for approach in challenge.rolls()]
    return tuple(sorted(chances, key=lambda chance: chance.odds, reverse=True))


def _chance(challenge: Challenge, approach: Approach) -> Chance:
    role, parts = ROLE_BY_ID[challenge.hero.role], tuple(challenge.parts(approach))
    target, dice = sum(each.amount for each in parts), challenge.dice(approach)
    return Chance(role, approach.skill, parts, target, dice, must_fail=challenge.is_lesson)


PARTS = (part(_regions),)
