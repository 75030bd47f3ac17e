"""The base game's 104 Adventure cards."""

from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.effects import (
    CRAFT,
    FATE,
    GOLD,
    GONE,
    LIFE,
    MISS,
    NOTHING,
    REFILL,
    SPELL,
    STRENGTH,
    TALISMAN,
    TOAD,
    WOUND,
    Align,
    Aligned,
    AtLeast,
    Choice,
    Combat,
    Deed,
    Each,
    Effect,
    Gain,
    Has,
    Heal,
    If,
    LoseAll,
    Perks,
    PlaceAt,
    Plain,
    RoomForSpell,
    Sell,
    Shop,
    Stock,
    Table,
    Teleport,
    TeleportWithin,
    boon,
    both,
    may,
    table,
)
from app.games.talisman.data.terms import Alignment, Asset, Kind, Power, Reach

GOOD, EVIL = Aligned(Alignment.GOOD), Aligned(Alignment.EVIL)

_MARKET = both(
    Perks("Market"),
    Shop(
        (("Sword", 1), ("Helmet", 1), ("Water Bottle", 1), ("Shield", 2), ("Mule", 2), ("Raft", 3))
    ),
)
_WISH = both(boon("Make a wish", Choice("Teleport", TeleportWithin(Reach.REGION))), GONE)
_RANSOM = may(
    "The Castle", "Part with your royal Follower for 3 gold", both(Gain(Asset.GOLD, 3), GONE)
)
_ROYAL = Traits((Power.ROYAL,), at={"Castle": _RANSOM})
_BLADE = Traits(weapon=True, battle=1)


def _whisked(title: str, *spaces: str) -> Table:
    return table(title, {die: Teleport(space) for die, space in enumerate(spaces, 1)})


def event(name: str, icon: str, effect: Effect) -> CardType:
    return CardType(name, icon, Kind.EVENT, meet=effect)


EVENTS = (
    event("Angel", "angel-wings", If(GOOD, LIFE, If(EVIL, WOUND))),
    CardType(
        "Blizzard",
        "snowing",
        Kind.EVENT,
        meet=Plain(Deed.LINGER),
        note="Meanwhile everyone moves just one space a turn.",
    ),
    event("Book of Spells", "book-aura", Plain(Deed.FILL_SPELLS)),
    event("Devil", "devil-mask", If(EVIL, LIFE, If(GOOD, WOUND))),
    event("Evil Darkness", "evil-moon", Each(If(EVIL, NOTHING, MISS))),
    event("Imp", "imp", _whisked("The Imp", "O9", "O23", "O19", "O21", "M3", "M5")),
    event("Magical Vortex", "vortex", Each(LoseAll(Asset.SPELL))),
    event("Market Day", "shopping-bag", Each(_MARKET)),
    event("Mephistopheles", "diablo-skull", If(EVIL, CRAFT, Align(Alignment.EVIL))),
    event("Pestilence", "plague-doctor-profile", Each(WOUND, region_only=True)),
    event("Raiders", "cavalry", Plain(Deed.RAID)),
    event("Siren", "mermaid", Each(MISS, region_only=True)),
    event("Storm", "lightning-storm", Each(MISS, region_only=True)),
)

ENEMIES = (
    CardType("Wild Boar", "boar", Kind.ANIMAL, strength=1, copies=2),
    CardType("Wolf", "wolf-head", Kind.ANIMAL, strength=2),
    CardType("Ape", "gorilla", Kind.ANIMAL, strength=3),
    CardType("Bear", "bear-head", Kind.ANIMAL, strength=3),
    CardType("Lion", "lion", Kind.ANIMAL, strength=3),
    CardType("Serpent", "snake", Kind.ANIMAL, strength=4),
    CardType("Goblin", "goblin-head", Kind.MONSTER, strength=2, copies=2),
    CardType("Hobgoblin", "orc-head", Kind.MONSTER, strength=3, copies=2),
    CardType("Bandit", "bandit", Kind.MONSTER, strength=4, copies=2, quirks=(Power.TAKES_BRIBES,)),
    CardType("Ogre", "ogre", Kind.MONSTER, strength=5, copies=2),
    CardType("Giant", "giant", Kind.MONSTER, strength=6),
    CardType("Dragon", "dragon-head", Kind.DRAGON, strength=7, copies=3),
    CardType("Lemure", "gooey-daemon", Kind.SPIRIT, craft=1, copies=2),
    CardType("Shadow", "shadow-follower", Kind.SPIRIT, craft=2, copies=2),
    CardType("Spectre", "spectre", Kind.SPIRIT, craft=3),
    CardType(
        "Ghost",
        "ghost",
        Kind.SPIRIT,
        craft=4,
        copies=2,
        reveal=PlaceAt(("O13", "O1", "O3", "O7", "M16", "M13")),
    ),
    CardType("Wraith", "floating-ghost", Kind.SPIRIT, craft=5, copies=2),
    CardType("Demon", "ifrit", Kind.SPIRIT, craft=10),
)

STRANGERS = (
    CardType("Enchanter", "magic-hat", Kind.STRANGER, meet=If(AtLeast(Asset.CRAFT, 4), _WISH)),
    CardType("Fairy", "fairy", Kind.STRANGER, meet=If(GOOD, _WISH)),
    CardType("Phantom", "haunting", Kind.STRANGER, meet=If(EVIL, _WISH)),
    CardType("Healer", "healing", Kind.STRANGER, meet=Heal(2)),
    CardType(
        "Hermit",
        "hooded-figure",
        Kind.STRANGER,
        reveal=PlaceAt(("I8", "I1", "M5", "M11", "O9", "O23")),
        meet=both(TALISMAN, GONE),
    ),
    CardType("Mage", "wizard-staff", Kind.STRANGER, meet=If(GOOD, SPELL)),
    CardType(
        "Sorcerer",
        "magic-palm",
        Kind.STRANGER,
        meet=If(RoomForSpell(), may("The Sorcerer", "Buy a Spell", SPELL, price=1)),
    ),
    CardType(
        "Witch",
        "witch-flight",
        Kind.STRANGER,
        meet=table("The Witch", {1: TOAD, 2: WOUND, 3: STRENGTH, 4: CRAFT, 5: SPELL, 6: REFILL}),
    ),
)

FOLLOWERS = (
    CardType(
        "Hag",
        "cowled",
        Kind.FOLLOWER,
        Traits((Power.NO_FOLLOWERS,), at={"Mystic": GONE}),
        early=True,
        forced=True,
    ),
    CardType(
        "Poltergeist",
        "ghost-ally",
        Kind.FOLLOWER,
        Traits((Power.SLOW, Power.LEFT_AT_RIVER)),
        early=True,
        forced=True,
    ),
    CardType("Alchemist", "bubbling-flask", Kind.FOLLOWER, use=Sell()),
    CardType(
        "Gnome",
        "bad-gnome",
        Kind.FOLLOWER,
        Traits((Power.MINER,), skips=("Crags",), evades_in=("Hills",)),
    ),
    CardType(
        "Guide", "compass", Kind.FOLLOWER, Traits(skips=("Chasm", "Crags", "Forest")), copies=2
    ),
    CardType("Maiden", "flower-hat", Kind.FOLLOWER, Traits(craft=2)),
    CardType("Mercenary", "swordman", Kind.FOLLOWER, Traits((Power.MERCENARY,)), cost=Asset.GOLD),
    CardType("Mule", "donkey", Kind.FOLLOWER, Traits(carry=4)),
    CardType(
        "Pixie", "fairy-wings", Kind.FOLLOWER, Traits(skips=("Forest",), evades_in=("Woods",))
    ),
    CardType("Prince", "crenel-crown", Kind.FOLLOWER, _ROYAL),
    CardType("Princess", "tiara", Kind.FOLLOWER, _ROYAL),
    CardType("Unicorn", "unicorn", Kind.FOLLOWER, Traits(strength=1, craft=1)),
)

OBJECTS = (
    CardType("Amulet", "gem-pendant", Kind.MAGIC_OBJECT, Traits((Power.AMULET,))),
    CardType("Cross", "gothic-cross", Kind.MAGIC_OBJECT, Traits((Power.HOLY_WARD, Power.BANISH))),
    CardType(
        "Holy Grail",
        "holy-grail",
        Kind.MAGIC_OBJECT,
        Traits((Power.DESERT_PROOF,), craft=1),
        barred=Alignment.EVIL,
    ),
    CardType(
        "Holy Lance",
        "barbed-spear",
        Kind.MAGIC_OBJECT,
        Traits((Power.DRAGONBANE,), weapon=True, battle=1),
        barred=Alignment.EVIL,
    ),
    CardType("Magic Belt", "belt", Kind.MAGIC_OBJECT, Traits(strength=1)),
    CardType("Orb of Knowledge", "orb-wand", Kind.MAGIC_OBJECT, Traits((Power.REDRAW,))),
    CardType(
        "Potion of Strength",
        "standing-potion",
        Kind.MAGIC_OBJECT,
        use=both(Plain(Deed.POTION), GONE),
    ),
    CardType("Ring", "ring", Kind.MAGIC_OBJECT, Traits(strength=1, craft=1)),
    CardType(
        "Runesword", "rune-sword", Kind.MAGIC_OBJECT, _BLADE, barred=Alignment.GOOD, wound=LIFE
    ),
    CardType("Solomon's Crown", "jewel-crown", Kind.MAGIC_OBJECT, Traits(craft=2)),
    CardType("Talisman", "tribal-pendant", Kind.MAGIC_OBJECT, Traits((Power.TALISMAN,)), copies=2),
    CardType("Wand", "crystal-wand", Kind.MAGIC_OBJECT, Traits((Power.KEEP_SPELL,))),
    CardType("Armour", "breastplate", Kind.OBJECT, Traits(save=4)),
    CardType("Shield", "round-shield", Kind.OBJECT, Traits(save=5)),
    CardType("Helmet", "barbute", Kind.OBJECT, Traits(save=6)),
    CardType("Axe", "battle-axe", Kind.OBJECT, Traits((Power.BUILDS_RAFT,), weapon=True, battle=1)),
    CardType("Sword", "broadsword", Kind.OBJECT, _BLADE, copies=2),
    CardType("Raft", "raft", Kind.OBJECT, Traits((Power.RAFT,))),
    CardType("Water Bottle", "waterskin", Kind.OBJECT, Traits((Power.DESERT_PROOF,))),
    CardType("Bag of Gold", "swap-bag", Kind.OBJECT, gold=1, copies=8),
    CardType("Two Bags of Gold", "coins-pile", Kind.OBJECT, gold=2, copies=3),
)

_CAVE = table(
    "The Cave",
    {
        1: Combat("Cave Dragon", "dragon-head", Asset.STRENGTH, 7, Kind.DRAGON),
        2: Combat("Cave Goblin", "goblin-head", Asset.STRENGTH, 2),
        3: MISS,
        5: Gain(Asset.GOLD, 2),
        6: Gain(Asset.GOLD, 3),
    },
    luck="Cave",
)
_SHRINE = table(
    "Pray at the Shrine",
    {1: NOTHING, 2: FATE, 3: GOLD, 4: SPELL, 5: LIFE, 6: TeleportWithin(Reach.REGION)},
    luck="pray",
)
_GATE = may(
    "The Magic Portal",
    "Step through",
    _whisked("The Magic Portal", "O9", "O1", "O13", "M9", "M13", "I1"),
)

PLACES = (
    CardType("Cave", "cave-entrance", Kind.PLACE, meet=_CAVE),
    CardType("Fountain of Wisdom", "water-fountain", Kind.PLACE, meet=Stock(Asset.CRAFT)),
    CardType("Magic Stream", "river", Kind.PLACE, meet=Stock(Asset.STRENGTH)),
    CardType("Pool of Life", "heart-drop", Kind.PLACE, meet=Stock(Asset.LIFE)),
    CardType("Magic Portal", "magic-portal", Kind.PLACE, meet=_GATE),
    CardType("Market", "shop", Kind.PLACE, meet=_MARKET),
    CardType("Marsh", "swamp", Kind.PLACE, meet=If(AtLeast(Asset.STRENGTH, 5), NOTHING, MISS)),
    CardType(
        "Maze",
        "maze",
        Kind.PLACE,
        meet=If(Has(Power.PATHFINDER), NOTHING, If(AtLeast(Asset.CRAFT, 5), NOTHING, MISS)),
    ),
    CardType("Shrine", "star-altar", Kind.PLACE, meet=_SHRINE),
)

BASE_CARDS = (*EVENTS, *ENEMIES, *STRANGERS, *FOLLOWERS, *OBJECTS, *PLACES)
