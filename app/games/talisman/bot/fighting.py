"""The choices before and after a fight. Fighting it as it stands scores 0."""

from app.games.talisman.bot import combat, gear
from app.games.talisman.bot.outlook import GOLD, Outlook, might, standing
from app.games.talisman.bot.scoring import NEVER, Scorers
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import totals
from app.games.talisman.rules import (
    card_choices,
    encounter,
    evading,
    fight,
    fight_outcome,
    reaper,
    rewards,
    rivals,
)
from app.games.talisman.state import Approach
from app.games.talisman.state.pieces import Bond

THRALL = 2.0
"""The worth of keeping one for a harder fight."""
ASSASSINS_EDGE = 3


def is_outmatched(outlook: Outlook) -> bool:
    """By the character who is confronting this one."""
    view = outlook.view
    approach = view.turn.visit.approach
    if approach not in (Approach.BATTLE, Approach.PSYCHIC):
        return True
    stat = Asset.STRENGTH if approach is Approach.BATTLE else Asset.CRAFT
    return might(view, view.character, stat) >= outlook.might[stat]


def _score_wield(step: fight.Wield, outlook: Outlook) -> float:
    """The best weapon is in hand already."""
    return NEVER


def _score_hire(step: fight.Hire, outlook: Outlook) -> float:
    return combat.boost(outlook, totals.MERCENARY_BONUS) - GOLD


def _score_send_thrall(step: fight.SendThrall, outlook: Outlook) -> float:
    return combat.boost(outlook, outlook.view.card(step.card).type.strength) - THRALL


def _score_assassinate(step: fight.Assassinate, outlook: Outlook) -> float:
    return combat.boost(outlook, ASSASSINS_EDGE) - GOLD


def _score_evade(step: evading.Evade, outlook: Outlook) -> float:
    return combat.escape(outlook) - step.price * GOLD


def _score_remove_foe(step: evading.Banish | evading.Master, outlook: Outlook) -> float:
    return combat.escape(outlook) + THRALL


def _score_leave_in_peace(step: evading.LeaveInPeace, outlook: Outlook) -> float:
    return combat.escape(outlook) + THRALL * step.sing


def _score_enthral(step: fight.Enthral, outlook: Outlook) -> float:
    card = outlook.view.card(step.card)
    if step.bond is Bond.FOLLOWER:
        return gear.worth(outlook, card)
    return card.type.strength / 2


def _score_keep_trophy(step: fight_outcome.KeepTrophy, outlook: Outlook) -> float:
    kind = outlook.view.card(step.card).type
    return max(kind.strength, kind.craft)


def _score_set_stat(step: encounter.SetStat, outlook: Outlook) -> float:
    return outlook.might[step.stat]


def _score_slip(step: rivals.Slip, outlook: Outlook) -> float:
    return 1.0 if is_outmatched(outlook) else -1.0


def _score_take_life(step: rewards.TakeLife, outlook: Outlook) -> float:
    return combat.wounding(outlook, outlook.view.characters[step.loser])


def _score_challenge(step: card_choices.Challenge, outlook: Outlook) -> float:
    return combat.confrontation(outlook, outlook.view.characters[step.rival], step.approach)


def _as_victim(outlook: Outlook, seat: int) -> float:
    if seat == outlook.me.seat:
        return NEVER
    return standing(outlook.view, outlook.view.characters[seat])


def _score_reaper_walks(step: reaper.ReaperWalks, outlook: Outlook) -> float:
    there = outlook.view.standing_on(step.route[-1])
    return max((_as_victim(outlook, character.seat) for character in there), default=0.0)


def _score_point(step: reaper.Point, outlook: Outlook) -> float:
    return _as_victim(outlook, step.seat)


SCORERS: Scorers = {
    fight.Wield: _score_wield,
    fight.Hire: _score_hire,
    fight.SendThrall: _score_send_thrall,
    fight.Assassinate: _score_assassinate,
    evading.Evade: _score_evade,
    evading.Banish: _score_remove_foe,
    evading.Master: _score_remove_foe,
    evading.LeaveInPeace: _score_leave_in_peace,
    fight.Enthral: _score_enthral,
    fight_outcome.KeepTrophy: _score_keep_trophy,
    encounter.SetStat: _score_set_stat,
    rivals.Slip: _score_slip,
    rewards.TakeLife: _score_take_life,
    card_choices.Challenge: _score_challenge,
    reaper.ReaperWalks: _score_reaper_walks,
    reaper.Point: _score_point,
}
