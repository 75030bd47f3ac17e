"""TA-59, TA-71: the roll of the Command Spell, and the score at a time limit."""

from app.games.talisman.data.terms import STATS
from app.games.talisman.state import Public, State
from app.games.talisman.state.pieces import Character

EASY_COMMAND = {5: 3, 6: 2}
"""The lowest roll that hits, by the number of players."""


def least_to_hit(state: State) -> int:
    return EASY_COMMAND.get(len(state.characters), 4) if state.rules.easy_command else 4


def score(public: Public, character: Character, spells: int) -> int:
    """TA-71: all that the character has, less what they started with."""
    if not character.alive:
        return 0
    start = character.type
    began_with = start.gold + start.spells + len(start.purchases) + public.rules.start_bonus
    counters = sum(character.counters(stat) for stat in STATS)
    return counters + character.gold + spells + len(character.cards) - began_with
