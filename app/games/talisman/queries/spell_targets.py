"""TA-45: whether a Spell has a legal target. Only public state is read."""

from collections.abc import Callable
from typing import NamedTuple

from app.games.talisman.data.board import (
    SPACES,
    VALLEY_OF_FIRE,
    is_inner,
    region_of,
    spaces_in,
)
from app.games.talisman.data.spells import SPELLS, Aim, Spell
from app.games.talisman.data.terms import Asset, Reach
from app.games.talisman.queries import assets, encounters, moves, powers, totals
from app.games.talisman.state import Fight, Foe, Public, State
from app.games.talisman.state.pieces import Card, Character


class Summons(NamedTuple):
    creature: str
    stat: Asset
    value: int


SUMMONED = {
    Spell.SUMMON_BEAR: Summons("bear", Asset.STRENGTH, 3),
    Spell.SUMMON_SERPENT: Summons("serpent", Asset.STRENGTH, 4),
    Spell.SUMMON_PHOENIX: Summons("phoenix", Asset.STRENGTH, 5),
    Spell.SUMMON_STORMCROW: Summons("stormcrow", Asset.CRAFT, 3),
}
_AGAINST_THIS_TURN = (Spell.SLEEP, Spell.IMMOBILITY, Spell.MISDIRECTION)


def plain_arms(character: Character) -> list[Card]:
    return [
        card
        for card in character.objects
        if (card.type.traits.weapon or card.type.traits.save) and not card.is_magic
    ]


def weapons(character: Character) -> list[Card]:
    return [card for card in character.objects if card.type.traits.weapon]


def empty_spaces(public: Public) -> list[str]:
    return [space for space in SPACES if not is_inner(space) and not public.standing_on(space)]


def barrier_spaces(public: Public, caster: Character) -> list[str]:
    if is_inner(caster.space):
        return []
    taken = {other.space for other in public.living if other is not caster}
    return [space for space in spaces_in(region_of(caster.space)) if space not in taken]


def reachable_cards(public: Public) -> list[tuple[str, Card]]:
    """TA-39: Spells do not affect creatures in the Inner Region."""
    return [
        (space, card)
        for space, card in public.board_cards()
        if not (is_inner(space) and card.is_enemy)
    ]


def foes_in_reach(fight: Fight) -> list[Foe]:
    return [] if is_inner(fight.space) else fight.foes


def can_hit(state: State, caster: Character, spell: Spell, target: Character) -> bool:
    too_late = spell in _AGAINST_THIS_TURN and target.seat != state.active
    return not too_late and _has_effect(state, caster, spell, target)


def _has_effect(state: State, caster: Character, spell: Spell, target: Character) -> bool:
    match spell:
        case Spell.ACQUISITION:
            return bool(powers.takeable(state, caster, powers.exposed(target)) or target.gold)
        case Spell.MESMERISM:
            return bool(powers.takeable(state, caster, target.followers))
        case Spell.HEALING:
            return assets.lacking(target, Asset.LIFE) > 0
        case Spell.NULLIFY:
            return len(state.hands[target.seat]) > 0
        case Spell.GUST_OF_WIND | Spell.SHATTER:
            return bool(target.objects)
        case Spell.TRANSMUTE:
            return bool(plain_arms(target))
        case Spell.MISDIRECTION:
            return target is not caster and not is_inner(target.space)
        case Spell.TRANSFERENCE:
            return _can_swap(state, caster, target)
        case Spell.FIREBALL:
            return state.fight is not None and totals.is_battle(state.fight)
    return True


def _can_swap(state: State, caster: Character, other: Character) -> bool:
    if not moves.may_replace_move(caster) or other.space == caster.space:
        return False
    # TA-58 binds both.
    shut_out = any(
        to.space == VALLEY_OF_FIRE and not powers.has_talisman(who)
        for who, to in ((caster, other), (other, caster))
    )
    barred = powers.is_barred(state, other.space) or powers.is_barred(state, caster.space)
    return region_of(other.space) is region_of(caster.space) and not shut_out and not barred


def works_unaimed(state: State, caster: Character, spell: Spell) -> bool:
    if spell is Spell.IMMOBILITY:
        return True
    if SPELLS[spell].aim is not Aim.NOBODY:
        return False
    fight = state.fight
    if fight and (in_fight := _works_in_fight(state, fight, caster, spell)) is not None:
        return in_fight
    return spell not in _NEEDS or bool(_NEEDS[spell](state, caster))


def _answers(state: State, caster: Character) -> bool:
    return bool(state.castings) and state.castings[-1].seat != caster.seat


def _can_reflect(state: State, caster: Character) -> bool:
    if not _answers(state, caster):
        return False
    below = state.castings[-1]
    return below.spell is Spell.COMMAND or below.target not in (None, below.seat)


_NEEDS: dict[Spell, Callable[[State, Character], object]] = {
    Spell.COUNTERSPELL: _answers,
    Spell.REFLECTION: _can_reflect,
    Spell.ALCHEMY: lambda state, caster: caster.objects,
    Spell.DESTRUCTION: lambda state, caster: reachable_cards(state),
    Spell.DISPLACEMENT: lambda state, caster: any(not is_inner(space) for space in state.lying),
    Spell.BARRIER: barrier_spaces,
    Spell.ENCHANT_BLADE: lambda state, caster: weapons(caster),
    Spell.BLESSED: lambda state, caster: assets.lacking(caster, Asset.FATE) > 0,
    Spell.ALTERATION: lambda state, caster: encounters.just_drawn(state),
    Spell.WATER_WALKING: lambda state, caster: (
        moves.may_replace_move(caster) and moves.within(state, caster, Reach.ACROSS)
    ),
    Spell.TELEPORT: lambda state, caster: (
        moves.may_replace_roll(state, caster) and moves.within(state, caster, Reach.REGION)
    ),
}


def _works_in_fight(state: State, fight: Fight, caster: Character, spell: Spell) -> bool | None:
    """None for a Spell that has nothing to do with fights."""
    fighter, battle = fight.fighter(caster.seat), totals.is_battle(fight)
    in_person = fighter is not None and not fighter.stand_in
    match spell:
        case Spell.PSIONIC_BLAST:
            return in_person and battle
        case Spell.BLADESHARP:
            return in_person and battle and bool(totals.usable_weapons(state, fight, caster))
        case Spell.FIREBALL:
            return battle and bool(foes_in_reach(fight))
        case Spell.DOMINATE:
            return battle and any(foe.card is not None for foe in foes_in_reach(fight))
        case _ if spell in SUMMONED:
            allowed = fight.defender is not None or not is_inner(fight.space)
            return in_person and allowed and SUMMONED[spell].stat is fight.stat
    return None
