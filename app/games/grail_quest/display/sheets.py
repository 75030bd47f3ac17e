"""The heroes' sheets, and how the quest stands."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from app.engine.drawing import Region
from app.engine.roles import Role
from app.games.grail_quest.challenges import odds_within
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import BOOK_SLOTS, Skill
from app.games.grail_quest.display.board import ROLE_BY_ID
from app.games.grail_quest.rules.grail import search_odds
from app.games.grail_quest.scenery.faces import FACES, Face
from app.games.grail_quest.scenery.tiles import name_of
from app.games.grail_quest.state import Assigned, Carried, Hero, Part
from app.games.grail_quest.view import View


class SkillLine(NamedTuple):
    skill: Skill
    value: int
    parts: tuple[Part, ...]
    cubes: int
    dice: int
    odds: Fraction
    """Of a trial with no modifier."""
    adds_a_skill: bool


class Held(NamedTuple):
    face: Face
    skill: Skill | None = None
    """The one that it strengthens."""
    remark: str = ""


class Pack(NamedTuple):
    stones: int
    belongings: tuple[Held, ...]


class Sheet(NamedTuple):
    role: Role
    ability: str
    health: int
    wounds: int
    artificial_health: int
    gold: int
    move: int
    skills: tuple[SkillLine, ...]
    book: tuple[Held, ...]
    search_odds: Fraction | None
    """Once the Book is full."""
    pack: Pack


class Ability(NamedTuple):
    name: str
    about: str


class Standing(NamedTuple):
    role: Role
    clues: int


class Quest(NamedTuple):
    round: int
    last_round: int | None
    site: str
    site_on_map: bool
    standings: tuple[Standing, ...]
    clues_needed: int = BOOK_SLOTS


def regions(view: View) -> Iterator[Region]:
    sheets = [_sheet(view, hero) for hero in view.heroes]
    for seat, sheet in enumerate(sheets):
        yield Region(f"sheet-{seat}", "sheet", sheet)
    own = view.seats[0] if view.seats and view.active not in view.seats else view.active
    yield Region("own-sheet", "own_sheet", sheets[own])
    yield Region("pack", "pack", sheets[own].pack)
    yield Region("ability", "ability", Ability(sheets[own].role.name, sheets[own].ability))
    standings = tuple(Standing(sheet.role, len(sheet.book)) for sheet in sheets)
    site = name_of(view.site)
    quest = Quest(view.round, view.last_round, site, view.on_map(view.site), standings)
    yield Region("quest", "quest", quest)


def _sheet(view: View, hero: Hero) -> Sheet:
    belongings = (
        *map(_assigned, hero.companions),
        *map(_carried, hero.items),
        *(_task(view, task) for task in hero.tasks),
    )
    return Sheet(
        role=ROLE_BY_ID[hero.role],
        ability=hero.board.about,
        health=hero.health,
        wounds=hero.wounds,
        artificial_health=hero.artificial_health,
        gold=hero.gold,
        move=hero.move,
        skills=tuple(_skill_line(hero, skill) for skill in Skill),
        book=tuple(map(_assigned, hero.book)),
        search_odds=search_odds(hero) if len(hero.book) == BOOK_SLOTS else None,
        pack=Pack(hero.stones, belongings),
    )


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
    return Held(FACES[held.counter], held.skill, f"Now adds 1 to {held.skill}.")


def _carried(held: Carried) -> Held:
    remark = f"It has taken {held.damage} already." if held.damage else ""
    return Held(FACES[held.counter], remark=remark)


def _task(view: View, task: str) -> Held:
    on_map = view.on_map(TASKS[task].destination)
    remark = "A flag marks the place." if on_map else "Its tile is still face down."
    return Held(FACES[task], remark=remark)
