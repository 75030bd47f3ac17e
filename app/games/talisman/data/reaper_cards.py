"""The Reaper's 90 Adventure cards. Their types and encounter numbers are our reading."""

from dataclasses import replace

from app.games.talisman.data import board
from app.games.talisman.data.base_cards import OBJECTS, event
from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.effects import (
    CRAFT,
    FATE,
    GOLD,
    GONE,
    MISS,
    NOTHING,
    REFILL,
    SPELL,
    TALISMAN,
    WOUND,
    AtLeast,
    Combat,
    Deed,
    Each,
    Effect,
    Gain,
    HasFollowers,
    Heal,
    If,
    LoseAll,
    OfferMove,
    PlaceAt,
    Plain,
    RoomForSpell,
    Stock,
    Sweep,
    Teleport,
    both,
    may,
    table,
)
from app.games.talisman.data.terms import Alignment, Asset, Kind, Power, Reach

_WEREWOLF = both(
    Plain(Deed.LOSE_RANDOM_FOLLOWER), Combat("Werewolf", "werewolf", Asset.STRENGTH, 3)
)

EVENTS = (
    event(
        "Astral Conjunction",
        "orbital",
        Each(If(RoomForSpell(), may("The stars align", "Take a Spell", SPELL))),
    ),
    event("Closed Shop", "padlock", Sweep(Kind.PLACE)),
    event("Curfew", "ringing-bell", Sweep(Kind.STRANGER)),
    event("Earthquake", "quake-stomp", Plain(Deed.EARTHQUAKE)),
    event("Fool's Gold", "gold-nuggets", LoseAll(Asset.GOLD)),
    event("Horse Thief", "lasso", Plain(Deed.STEAL_HORSES)),
    event("Patrol", "pikeman", Plain(Deed.GO_HOME)),
    CardType(
        "Prophesy",
        "third-eye",
        Kind.EVENT,
        meet=Plain(Deed.LINGER),
        note="Meanwhile everyone draws one more card.",
    ),
    event(
        "The Boatman",
        "paddles",
        may("The Boatman", "Book a crossing", OfferMove(Reach.ACROSS), price=1),
    ),
    event("The Gathering", "dark-squad", Plain(Deed.GATHER)),
    event("Werewolf", "werewolf", If(HasFollowers(), _WEREWOLF)),
    event("Whirlwind", "whirlwind", Plain(Deed.WHIRLWIND)),
)

_OUR_STATS = (
    CardType(
        "Cerberus",
        "hound",
        Kind.MONSTER,
        strength=6,
        craft=6,
        quirks=(Power.NO_EVADE, Power.GUARDS_PORTAL),
        reveal=PlaceAt((board.PORTAL,)),
    ),
    CardType(
        "Lord of the Pit",
        "horned-skull",
        Kind.MONSTER,
        strength=8,
        craft=8,
        kill=may(
            "The pit lies open", "Descend to the Plain of Peril", Teleport(board.PLAIN_OF_PERIL)
        ),
    ),
    CardType("Cave Troll", "troll", Kind.MONSTER, strength=6, quirks=(Power.REGENERATES,)),
    CardType("Chimera", "horned-reptile", Kind.MONSTER, strength=6),
    CardType(
        "Ekor",
        "rat",
        Kind.MONSTER,
        strength=1,
        meet=If(AtLeast(Asset.STRENGTH, 3), Plain(Deed.FLEE)),
    ),
    CardType("Giant Spider", "long-legged-spider", Kind.ANIMAL, strength=4),
    CardType("Goblin Trapsmith", "goblin", Kind.MONSTER, strength=2, quirks=(Power.TRIPS,)),
    CardType("Hippogriff", "griffin-symbol", Kind.MONSTER, strength=5),
    CardType("Hydra", "hydra", Kind.MONSTER, strength=7, quirks=(Power.REGENERATES,)),
    CardType("Mammoth", "mammoth", Kind.ANIMAL, strength=6),
    CardType(
        "Miser Dragon", "spiked-dragon-head", Kind.DRAGON, strength=7, kill=Plain(Deed.GOLD_BY_DIE)
    ),
    CardType("Pack of Wolves", "direwolf", Kind.ANIMAL, strength=3, quirks=(Power.HUNTS_IN_PACK,)),
    CardType("Raging Bull", "charging-bull", Kind.ANIMAL, strength=3),
    CardType("Sabertooth Tiger", "saber-toothed-cat-head", Kind.ANIMAL, strength=4),
    CardType(
        "Stone Golem", "rock-golem", Kind.MONSTER, strength=5, quirks=(Power.MAGIC_WEAPONS_ONLY,)
    ),
    CardType("Trapper", "wolf-trap", Kind.MONSTER, strength=2, meet=Plain(Deed.TRAP)),
    CardType(
        "Black Unicorn",
        "unicorn",
        Kind.SPIRIT,
        Traits(strength=1, craft=1),
        craft=6,
        quirks=(Power.TAMEABLE,),
    ),
    CardType("Crone", "cauldron", Kind.SPIRIT, craft=3, quirks=(Power.TOADS,)),
    CardType(
        "Crypt Keeper",
        "coffin",
        Kind.SPIRIT,
        craft=5,
        kill=may("The crypt is unguarded", "Search it", Plain(Deed.ROB_CRYPT)),
    ),
    CardType(
        "Haunt",
        "haunting",
        Kind.SPIRIT,
        Traits((Power.WEAK_ATTACK,), at={"Graveyard": GONE, "Chapel": GONE}),
        craft=2,
        quirks=(Power.HAUNTS,),
        forced=True,
    ),
    CardType("Lesser Demon", "imp-laugh", Kind.SPIRIT, craft=7),
    CardType("Mummy", "mummy-head", Kind.SPIRIT, craft=4, quirks=(Power.CURSES,)),
    CardType(
        "Storm Caller", "lightning-branches", Kind.SPIRIT, craft=4, quirks=(Power.CALLS_STORM,)
    ),
    CardType(
        "Succubus",
        "female-vampire",
        Kind.SPIRIT,
        craft=4,
        defeat=both(Gain(Asset.CRAFT, -1), Plain(Deed.FEED)),
    ),
)
ENEMIES = (
    *(replace(enemy, our_stat=True) for enemy in _OUR_STATS),
    CardType("Gargoyle", "gargoyle", Kind.MONSTER, strength=5),
    CardType("Banshee", "screaming", Kind.SPIRIT, craft=3),
    CardType("Nightmare", "evil-eyes", Kind.SPIRIT, quirks=(Power.MIRRORS,), kill=CRAFT),
    CardType("Wight", "crowned-skull", Kind.SPIRIT, craft=4),
)

STRANGERS = (
    CardType(
        "Demigod",
        "enlightenment",
        Kind.STRANGER,
        meet=both(If(RoomForSpell(), Plain(Deed.DEMIGOD)), GONE),
    ),
    CardType("Dryad", "tree-face", Kind.STRANGER, meet=Plain(Deed.DRYAD)),
    CardType("Leper", "bandaged", Kind.STRANGER, meet=Plain(Deed.LEPER)),
    CardType(
        "Magician", "magick-trick", Kind.STRANGER, meet=both(Plain(Deed.TRANSMUTE_COUNTERS), GONE)
    ),
    CardType(
        "Outlaw",
        "robin-hood-hat",
        Kind.STRANGER,
        meet=both(If(AtLeast(Asset.GOLD, 1), Gain(Asset.GOLD, -1), GOLD), GONE),
    ),
    CardType("Pathfinder", "direction-signs", Kind.STRANGER, meet=OfferMove(Reach.REGION)),
)

_DISMISS = may("The Jester likes it here", "Leave him behind", GONE)
FOLLOWERS = (
    CardType("Colossus", "golem-head", Kind.FOLLOWER, Traits((Power.TRAMPLES,), battle=2)),
    CardType(
        "Familiar", "cat", Kind.FOLLOWER, Traits((Power.SECOND_SIGHT,), craft=2), cost=Asset.LIFE
    ),
    CardType("Fiend Slayer", "crossbow", Kind.FOLLOWER, Traits((Power.DRAW_MORE, Power.DESERTS))),
    CardType("Genie", "djinn", Kind.FOLLOWER, Traits((Power.GENIE,))),
    CardType(
        "Homunculus",
        "voodoo-doll",
        Kind.FOLLOWER,
        Traits(strength=1, craft=1),
        barred=Alignment.GOOD,
    ),
    CardType("Horse and Cart", "old-wagon", Kind.FOLLOWER, Traits(carry=8), copies=2),
    CardType(
        "Jester",
        "jester-hat",
        Kind.FOLLOWER,
        Traits((Power.WEAK_ATTACK, Power.PASSED_ON), at={"Castle": _DISMISS, "Tavern": _DISMISS}),
        forced=True,
    ),
    CardType("Riding Horse", "horse-head", Kind.FOLLOWER, Traits((Power.RIDE,)), copies=2),
    CardType("St. Josephine", "nun-face", Kind.FOLLOWER, use=both(Heal(), GONE), any_time=True),
    CardType(
        "Warhorse", "mounted-knight", Kind.FOLLOWER, Traits((Power.CRAFT_IN_BATTLE, Power.BOLTS))
    ),
)
HORSES = ("Mule", "Horse and Cart", "Riding Horse", "Warhorse")


def _elixir(name: str, icon: str, asset: Asset) -> CardType:
    sip = table(f"The {name}", {1: WOUND, 5: Gain(asset), 6: Gain(asset, 2)})
    return CardType(name, icon, Kind.MAGIC_OBJECT, use=both(GONE, sip))


def _buyer(place: str, gold: int) -> dict[str, Effect]:
    return {
        place: may(
            f"The {place}",
            f"Sell the Golden Statue for {gold} gold",
            both(Gain(Asset.GOLD, gold), GONE),
        )
    }


_CASKET = table("The Casket", {2: WOUND, 3: MISS, 4: Gain(Asset.GOLD, 2), 5: SPELL, 6: TALISMAN})
_REPRINTS = {"Talisman": 1, "Two Bags of Gold": 3, "Armour": 1, "Axe": 1}

NEW_OBJECTS = (
    CardType("Druid Staff", "crescent-staff", Kind.MAGIC_OBJECT, Traits((Power.FREE_ALIGNMENT,))),
    _elixir("Elixir of Destiny", "spiral-bottle", Asset.FATE),
    _elixir("Elixir of Might", "fire-bottle", Asset.STRENGTH),
    _elixir("Elixir of Wisdom", "magic-potion", Asset.CRAFT),
    CardType("Flying Carpet", "red-carpet", Kind.MAGIC_OBJECT, Traits((Power.CARPET,))),
    CardType("Hearth Rune", "fireplace", Kind.MAGIC_OBJECT, Traits((Power.HEARTH,))),
    CardType("Orb of Destiny", "dragon-orb", Kind.MAGIC_OBJECT, Traits((Power.LOADED_FATE,))),
    CardType("Psychic Crystal", "floating-crystal", Kind.MAGIC_OBJECT, Traits(psychic=1)),
    CardType("Rod of Ruin", "bird-scepter", Kind.MAGIC_OBJECT, use=both(GONE, Plain(Deed.RUIN))),
    CardType(
        "Staff of Mastery",
        "winged-scepter",
        Kind.MAGIC_OBJECT,
        Traits((Power.MASTERY,)),
        barred=Alignment.GOOD,
    ),
    CardType(
        "Bane Sword", "shard-sword", Kind.MAGIC_OBJECT, Traits((Power.SPIRITBANE,), weapon=True)
    ),
    CardType(
        "Fate Stealer",
        "sacrificial-dagger",
        Kind.MAGIC_OBJECT,
        Traits(weapon=True, battle=1),
        wound=FATE,
    ),
    CardType(
        "Skull Wand",
        "skull-staff",
        Kind.MAGIC_OBJECT,
        Traits(weapon=True, battle=1, psychic=2),
        barred=Alignment.GOOD,
    ),
    CardType(
        "Sword of Light",
        "shining-sword",
        Kind.MAGIC_OBJECT,
        Traits(weapon=True, battle=2, psychic=1),
        barred=Alignment.EVIL,
    ),
    CardType("Casket", "locked-chest", Kind.OBJECT, use=both(GONE, _CASKET), own_turn_only=True),
    CardType("Concealed Pouch", "pouch-with-beads", Kind.OBJECT, Traits((Power.POUCH,))),
    CardType(
        "Golden Statue",
        "stone-bust",
        Kind.OBJECT,
        Traits((Power.PRIZE,), at=_buyer("City", 2) | _buyer("Castle", 4)),
    ),
    CardType("Map", "treasure-map", Kind.OBJECT, Traits((Power.MAP,))),
    CardType("Shovel", "spade", Kind.OBJECT, Traits((Power.SHOVEL,))),
    *(replace(card, copies=_REPRINTS[card.name]) for card in OBJECTS if card.name in _REPRINTS),
)


def _tomb_spirit(name: str, icon: str, craft: int) -> Combat:
    return Combat(name, icon, Asset.CRAFT, craft, Kind.SPIRIT)


_TOMB = table(
    "The Tomb",
    {
        1: _tomb_spirit("Tomb Demon", "ifrit", 10),
        2: _tomb_spirit("Tomb Wight", "crowned-skull", 4),
        3: _tomb_spirit("Tomb Shade", "shadow-follower", 2),
        4: NOTHING,
        5: Gain(Asset.GOLD, 3),
        6: TALISMAN,
    },
)
_WHEEL = table(
    "The Wheel of Fate", {1: LoseAll(Asset.FATE), 3: Gain(Asset.FATE, -1), 5: FATE, 6: REFILL}
)

COURSE_PRICE = 3
"""At the Academy."""

PLACES = (
    CardType("Academy", "graduate-cap", Kind.PLACE, meet=Plain(Deed.ACADEMY)),
    CardType("Arena", "arena", Kind.PLACE, meet=Plain(Deed.ARENA)),
    CardType(
        "Carnival",
        "carousel",
        Kind.PLACE,
        meet=both(board.tavern("The Carnival", Reach.ACROSS), Plain(Deed.WANDER)),
    ),
    CardType("Idol", "totem-head", Kind.PLACE, meet=board.temple("Pray to the Idol")),
    CardType("Pool of Fortune", "holy-water", Kind.PLACE, meet=Stock(Asset.FATE)),
    CardType("Tomb", "tombstone", Kind.PLACE, meet=_TOMB),
    CardType("Wheel of Fate", "spinning-wheel", Kind.PLACE, meet=_WHEEL),
)

REAPER_CARDS = (*EVENTS, *ENEMIES, *STRANGERS, *FOLLOWERS, *NEW_OBJECTS, *PLACES)
