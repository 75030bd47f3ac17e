"""GQ-37: the ten companions."""

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, Skill
from app.games.grail_quest.data.types import Companion, Power
from app.text.messages import noun

ALL = (
    Companion("arthur", noun("Arthur"), "crown", tuple(Skill), Power.PASS_TRIAL, tuple(Skill)),
    Companion("bors", noun("Bors"), "bowman", (RANGED,), Power.PASS_TRIAL, (RANGED,)),
    Companion("gawain", noun("Gawain"), "visored-helm", (MELEE,), Power.PASS_TRIAL, (MELEE,)),
    Companion("guinevere", noun("Guinevere"), "queen-crown", (MAGIC, RANGED), Power.SWAP_CLUES),
    Companion(
        "lancelot",
        noun("Lancelot"),
        "mounted-knight",
        (RANGED, MELEE),
        Power.PASS_TRIAL,
        tuple(Skill),
    ),
    Companion("merlin", noun("Merlin"), "wizard-face", (MAGIC,), Power.REMOVE_COMPANION),
    Companion("mordred", noun("Mordred"), "cloak-dagger", (MELEE,), Power.REMOVE_CLUE),
    Companion("morgause", noun("Morgause"), "crowned-heart", (MAGIC,), Power.PASS_TRIAL, (MAGIC,)),
    Companion("parzifal", noun("Parzifal"), "winged-shield", (RANGED, MELEE), Power.BECOME_CLUE),
    Companion("tristan", noun("Tristan"), "lyre", (RANGED,), Power.GAIN_STONE),
)
