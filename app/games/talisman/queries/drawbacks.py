"""Why a card would be of little use to the character who could have it."""

from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.terms import Power
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, Text, say, sentences

TOAD = say("A Toad must leave it on the space.")
_USES = {
    "armour": say("Saves a life on 4+"),
    "axe": say("+1 in battle; builds a Raft"),
    "helmet": say("Saves a life on 6"),
    "mule": say("Carries 4 more"),
    "raft": say("Crosses the river"),
    "shield": say("Saves a life on 5+"),
    "sword": say("+1 in battle"),
    "water-bottle": say("Safe in the Desert"),
}


def pitch(character: Character, ware: CardType) -> Text:
    """What a Purchase card on offer is good for, or else its drawback."""
    flaw = drawback(character, ware)
    if flaw and Power.BUILDS_RAFT in ware.traits.powers:
        return sentences(say("Builds a Raft."), flaw)
    return flaw or _USES[ware.id]


def drawback(character: Character, card: CardType) -> Message | None:
    """Why it would give this character less than its text says, if it would."""
    if character.toad:
        return TOAD
    traits, held = card.traits, [other.type.traits for other in character.cards]
    if traits.weapon:
        return _of_a_weapon(character, traits, held)
    if traits.save and Power.NO_ARMOUR in character.type.traits.powers:
        return say("You use no armour.")
    if traits.save and any(other.save and other.save <= traits.save for other in held):
        return say("Yours is as good.")
    if traits.powers == (Power.DESERT_PROOF,) and not traits.craft:
        is_safe = any(Power.DESERT_PROOF in other.powers for other in held)
        return say("You need none.") if is_safe else None
    return None


def _of_a_weapon(character: Character, weapon: Traits, held: list[Traits]) -> Message | None:
    abilities = character.type.traits.powers
    if weapon.battle and Power.NO_WEAPON in abilities:
        return say("You use no weapon in battle.") if weapon.psychic else say("You use no weapon.")
    hands = 2 if Power.WARRIOR in abilities else 1
    if sum(other.weapon for other in held) >= hands:
        return say("You wield two at a time.") if hands == 2 else say("You wield one at a time.")
    return None
