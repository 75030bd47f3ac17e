"""How each creature is drawn: a body of `bodies.svg`, with an icon for its head."""

from enum import StrEnum

from msgspec import Struct

from app.games.talisman.data.characters import CHARACTERS, TOAD_TERM

_DRAWN = (*(character.icon for character in CHARACTERS.values()), TOAD_TERM.icon)
FIGURES = {icon: f"art/talisman/figures.svg#{icon}-figure" for icon in _DRAWN}
"""Characters have drawings of their own."""


class Body(StrEnum):
    BRUTE = "brute"
    FIEND = "fiend"
    BEAST = "beast"
    DRAGON = "dragon"
    SHROUD = "shroud"
    HOODED = "hooded"
    """It has a face of its own, and holds the icon."""
    NONE = "none"
    """The icon shows the whole creature."""


class Look(Struct, frozen=True):
    body: Body
    icon: str
    colour: str


GREEN, MOSS, BROWN, TAWNY = "#7cb342", "#8f9c58", "#a06c40", "#e0a040"
GREY, RED, BONE = "#98a0ae", "#e04a30", "#e4dcc0"
ICE, VIOLET, SLIME = "#9fe0f0", "#9c7ce0", "#7fe0a0"

_WITH_OWN_ICON = (
    Look(Body.BRUTE, "goblin", GREEN),
    Look(Body.BRUTE, "goblin-head", GREEN),
    Look(Body.BRUTE, "orc-head", TAWNY),
    Look(Body.BRUTE, "ogre", MOSS),
    Look(Body.BRUTE, "bandit", BROWN),
    Look(Body.BRUTE, "mummy-head", BONE),
    Look(Body.FIEND, "horned-skull", RED),
    Look(Body.FIEND, "horned-reptile", TAWNY),
    Look(Body.FIEND, "imp-laugh", VIOLET),
    Look(Body.FIEND, "daemon-skull", RED),
    Look(Body.BEAST, "hound", RED),
    Look(Body.BEAST, "wolf-head", GREY),
    Look(Body.BEAST, "saber-toothed-cat-head", TAWNY),
    Look(Body.BEAST, "lion", TAWNY),
    Look(Body.BEAST, "bear-head", BROWN),
    Look(Body.DRAGON, "dragon-head", RED),
    Look(Body.DRAGON, "spiked-dragon-head", TAWNY),
    Look(Body.DRAGON, "hydra", GREEN),
    Look(Body.SHROUD, "crowned-skull", ICE),
    Look(Body.SHROUD, "female-vampire", VIOLET),
    Look(Body.SHROUD, "gooey-daemon", SLIME),
    Look(Body.HOODED, "wolf-trap", BROWN),
    Look(Body.HOODED, "cauldron", MOSS),
    Look(Body.HOODED, "coffin", GREY),
    Look(Body.HOODED, "lightning-branches", ICE),
    Look(Body.HOODED, "evil-eyes", VIOLET),
    Look(Body.NONE, "rat", BROWN),
    Look(Body.NONE, "long-legged-spider", VIOLET),
    Look(Body.NONE, "griffin-symbol", TAWNY),
    Look(Body.NONE, "mammoth", BROWN),
    Look(Body.NONE, "charging-bull", BROWN),
    Look(Body.NONE, "boar", BROWN),
    Look(Body.NONE, "gorilla", GREY),
    Look(Body.NONE, "snake", GREEN),
    Look(Body.NONE, "rock-golem", GREY),
    Look(Body.NONE, "gargoyle", GREY),
    Look(Body.NONE, "werewolf", GREY),
    Look(Body.NONE, "unicorn", VIOLET),
    Look(Body.NONE, "haunting", ICE),
    Look(Body.NONE, "spectre", ICE),
    Look(Body.NONE, "ghost", ICE),
)

LOOKS = {look.icon: look for look in _WITH_OWN_ICON} | {
    "troglodyte": Look(Body.BRUTE, "orc-head", GREY),
    "giant": Look(Body.BRUTE, "ogre", TAWNY),
    "punch": Look(Body.BRUTE, "ogre", BROWN),
    "guards": Look(Body.BRUTE, "black-knight-helm", GREY),
    "ifrit": Look(Body.FIEND, "diablo-skull", RED),
    "direwolf": Look(Body.BEAST, "wolf-head", BROWN),
    "floating-ghost": Look(Body.SHROUD, "daemon-skull", SLIME),
    "screaming": Look(Body.SHROUD, "female-vampire", ICE),
    "shadow-follower": Look(Body.SHROUD, "imp-laugh", GREY),
}
"""By the creature's icon. Those that would make a poor head borrow another."""


def look_of(icon: str) -> Look:
    return LOOKS.get(icon) or Look(Body.NONE, icon, TAWNY)
