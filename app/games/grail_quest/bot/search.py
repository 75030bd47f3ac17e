"""GQ-64 to GQ-66: whether to search for the Grail, and in which order to face its trials."""

from math import prod

from app.games.grail_quest.bot import prowess
from app.games.grail_quest.bot.appraisal import Appraisal
from app.games.grail_quest.bot.prowess import Hurdle
from app.games.grail_quest.bot.worth import is_ready
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.state import Hero
from app.games.grail_quest.view import View

VICTORY = 20.0
HASTE = 1.5
"""Victory counts this many times over once a rival can search too."""
LAST_ROUNDS = 6
LAST_CHANCE = 200.0
"""In the last rounds of a solo game, nothing else matters."""
LONG_SHOT = 0.5
"""The least that a search is worth. A hero with nothing better to do must try."""


def hurdles(hero: Hero, proven: list[str]) -> list[Hurdle]:
    return [
        Hurdle(float(challenges.grail_trial(hero, clue).best_odds()), clue.skill, clue.counter)
        for clue in hero.book
        if clue.counter not in proven
    ]


def helpers(hero: Hero) -> list[str]:
    return [held.counter for held in hero.companions]


def gain(view: View, appraisal: Appraisal) -> float:
    hero = appraisal.hero
    if not is_ready(hero):
        return 0.0
    rolled = prowess.left_to_roll(hurdles(hero, []), helpers(hero))
    odds = prod(hurdle.chance for hurdle in rolled)
    running_out = view.last_round is not None and view.last_round - view.round < LAST_ROUNDS
    if running_out:
        return odds * LAST_CHANCE
    victory = VICTORY * HASTE if any(is_ready(rival) for rival in view.rivals) else VICTORY
    return max(odds * victory - (1 - odds) * appraisal.blow, LONG_SHOT)
