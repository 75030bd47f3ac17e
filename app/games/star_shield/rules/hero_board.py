"""SS-8, SS-9: strength and willpower."""

from collections.abc import Callable

from app.engine.play import Play
from app.games.star_shield.data import things
from app.games.star_shield.data.heroes import (
    MOST_STRENGTH,
    MOST_WILLPOWER,
    WILLPOWER_AFTER_COLLAPSE,
)
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.rules import lessons
from app.games.star_shield.state import Hero, State
from app.text.messages import Term, Text, plural, say, sentences


def _up_to(
    play: Play[State], hero: Hero, points: int, most: int, unit: Callable[[int], Term]
) -> int:
    if points > most:
        play.tell(
            "{player} cannot have more than {most}.", player=hero.player, most=unit(most).name
        )
    return min(points, most)


def add_strength(play: Play[State], hero: Hero, amount: int) -> None:
    """For a gain that has been told already."""
    hero.strength = _up_to(play, hero, hero.strength + amount, MOST_STRENGTH, things.strength)


def add_willpower(play: Play[State], hero: Hero, amount: int) -> None:
    hero.willpower = _up_to(play, hero, hero.willpower + amount, MOST_WILLPOWER, things.willpower)


def gain_strength(play: Play[State], hero: Hero, amount: int) -> None:
    if gained := min(amount, MOST_STRENGTH - hero.strength):
        play.tell("{player} gains {gain}.", player=hero.player, gain=things.strength(gained))
    add_strength(play, hero, amount)


def lose_strength(play: Play[State], hero: Hero, amount: int) -> None:
    hero.strength -= amount
    play.tell("{player} loses {loss}.", player=hero.player, loss=things.strength(amount))


def gain_willpower(play: Play[State], hero: Hero, amount: int) -> None:
    if gained := min(amount, MOST_WILLPOWER - hero.willpower):
        play.tell("{player} gains {gain}.", player=hero.player, gain=things.willpower(gained))
    add_willpower(play, hero, amount)


def gain_gold(play: Play[State], hero: Hero, amount: int) -> None:
    hero.gold += amount
    play.tell("{player} gets {gain}.", player=hero.player, gain=things.gold(amount))


def lose_willpower(play: Play[State], hero: Hero, amount: int) -> None:
    """A forced loss, which may end in a collapse."""
    if amount < hero.willpower:
        dice = hero.dice
        line: Text = say(
            "{player} loses {loss}.", player=hero.player, loss=things.willpower(amount)
        )
        hero.willpower -= amount
        if hero.dice < dice:
            left = plural(
                "That leaves {n} die to fight with.",
                "That leaves {n} dice to fight with.",
                hero.dice,
            )
            line = sentences(line, left)
        play.report(line)
        return
    hero.strength = max(hero.strength - 1, 1)
    hero.willpower = WILLPOWER_AFTER_COLLAPSE
    play.tell(
        "{player} collapses, and gets up with {strength} and {willpower}.",
        player=hero.player,
        strength=things.strength(hero.strength),
        willpower=things.willpower(hero.willpower),
    )
    lessons.teach(play, Lesson.COLLAPSE)
