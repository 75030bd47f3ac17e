"""SS-57: which victories end the legend, and whether that is too soon."""

from fractions import Fraction

from app.games.star_shield.data.threats import THREATS, ThreatKind
from app.games.star_shield.queries import foes, goals, legend_track, odds
from app.games.star_shield.state import Creature, Public, Threat


def is_last_foe(foe: foes.Foe) -> bool:
    match foe.figure:
        case Creature(on_tower=True):
            return True
        case Threat(kind=kind, parts_beaten=beaten):
            return beaten == len(THREATS[kind].parts) - 1
    return False


def moves_narrator(foe: foes.Foe) -> bool:
    is_troll = isinstance(foe.figure, Threat) and foe.figure.kind is ThreatKind.CATAPULT
    return is_troll or isinstance(foe.figure, Creature)


def ends_legend(public: Public, foe: foes.Foe) -> bool:
    return is_last_foe(foe) or (moves_narrator(foe) and legend_track.letters_left(public) == 1)


def victory_loses(public: Public, foe: foes.Foe) -> str:
    """SS-57: why beating this foe would lose the game, if it would."""
    if not ends_legend(public, foe):
        return ""
    if not goals.errand_done(public):
        undone = "the prince's task is not done" if public.star else "the king has no herb yet"
        return f"Victory ends the legend too soon: {undone}."
    if not is_last_foe(foe):
        return "Victory ends the legend too soon: your last foe is unbeaten."
    return ""


def is_unwise(public: Public, foe: foes.Foe, chance: Fraction) -> bool:
    return odds.is_poor(chance) or bool(victory_loses(public, foe))
