"""What the bot's scoring functions look like."""

from collections.abc import Callable
from typing import Any

from app.engine.steps import Step
from app.games.talisman.bot.outlook import Outlook
from app.games.talisman.data.spells import Spell
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character

NEVER = -1000.0

Scorer = Callable[[Any, Outlook], float]
"""Answers to a decision compete. A Spell or a card on the side is played if it scores above 0."""
Scorers = dict[type[Step[State]], Scorer]

SpellRule = Callable[[Outlook, Spell, Character], float]
"""What casting it now would gain. The character is the target, or else the caster."""
