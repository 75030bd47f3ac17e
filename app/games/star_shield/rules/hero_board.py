"""SS-8, SS-9: strength and willpower."""

from app.engine.phrases import counted
from app.engine.play import Play
from app.games.star_shield.data import things
from app.games.star_shield.data.heroes import (
    MOST_STRENGTH,
    MOST_WILLPOWER,
    WILLPOWER_AFTER_COLLAPSE,
)
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.rules import common
from app.games.star_shield.state import Hero, State


def gain_strength(play: Play[State], hero: Hero, amount: int) -> None:
    if gained := min(amount, MOST_STRENGTH - hero.strength):
        hero.strength += gained
        play.tell("{player} gains {gain}.", player=hero.player, gain=things.strength(gained))


def lose_strength(play: Play[State], hero: Hero, amount: int) -> None:
    hero.strength -= amount
    play.tell("{player} loses {loss}.", player=hero.player, loss=things.strength(amount))


def gain_willpower(play: Play[State], hero: Hero, amount: int) -> None:
    if gained := min(amount, MOST_WILLPOWER - hero.willpower):
        hero.willpower += gained
        play.tell("{player} gains {gain}.", player=hero.player, gain=things.willpower(gained))


def gain_gold(play: Play[State], hero: Hero, amount: int) -> None:
    hero.gold += amount
    play.tell("{player} gets {gain}.", player=hero.player, gain=things.gold(amount))


def lose_willpower(play: Play[State], hero: Hero, amount: int) -> None:
    """A forced loss, which may end in a collapse."""
    if amount < hero.willpower:
        dice, wording = hero.dice, "{player} loses {loss}."
        hero.willpower -= amount
        if hero.dice < dice:
            wording += f" That leaves {counted(hero.dice, 'die', 'dice')} to fight with."
        play.tell(wording, player=hero.player, loss=things.willpower(amount))
        return
    hero.strength = max(hero.strength - 1, 1)
    hero.willpower = WILLPOWER_AFTER_COLLAPSE
    play.tell(
        "{player} collapses, and gets up with {strength} and {willpower}.",
        player=hero.player,
        strength=things.strength(hero.strength),
        willpower=things.willpower(hero.willpower),
    )
    common.teach(play, Lesson.COLLAPSE)
