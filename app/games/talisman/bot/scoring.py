"""Where the scorers of steps, and of Spells, are registered."""

from collections.abc import Callable
from functools import singledispatch

from app.games.talisman.bot.outlook import Outlook
from app.games.talisman.data.spells import Spell
from app.games.talisman.state.pieces import Character

NEVER = -1000.0


Rule = Callable[[Outlook, Spell, Character], float]
"""The character is the target, or else the caster."""
SPELL_RULES: dict[Spell, Rule] = {}


def spell_rule(*spells: Spell) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        SPELL_RULES.update(dict.fromkeys(spells, rule))
        return rule

    return register


@singledispatch
def score(step: object, outlook: Outlook) -> float:
    """Answers to a decision compete. A Spell or a card on the side is played if it is above 0.

    A step without a scorer of its own, such as declining or carrying on, is worth 0.
    """
    return 0.0
