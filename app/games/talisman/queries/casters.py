"""TA-45 to TA-47: who may cast which Spell at whom."""

from app.engine.seats import Seat
from app.games.talisman.data.spells import SPELLS, Aim, Spell
from app.games.talisman.data.terms import Power
from app.games.talisman.queries import powers, spell_targets
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character


def is_barred(state: State, character: Character) -> bool:
    """From the Command Spell too."""
    if not character.alive or character.toad:
        return True
    return powers.magic_fails(state, character) or powers.has(state, character, Power.AMULET)


def can_cast(state: State, character: Character) -> bool:
    quota = state.turn.quota if character.seat == state.active else 1
    return character.spells_cast < quota and not is_barred(state, character)


def held(state: State, character: Character) -> list[Spell]:
    genie = state.genie if powers.has(state, character, Power.GENIE) else []
    return state.hands[character.seat] + genie


def is_target(state: State, character: Character) -> bool:
    return character.alive and not powers.has(state, character, Power.AMULET)


def _aimed_at(state: State, caster: Character, spell: Spell) -> list[Character]:
    if spell is Spell.FIREBALL and state.fight and state.fight.defender:
        sides = state.fight.fighters
        return [state.characters[side.seat] for side in sides if side.seat != caster.seat]
    match SPELLS[spell].aim:
        case Aim.NOBODY:
            return []
        case Aim.ANYONE:
            return state.living
        case Aim.ANOTHER:
            return [other for other in state.living if other is not caster]
        case Aim.ACTIVE:
            return [state.character]


def targets(state: State, caster: Character, spell: Spell) -> list[Seat | None]:
    """Each legal way to cast it now. None is a way that aims at no character."""
    ways: list[Seat | None] = [
        other.seat
        for other in _aimed_at(state, caster, spell)
        if is_target(state, other) and spell_targets.can_hit(state, caster, spell, other)
    ]
    return [*ways, None] if spell_targets.works_unaimed(state, caster, spell) else ways
