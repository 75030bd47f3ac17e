"""What a card is worth to the character who could have it."""

from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.terms import Power
from app.games.talisman.state.pieces import Character

TOAD = "A Toad must leave it on the space."
_USES = {
    "Armour": "Saves a life on 4+",
    "Axe": "+1 in battle; builds a Raft",
    "Helmet": "Saves a life on 6",
    "Mule": "Carries 4 more",
    "Raft": "Crosses the river",
    "Shield": "Saves a life on 5+",
    "Sword": "+1 in battle",
    "Water Bottle": "Safe in the Desert",
}


def pitch(character: Character, ware: CardType) -> str:
    """For a Purchase card on offer."""
    flaw = drawback(character, ware)
    if flaw and Power.BUILDS_RAFT in ware.traits.powers:
        return f"Builds a Raft. {flaw}"
    return flaw or _USES[ware.name]


def drawback(character: Character, card: CardType) -> str:
    """Why it would give this character less than its text says, if it would."""
    if character.toad:
        return TOAD
    traits, held = card.traits, [other.type.traits for other in character.cards]
    if traits.weapon:
        return _of_a_weapon(character, traits, held)
    if traits.save and Power.NO_ARMOUR in character.type.traits.powers:
        return "You use no armour."
    if traits.save and any(other.save and other.save <= traits.save for other in held):
        return "Yours is as good."
    if traits.powers == (Power.DESERT_PROOF,) and not traits.craft:
        is_safe = any(Power.DESERT_PROOF in other.powers for other in held)
        return "You need none." if is_safe else ""
    return ""


def _of_a_weapon(character: Character, weapon: Traits, held: list[Traits]) -> str:
    abilities = character.type.traits.powers
    if weapon.battle and Power.NO_WEAPON in abilities:
        return "You use no weapon in battle." if weapon.psychic else "You use no weapon."
    hands = 2 if Power.WARRIOR in abilities else 1
    if sum(other.weapon for other in held) >= hands:
        return f"You wield {'two' if hands == 2 else 'one'} at a time."
    return ""
