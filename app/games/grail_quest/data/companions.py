"""GQ-37: the ten companions."""

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, Skill
from app.games.grail_quest.data.types import Companion, Power

ALL = (
    Companion("arthur", "Arthur", "crown", tuple(Skill), Power.PASS_TRIAL, tuple(Skill)),
    Companion("bors", "Bors", "bowman", (RANGED,), Power.PASS_TRIAL, (RANGED,)),
    Companion("gawain", "Gawain", "visored-helm", (MELEE,), Power.PASS_TRIAL, (MELEE,)),
    Companion("guinevere", "Guinevere", "queen-crown", (MAGIC, RANGED), Power.SWAP_CLUES),
    Companion(
        "lancelot", "Lancelot", "mounted-knight", (RANGED, MELEE), Power.PASS_TRIAL, tuple(Skill)
    ),
    Companion("merlin", "Merlin", "wizard-face", (MAGIC,), Power.REMOVE_COMPANION),
    Companion("mordred", "Mordred", "cloak-dagger", (MELEE,), Power.REMOVE_CLUE),
    Companion("morgause", "Morgause", "crowned-heart", (MAGIC,), Power.PASS_TRIAL, (MAGIC,)),
    Companion("parzifal", "Parzifal", "winged-shield", (RANGED, MELEE), Power.BECOME_CLUE),
    Companion("tristan", "Tristan", "lyre", (RANGED,), Power.GAIN_STONE),
)
