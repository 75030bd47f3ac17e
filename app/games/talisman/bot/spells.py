"""When to cast each Spell. Each rule gives what casting it now would gain."""

from collections.abc import Callable

from app.games.talisman import powers, totals
from app.games.talisman.bot import (
    combat,
    effects,
    fighting,
    gear,
    journey,
    moving,
    spaces,
    spell_aims,
)
from app.games.talisman.bot.outlook import SPELL, TURN, Outlook, standing
from app.games.talisman.bot.scoring import score
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import CROWN, is_inner
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset, Power, Reach
from app.games.talisman.pieces import Character
from app.games.talisman.rules import belongings, casting, drawing, movement, rivals, spell_targets
from app.games.talisman.state import Outcome

KEEPING, KEEPING_A_FULL_HAND = 1.5, 0.5
"""The worth of saving a Spell for a better moment."""
WORTH_A_CURE = 9.0

Rule = Callable[[Outlook, Spell, Character], float]
"""The character is the target, or else the caster."""
_RULES: dict[Spell, Rule] = {}


def _when(*spells: Spell) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.update(dict.fromkeys(spells, rule))
        return rule

    return register


@score.register
def _(step: casting.Cast, outlook: Outlook) -> float:
    subject = outlook.me if step.target is None else outlook.view.characters[step.target]
    replaceable = not outlook.spell_room or outlook.has(Power.KEEP_SPELL)
    keeping = KEEPING_A_FULL_HAND if replaceable else KEEPING
    return _RULES[step.spell](outlook, step.spell, subject) - keeping


def is_cure(step: object, outlook: Outlook) -> bool:
    """All that is worth interrupting another's turn for."""
    if isinstance(step, belongings.Use):
        use = outlook.view.card(step.card).type.use
        return isinstance(use, fx.All) and fx.Heal() in use.effects
    return step == casting.Cast(outlook.me.seat, Spell.HEALING, outlook.me.seat)


@_when(Spell.TEMPORAL_WARP, Spell.ENRICH, Spell.ENCHANT_BLADE, Spell.HEX)
def _at_once(outlook: Outlook, spell: Spell, subject: Character) -> float:
    return SPELL


@_when(Spell.DIVINATION, Spell.BARRIER, Spell.DESTROY_MAGIC)
def _to_make_room(outlook: Outlook, spell: Spell, subject: Character) -> float:
    if spell is Spell.DESTROY_MAGIC and (outlook.under_command or is_inner(subject.space)):
        return outlook.life_price * outlook.under_command
    return 0.0 if outlook.is_asked(movement.RollToMove) and spell is Spell.DESTROY_MAGIC else 1.0


@_when(Spell.HEALING)
def _heal(outlook: Outlook, spell: Spell, subject: Character) -> float:
    return effects.worth(fx.Heal(), outlook) - WORTH_A_CURE if subject is outlook.me else 0.0


@_when(Spell.BLESSED, Spell.ALCHEMY)
def _replenish(outlook: Outlook, spell: Spell, subject: Character) -> float:
    if spell is Spell.ALCHEMY:
        return 2 * effects.worth(fx.Sell(), outlook)
    return effects.worth(fx.REFILL, outlook) - SPELL


@_when(Spell.ACQUISITION, Spell.MESMERISM)
def _take(outlook: Outlook, spell: Spell, subject: Character) -> float:
    if spell is Spell.ACQUISITION:
        return combat.loot(outlook, subject) - 1
    return gear.best_gain(outlook, subject.followers)


@_when(
    Spell.NULLIFY,
    Spell.RANDOM,
    Spell.SLEEP,
    Spell.SLOW_MOTION,
    Spell.MISDIRECTION,
    Spell.GUST_OF_WIND,
    Spell.SHATTER,
    Spell.TRANSMUTE,
)
def _hinder(outlook: Outlook, spell: Spell, subject: Character) -> float:
    view = outlook.view
    if subject is outlook.me or (spell is Spell.SLOW_MOTION and is_inner(subject.space)):
        return 0.0
    if spell is Spell.RANDOM and subject.strength + subject.craft < 2:
        return 0.0
    leading = max(standing(view, rival) for rival in outlook.rivals)
    return SPELL + standing(view, subject) - leading


@_when(Spell.IMMOBILITY)
def _freeze(outlook: Outlook, spell: Spell, subject: Character) -> float:
    if subject is not outlook.me:
        return _hinder(outlook, spell, subject)
    return 0.0


@_when(Spell.COUNTERSPELL, Spell.REFLECTION)
def _answer(outlook: Outlook, spell: Spell, subject: Character) -> float:
    cast = outlook.view.castings[-1]
    if cast.spell is Spell.COMMAND:
        return SPELL * (outlook.me.space != CROWN)
    harms_me = cast.target == outlook.me.seat and cast.spell is not Spell.HEALING
    return SPELL * (harms_me or cast.spell is Spell.TEMPORAL_WARP)


@_when(Spell.PRESERVATION)
def _preserve(outlook: Outlook, spell: Spell, subject: Character) -> float:
    """The view does not say whose loss it is, so that is inferred."""
    view, seat = outlook.view, outlook.me.seat
    if fight := view.fight:
        loser = fight.attacker if fight.outcome is Outcome.LOST else fight.defender
        is_mine = loser is not None and loser.seat == seat
    elif view.character.space == CROWN:
        is_mine = view.active != seat and outlook.me.life == 1
    else:
        is_mine = view.active == seat
    return outlook.life_price * is_mine


@_when(Spell.RESURRECTION)
def _resurrect(outlook: Outlook, spell: Spell, subject: Character) -> float:
    fight = outlook.view.fight
    if not fight or combat.own_fight(outlook):
        return 0.0
    return sum(foe.value for foe in fight.foes) / 2


@_when(Spell.INVISIBILITY, Spell.CLOAK_OF_SHADOWS)
def _hide(outlook: Outlook, spell: Spell, subject: Character) -> float:
    if powers.may_evade(outlook.view, subject):
        return 0.0
    if outlook.is_asked(rivals.Stand):
        return outlook.life_price * fighting.is_outmatched(outlook)
    fight = combat.own_fight(outlook)
    if not fight or fight.committed or is_inner(fight.space):
        return 0.0
    return 0.0 if totals.foes_have(fight, Power.NO_EVADE) else combat.escape(outlook)


@_when(Spell.PSIONIC_BLAST, Spell.BLADESHARP)
def _strengthen(outlook: Outlook, spell: Spell, subject: Character) -> float:
    blast = spell is Spell.PSIONIC_BLAST
    bonus = powers.value(subject, Asset.CRAFT) if blast else totals.BLADESHARP_BONUS
    return combat.boost(outlook, bonus)


@_when(Spell.FIREBALL, Spell.DOMINATE)
def _strike(outlook: Outlook, spell: Spell, subject: Character) -> float:
    fight = combat.own_fight(outlook)
    if not fight:
        return 0.0
    if spell is Spell.DOMINATE:
        return combat.escape(outlook) + fighting.THRALL
    strength = (
        fight.foes[0].value if fight.foes else powers.stat(outlook.view, subject, Asset.STRENGTH)
    )
    hits = min(max(outlook.stat(Asset.CRAFT) + 6 - strength, 0), 6) / 6
    prize, _ = combat.stakes(outlook, fight)
    return hits * (prize - combat.prospect(outlook, fight))


@_when(*spell_targets.SUMMONED)
def _summon(outlook: Outlook, spell: Spell, subject: Character) -> float:
    """A stand-in takes the defeat, so it pays when it is stronger or the fight is a bad one."""
    stat, value = spell_targets.SUMMONED[spell]
    fight = combat.own_fight(outlook)
    if not fight:
        return 0.0
    return max(combat.boost(outlook, value - outlook.might[stat]), -combat.prospect(outlook, fight))


@_when(Spell.DESTRUCTION, Spell.DISPLACEMENT)
def _clear_away(outlook: Outlook, spell: Spell, subject: Character) -> float:
    cards = spell_targets.reachable_cards(outlook.view)
    return max((spell_aims.riddance(outlook, card) for _, card in cards), default=0.0)


@_when(Spell.ALTERATION)
def _alter(outlook: Outlook, spell: Spell, subject: Character) -> float:
    drawn = drawing.just_drawn(outlook.view)
    return -min((spaces.meeting(outlook, card) for card in drawn), default=0.0)


@_when(Spell.TELEPORT, Spell.WATER_WALKING, Spell.TRANSFERENCE)
def _leap(outlook: Outlook, spell: Spell, subject: Character) -> float:
    if is_inner(outlook.me.space):
        further_on = subject.space == CROWN and outlook.has_talisman
        return SPELL * further_on
    if spell is Spell.TRANSFERENCE:
        there = spaces.exploring(outlook, subject.space) + journey.progress(outlook, subject.space)
    else:
        there = moving.best_leap(outlook, Reach.REGION if spell is Spell.TELEPORT else Reach.ACROSS)
    return there - moving.rolling(outlook) - TURN


@_when(Spell.SPEED)
def _speed(outlook: Outlook, spell: Spell, subject: Character) -> float:
    steps = movement.steps_of(outlook.view)
    return moving.rolling(outlook, kept=steps) - moving.best_move(outlook, steps)
