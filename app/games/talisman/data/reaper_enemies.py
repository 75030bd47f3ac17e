"""The Enemies among the Reaper's Adventure cards."""

from dataclasses import replace

from app.games.talisman.data import board
from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.effects import (
    CRAFT,
    GONE,
    AtLeast,
    Deed,
    Gain,
    If,
    PlaceAt,
    Plain,
    Teleport,
    both,
    may,
)
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Asset, Kind, Power
from app.text.messages import noun, say

# No source gives the Strength or Craft of these, so the figures are ours.
_OUR_STATS = (
    CardType(
        "cerberus",
        noun("Cerberus"),
        "hound",
        Kind.MONSTER,
        strength=6,
        craft=6,
        quirks=(Power.NO_EVADE, Power.GUARDS_PORTAL),
        reveal=PlaceAt((board.PORTAL,)),
        proper=True,
    ),
    CardType(
        "lord-of-the-pit",
        noun("Lord of the Pit"),
        "horned-skull",
        Kind.MONSTER,
        strength=8,
        craft=8,
        kill=may(
            say("The pit lies open"),
            say("Descend to the Plain of Peril"),
            Teleport(board.PLAIN_OF_PERIL),
        ),
    ),
    CardType(
        "cave-troll",
        noun("Cave Troll"),
        "troglodyte",
        Kind.MONSTER,
        strength=6,
        quirks=(Power.REGENERATES,),
    ),
    CardType("chimera", noun("Chimera"), "horned-reptile", Kind.MONSTER, strength=6),
    CardType(
        "ekor",
        noun("Ekor"),
        "rat",
        Kind.MONSTER,
        strength=1,
        meet=If(AtLeast(Asset.STRENGTH, 3), Plain(Deed.FLEE)),
    ),
    CardType("giant-spider", noun("Giant Spider"), "long-legged-spider", Kind.ANIMAL, strength=4),
    CardType(
        "goblin-trapsmith",
        noun("Goblin Trapsmith"),
        "goblin",
        Kind.MONSTER,
        strength=2,
        quirks=(Power.TRIPS,),
    ),
    CardType("hippogriff", noun("Hippogriff"), "griffin-symbol", Kind.MONSTER, strength=5),
    CardType(
        "hydra", noun("Hydra"), "hydra", Kind.MONSTER, strength=7, quirks=(Power.REGENERATES,)
    ),
    CardType("mammoth", noun("Mammoth"), "mammoth", Kind.ANIMAL, strength=6),
    CardType(
        "miser-dragon",
        noun("Miser Dragon"),
        "spiked-dragon-head",
        Kind.DRAGON,
        strength=7,
        kill=Plain(Deed.GOLD_BY_DIE),
    ),
    CardType(
        "pack-of-wolves",
        noun("Pack of Wolves"),
        "direwolf",
        Kind.ANIMAL,
        strength=3,
        quirks=(Power.HUNTS_IN_PACK,),
    ),
    CardType("raging-bull", noun("Raging Bull"), "charging-bull", Kind.ANIMAL, strength=3),
    CardType(
        "sabertooth-tiger",
        noun("Sabertooth Tiger"),
        "saber-toothed-cat-head",
        Kind.ANIMAL,
        strength=4,
    ),
    CardType(
        "stone-golem",
        noun("Stone Golem"),
        "rock-golem",
        Kind.MONSTER,
        strength=5,
        quirks=(Power.MAGIC_WEAPONS_ONLY,),
    ),
    CardType(
        "trapper", noun("Trapper"), "wolf-trap", Kind.MONSTER, strength=2, meet=Plain(Deed.TRAP)
    ),
    CardType(
        "black-unicorn",
        noun("Black Unicorn"),
        "unicorn",
        Kind.SPIRIT,
        Traits(strength=1, craft=1),
        craft=6,
        quirks=(Power.TAMEABLE,),
    ),
    CardType("crone", noun("Crone"), "cauldron", Kind.SPIRIT, craft=3, quirks=(Power.TOADS,)),
    CardType(
        "crypt-keeper",
        noun("Crypt Keeper"),
        "coffin",
        Kind.SPIRIT,
        craft=5,
        kill=may(say("The crypt is unguarded"), say("Search it"), Plain(Deed.ROB_CRYPT)),
    ),
    CardType(
        "haunt",
        noun("Haunt"),
        "haunting",
        Kind.SPIRIT,
        Traits((Power.WEAK_ATTACK,), at={Site.GRAVEYARD: GONE, Site.CHAPEL: GONE}),
        craft=2,
        quirks=(Power.HAUNTS,),
        forced=True,
    ),
    CardType("lesser-demon", noun("Lesser Demon"), "imp-laugh", Kind.SPIRIT, craft=7),
    CardType("mummy", noun("Mummy"), "mummy-head", Kind.SPIRIT, craft=4, quirks=(Power.CURSES,)),
    CardType(
        "storm-caller",
        noun("Storm Caller"),
        "lightning-branches",
        Kind.SPIRIT,
        craft=4,
        quirks=(Power.CALLS_STORM,),
    ),
    CardType(
        "succubus",
        noun("Succubus"),
        "female-vampire",
        Kind.SPIRIT,
        craft=4,
        defeat=both(Gain(Asset.CRAFT, -1), Plain(Deed.FEED)),
    ),
)

REAPER_ENEMIES = (
    *(replace(enemy, our_stat=True) for enemy in _OUR_STATS),
    CardType("gargoyle", noun("Gargoyle"), "gargoyle", Kind.MONSTER, strength=5),
    CardType("banshee", noun("Banshee"), "screaming", Kind.SPIRIT, craft=3),
    CardType(
        "nightmare",
        noun("Nightmare"),
        "evil-eyes",
        Kind.SPIRIT,
        quirks=(Power.MIRRORS,),
        kill=CRAFT,
    ),
    CardType("wight", noun("Wight"), "crowned-skull", Kind.SPIRIT, craft=4),
)
