"""The one question that the bot asks of every offer."""

from functools import singledispatch

from app.games.talisman.bot.outlook import Outlook

NEVER = -1000.0


@singledispatch
def score(step: object, outlook: Outlook) -> float:
    """Answers to a decision compete. A Spell or a card on the side is played if it is above 0.

    A step without a scorer of its own, such as declining or carrying on, is worth 0.
    """
    return 0.0
