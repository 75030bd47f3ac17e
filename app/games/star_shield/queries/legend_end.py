"""SS-57: which victories end the legend, and whether that is too soon."""

from fractions import Fraction

from app.games.star_shield.data.threats import THREATS, ThreatKind
from app.games.star_shield.queries import foes, goals, legend_track, odds
from app.games.star_shield.state import Creature, Public, Threat
from app.text.messages import Message, say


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


def victory_loses(public: Public, foe: foes.Foe) -> Message | None:
    """Why beating this foe would lose the game, if it would."""
    if not ends_legend(public, foe):
        return None
    if not goals.errand_done(public):
        if public.star:
            return say("Victory ends the legend too soon: the prince's task is not done.")
        return say("Victory ends the legend too soon: the king has no herb yet.")
    if not is_last_foe(foe):
        return say("Victory ends the legend too soon: your last foe is unbeaten.")
    return None


def is_unwise(public: Public, foe: foes.Foe, chance: Fraction) -> bool:
    return odds.is_poor(chance) or bool(victory_loses(public, foe))
