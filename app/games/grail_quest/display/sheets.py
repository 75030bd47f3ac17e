"""The heroes' sheets: a short one for each, and a full one for the hero in hand."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Region
from app.engine.parts import part_for_each
from app.engine.roles import Role
from app.engine.views import seat_in_hand
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.data.heroes import ROLE_BY_ID, HeroKind
from app.games.grail_quest.data.terms import BOOK_SLOTS, Skill
from app.games.grail_quest.display.faces import FACES, Face
from app.games.grail_quest.queries.challenges import odds_within
from app.games.grail_quest.queries.search import best_search, helpers_in
from app.games.grail_quest.state import Assigned, Carried, Hero, Part
from app.games.grail_quest.view import View
from app.text.messages import Text, say


class SkillLine(Struct, frozen=True, cache_hash=True):
    skill: Skill
    value: int
    parts: tuple[Part, ...]
    cubes: int
    dice: int
    odds: Fraction
    """Of a fight with no modifier."""
    adds_a_skill: bool


class Held(Struct, frozen=True):
    face: Face
    skill: Skill | None = None
    """The one that it strengthens."""
    remark: Text | None = None


class Pack(Struct, frozen=True):
    stones: int
    belongings: tuple[Held, ...]


class Likeness(Struct, frozen=True):
    role: Role
    ability: Text


class Means(Struct, frozen=True):
    health: int
    wounds: int
    artificial_health: int
    gold: int
    move: int


class Book(Struct, frozen=True):
    clues: tuple[Held, ...]
    search_odds: Fraction | None
    """While it is full, and the Grail is still to be found."""
    trial_odds: tuple[Fraction, ...] = ()
    """Of the trials that are to be rolled."""
    helpers: Text | None = None
    """Who pass the others."""


class Seeker(Struct, frozen=True):
    hero: Hero
    proven: list[str]
    """The clues whose trials are passed, while the hero searches."""


class Vitals(Struct, frozen=True):
    health: int
    gold: int
    skills: tuple[tuple[Skill, int], ...]
    clues: int


def _unplaced(hero: Hero) -> Hero:
    """A sheet does not say where its hero is, so a walk need not draw it again."""
    return replace(hero, space="", passage_to=None)


def _every_hero(view: View) -> list[Hero]:
    return [_unplaced(hero) for hero in view.heroes]


def _listed_sheet(view: View, hero: Hero) -> Iterator[Region]:
    yield Region(f"book-{hero.seat}", "book", _clues(hero))
    for skill in Skill:
        yield Region(f"{skill}-{hero.seat}", "skill", _skill_line(hero, skill))
    yield Region(f"means-{hero.seat}", "means", _means(hero))
    yield Region(f"pack-{hero.seat}", "pack", _pack(view, hero))


def _in_hand(view: View) -> list[Seeker]:
    hero = view.heroes[seat_in_hand(view.seats, view.active)]
    proven = view.turn.proven if hero.seat == view.active else None
    return [Seeker(_unplaced(hero), proven or [])]


def _own_sheet(view: View, seeker: Seeker) -> Iterator[Region]:
    hero = seeker.hero
    likeness = Likeness(ROLE_BY_ID[hero.role], hero.board.about)
    yield Region("likeness", "likeness", likeness)
    yield Region("own-name", "own_name", likeness.role)
    yield Region("ability", "ability", likeness)
    for skill in Skill:
        yield Region(f"own-{skill}", "own_skill", _skill_line(hero, skill))
    yield Region("own-means", "own_means", _means(hero))
    yield Region("pack", "pack", _pack(view, hero))
    skills = tuple((skill, hero.value(skill)) for skill in Skill)
    yield Region("vitals", "vitals", Vitals(hero.health, hero.gold, skills, len(hero.book)))
    yield Region("own-book", "own_book", _book(view, hero, seeker.proven))


def _book(view: View, hero: Hero, proven: list[str]) -> Book:
    if len(hero.book) < BOOK_SLOTS or view.winner is not None:
        return Book(_clues(hero), None)
    plan = best_search(hero, proven)
    return Book(_clues(hero), plan.odds, tuple(plan.rolls.values()), helpers_in(plan))


def _means(hero: Hero) -> Means:
    return Means(hero.health, hero.wounds, hero.artificial_health, hero.gold, hero.move)


def _clues(hero: Hero) -> tuple[Held, ...]:
    return tuple(map(_assigned, hero.book))


def _pack(view: View, hero: Hero) -> Pack:
    belongings = (
        *map(_assigned, hero.companions),
        *map(_carried, hero.items),
        *(_task(view, task) for task in hero.tasks),
    )
    return Pack(hero.stones, belongings)


def _skill_line(hero: Hero, skill: Skill) -> SkillLine:
    parts, dice = tuple(hero.parts(skill)), hero.dice(skill)
    value = sum(part.amount for part in parts)
    odds = odds_within(value, dice)
    adds_a_skill = hero.kind is HeroKind.GNOME  # GQ-21
    if adds_a_skill:
        others = (other for other in Skill if other is not skill)
        odds = max(
            odds_within(value + hero.value(other), max(dice, hero.dice(other))) for other in others
        )
    return SkillLine(skill, value, parts, hero.cubes[skill], dice, odds, adds_a_skill)


def _assigned(held: Assigned) -> Held:
    remark = say("Now adds 1 to {skill}.", skill=held.skill.term.name)
    return Held(FACES[held.counter], held.skill, remark)


def _carried(held: Carried) -> Held:
    remark = say("It has taken {damage} already.", damage=held.damage) if held.damage else None
    return Held(FACES[held.counter], remark=remark)


def _task(view: View, task: str) -> Held:
    on_map = view.on_map(TASKS[task].destination)
    remark = say("A flag marks the place.") if on_map else say("Its tile is still face down.")
    return Held(FACES[task], remark=remark)


PARTS = (part_for_each(_every_hero, _listed_sheet), part_for_each(_in_hand, _own_sheet))
