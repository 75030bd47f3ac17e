"""TA-28, TA-29, TA-44: how much a character has of each asset, and has room for."""

from app.games.talisman.data import effects as fx
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.queries import powers
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character


def amount_of(state: State, character: Character, asset: Asset) -> int:
    """Of Strength and Craft, only the counters."""
    others = {
        Asset.LIFE: character.life,
        Asset.FATE: character.fate,
        Asset.GOLD: character.gold,
        Asset.SPELL: len(state.hands[character.seat]),
    }
    return others[asset] if asset in others else character.counters(asset)


def lacking(character: Character, asset: Asset) -> int:
    """Of life or fate, up to the printed value."""
    return max(
        character.type.value(asset) - (character.life if asset is Asset.LIFE else character.fate), 0
    )


def spell_room(state: State, character: Character) -> int:
    """How many more Spells the character can gain."""
    if character.toad:
        return 0
    left = len(state.spell_deck) + len(state.spell_discards)
    return max(
        min(powers.spell_limit(state, character) - len(state.hands[character.seat]), left), 0
    )


def passes(test: fx.Test, state: State, character: Character) -> bool:
    match test:
        case fx.Aligned(alignment):
            return character.alignment is alignment
        case fx.AtLeast(asset, amount) if asset in STATS:
            return powers.stat(state, character, asset) >= amount
        case fx.AtLeast(asset, amount):
            return amount_of(state, character, asset) >= amount
        case fx.Has(power):
            return powers.has(state, character, power)
        case fx.HasFollowers():
            return bool(character.followers)
    return spell_room(state, character) > 0
