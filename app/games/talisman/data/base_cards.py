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
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Alignment, Asset, Kind, Luck, Power, Reach
from app.text.messages import Message, noun, say

GOOD, EVIL = Aligned(Alignment.GOOD), Aligned(Alignment.EVIL)

_MARKET = both(
    Perks(Site.MARKET),
    Shop(
        (("sword", 1), ("helmet", 1), ("water-bottle", 1), ("shield", 2), ("mule", 2), ("raft", 3))
    ),
)
_WISH = both(boon(say("Make a wish"), Choice(say("Teleport"), TeleportWithin(Reach.REGION))), GONE)
_RANSOM = may(
    say("The Castle"),
    say("Part with your royal Follower for 3 gold"),
    both(Gain(Asset.GOLD, 3), GONE),
)
_ROYAL = Traits((Power.ROYAL,), at={Site.CASTLE: _RANSOM})
_BLADE = Traits(weapon=True, battle=1)


def _whisked(title: Message, *spaces: str) -> Table:
    return table(title, {die: Teleport(space) for die, space in enumerate(spaces, 1)})


def event(card_id: str, name: Message, icon: str, effect: Effect) -> CardType:
    return CardType(card_id, name, icon, Kind.EVENT, meet=effect)


EVENTS = (
    event("angel", noun("Angel"), "angel-wings", If(GOOD, LIFE, If(EVIL, WOUND))),
    CardType(
        "blizzard",
        noun("Blizzard"),
        "snowing",
        Kind.EVENT,
        meet=Plain(Deed.LINGER),
        note=say("Meanwhile everyone moves just one space a turn."),
    ),
    event("book-of-spells", noun("Book of Spells"), "book-aura", Plain(Deed.FILL_SPELLS)),
    event("devil", noun("Devil"), "devil-mask", If(EVIL, LIFE, If(GOOD, WOUND))),
    event("evil-darkness", noun("Evil Darkness"), "evil-moon", Each(If(EVIL, NOTHING, MISS))),
    event(
        "imp", noun("Imp"), "imp", _whisked(say("The Imp"), "O9", "O23", "O19", "O21", "M3", "M5")
    ),
    event("magical-vortex", noun("Magical Vortex"), "vortex", Each(LoseAll(Asset.SPELL))),
    CardType(
        "market-day",
        noun("Market Day"),
        "shopping-bag",
        Kind.EVENT,
        meet=Each(_MARKET),
        proper=True,
    ),
    CardType(
        "mephistopheles",
        noun("Mephistopheles"),
        "diablo-skull",
        Kind.EVENT,
        meet=If(EVIL, CRAFT, Align(Alignment.EVIL)),
        proper=True,
    ),
    event("pestilence", noun("Pestilence"), "plague-doctor-profile", Each(WOUND, region_only=True)),
    event("raiders", noun("Raiders"), "cavalry", Plain(Deed.RAID)),
    event("siren", noun("Siren"), "mermaid", Each(MISS, region_only=True)),
    event("storm", noun("Storm"), "lightning-storm", Each(MISS, region_only=True)),
)

ENEMIES = (
    CardType("wild-boar", noun("Wild Boar"), "boar", Kind.ANIMAL, strength=1, copies=2),
    CardType("wolf", noun("Wolf"), "wolf-head", Kind.ANIMAL, strength=2),
    CardType("ape", noun("Ape"), "gorilla", Kind.ANIMAL, strength=3),
    CardType("bear", noun("Bear"), "bear-head", Kind.ANIMAL, strength=3),
    CardType("lion", noun("Lion"), "lion", Kind.ANIMAL, strength=3),
    CardType("serpent", noun("Serpent"), "snake", Kind.ANIMAL, strength=4),
    CardType("goblin", noun("Goblin"), "goblin-head", Kind.MONSTER, strength=2, copies=2),
    CardType("hobgoblin", noun("Hobgoblin"), "orc-head", Kind.MONSTER, strength=3, copies=2),
    CardType(
        "bandit",
        noun("Bandit"),
        "bandit",
        Kind.MONSTER,
        strength=4,
        copies=2,
        quirks=(Power.TAKES_BRIBES,),
    ),
    CardType("ogre", noun("Ogre"), "ogre", Kind.MONSTER, strength=5, copies=2),
    CardType("giant", noun("Giant"), "giant", Kind.MONSTER, strength=6),
    CardType("dragon", noun("Dragon"), "dragon-head", Kind.DRAGON, strength=7, copies=3),
    CardType("lemure", noun("Lemure"), "gooey-daemon", Kind.SPIRIT, craft=1, copies=2),
    CardType("shadow", noun("Shadow"), "shadow-follower", Kind.SPIRIT, craft=2, copies=2),
    CardType("spectre", noun("Spectre"), "spectre", Kind.SPIRIT, craft=3),
    CardType(
        "ghost",
        noun("Ghost"),
        "ghost",
        Kind.SPIRIT,
        craft=4,
        copies=2,
        reveal=PlaceAt(("O13", "O1", "O3", "O7", "M16", "M13")),
    ),
    CardType("wraith", noun("Wraith"), "floating-ghost", Kind.SPIRIT, craft=5, copies=2),
    CardType("demon", noun("Demon"), "ifrit", Kind.SPIRIT, craft=10),
)

STRANGERS = (
    CardType(
        "enchanter",
        noun("Enchanter"),
        "magic-hat",
        Kind.STRANGER,
        meet=If(AtLeast(Asset.CRAFT, 4), _WISH),
    ),
    CardType("fairy", noun("Fairy"), "fairy", Kind.STRANGER, meet=If(GOOD, _WISH)),
    CardType("phantom", noun("Phantom"), "haunting", Kind.STRANGER, meet=If(EVIL, _WISH)),
    CardType("healer", noun("Healer"), "healing", Kind.STRANGER, meet=Heal(2)),
    CardType(
        "hermit",
        noun("Hermit"),
        "hooded-figure",
        Kind.STRANGER,
        reveal=PlaceAt(("I8", "I1", "M5", "M11", "O9", "O23")),
        meet=both(TALISMAN, GONE),
    ),
    CardType("mage", noun("Mage"), "wizard-staff", Kind.STRANGER, meet=If(GOOD, SPELL)),
    CardType(
        "sorcerer",
        noun("Sorcerer"),
        "magic-palm",
        Kind.STRANGER,
        meet=If(
            RoomForSpell(),
            may(say("The Sorcerer"), say("Buy a Spell"), SPELL, price=1, names_card=True),
        ),
    ),
    CardType(
        "witch",
        noun("Witch"),
        "witch-flight",
        Kind.STRANGER,
        meet=table(
            say("The Witch"), {1: TOAD, 2: WOUND, 3: STRENGTH, 4: CRAFT, 5: SPELL, 6: REFILL}
        ),
    ),
)

FOLLOWERS = (
    CardType(
        "hag",
        noun("Hag"),
        "cowled",
        Kind.FOLLOWER,
        Traits((Power.NO_FOLLOWERS,), at={Site.MYSTIC: GONE}),
        early=True,
        forced=True,
    ),
    CardType(
        "poltergeist",
        noun("Poltergeist"),
        "ghost-ally",
        Kind.FOLLOWER,
        Traits((Power.SLOW, Power.LEFT_AT_RIVER)),
        early=True,
        forced=True,
    ),
    CardType("alchemist", noun("Alchemist"), "bubbling-flask", Kind.FOLLOWER, use=Sell()),
    CardType(
        "gnome",
        noun("Gnome"),
        "bad-gnome",
        Kind.FOLLOWER,
        Traits((Power.MINER,), skips=(Site.CRAGS,), evades_in=(Site.HILLS,)),
    ),
    CardType(
        "guide",
        noun("Guide"),
        "compass",
        Kind.FOLLOWER,
        Traits(skips=(Site.CHASM, Site.CRAGS, Site.FOREST)),
        copies=2,
    ),
    CardType("maiden", noun("Maiden"), "flower-hat", Kind.FOLLOWER, Traits(craft=2)),
    CardType(
        "mercenary",
        noun("Mercenary"),
        "swordman",
        Kind.FOLLOWER,
        Traits((Power.MERCENARY,)),
        cost=Asset.GOLD,
    ),
    CardType("mule", noun("Mule"), "donkey", Kind.FOLLOWER, Traits(carry=4)),
    CardType(
        "pixie",
        noun("Pixie"),
        "fairy-wings",
        Kind.FOLLOWER,
        Traits(skips=(Site.FOREST,), evades_in=(Site.WOODS,)),
    ),
    CardType("prince", noun("Prince"), "crenel-crown", Kind.FOLLOWER, _ROYAL),
    CardType("princess", noun("Princess"), "tiara", Kind.FOLLOWER, _ROYAL),
    CardType("unicorn", noun("Unicorn"), "unicorn", Kind.FOLLOWER, Traits(strength=1, craft=1)),
)

OBJECTS = (
    CardType("amulet", noun("Amulet"), "gem-pendant", Kind.MAGIC_OBJECT, Traits((Power.AMULET,))),
    CardType(
        "cross",
        noun("Cross"),
        "gothic-cross",
        Kind.MAGIC_OBJECT,
        Traits((Power.HOLY_WARD, Power.BANISH)),
    ),
    CardType(
        "holy-grail",
        noun("Holy Grail"),
        "holy-grail",
        Kind.MAGIC_OBJECT,
        Traits((Power.DESERT_PROOF,), craft=1),
        barred=Alignment.EVIL,
    ),
    CardType(
        "holy-lance",
        noun("Holy Lance"),
        "barbed-spear",
        Kind.MAGIC_OBJECT,
        Traits((Power.DRAGONBANE,), weapon=True, battle=1),
        barred=Alignment.EVIL,
    ),
    CardType("magic-belt", noun("Magic Belt"), "belt", Kind.MAGIC_OBJECT, Traits(strength=1)),
    CardType(
        "orb-of-knowledge",
        noun("Orb of Knowledge"),
        "orb-wand",
        Kind.MAGIC_OBJECT,
        Traits((Power.REDRAW,)),
    ),
    CardType(
        "potion-of-strength",
        noun("Potion of Strength"),
        "standing-potion",
        Kind.MAGIC_OBJECT,
        use=both(Plain(Deed.POTION), GONE),
    ),
    CardType("ring", noun("Ring"), "ring", Kind.MAGIC_OBJECT, Traits(strength=1, craft=1)),
    CardType(
        "runesword",
        noun("Runesword"),
        "rune-sword",
        Kind.MAGIC_OBJECT,
        _BLADE,
        barred=Alignment.GOOD,
        wound=LIFE,
    ),
    CardType(
        "solomons-crown",
        noun("Solomon's Crown"),
        "jewel-crown",
        Kind.MAGIC_OBJECT,
        Traits(craft=2),
        proper=True,
    ),
    CardType(
        "talisman",
        noun("Talisman"),
        "tribal-pendant",
        Kind.MAGIC_OBJECT,
        Traits((Power.TALISMAN,)),
        copies=2,
    ),
    CardType("wand", noun("Wand"), "crystal-wand", Kind.MAGIC_OBJECT, Traits((Power.KEEP_SPELL,))),
    CardType("armour", noun("Armour"), "breastplate", Kind.OBJECT, Traits(save=4)),
    CardType("shield", noun("Shield"), "round-shield", Kind.OBJECT, Traits(save=5)),
    CardType("helmet", noun("Helmet"), "barbute", Kind.OBJECT, Traits(save=6)),
    CardType(
        "axe",
        noun("Axe"),
        "battle-axe",
        Kind.OBJECT,
        Traits((Power.BUILDS_RAFT,), weapon=True, battle=1),
    ),
    CardType("sword", noun("Sword"), "broadsword", Kind.OBJECT, _BLADE, copies=2),
    CardType("raft", noun("Raft"), "raft", Kind.OBJECT, Traits((Power.RAFT,))),
    CardType(
        "water-bottle",
        noun("Water Bottle"),
        "waterskin",
        Kind.OBJECT,
        Traits((Power.DESERT_PROOF,)),
    ),
    CardType("bag-of-gold", noun("Bag of Gold"), "swap-bag", Kind.OBJECT, gold=1, copies=8),
    CardType(
        "two-bags-of-gold", noun("Two Bags of Gold"), "coins-pile", Kind.OBJECT, gold=2, copies=3
    ),
)

_CAVE = table(
    say("The Cave"),
    {
        1: Combat("cave-dragon", "dragon-head", Asset.STRENGTH, 7, Kind.DRAGON),
        2: Combat("cave-goblin", "goblin-head", Asset.STRENGTH, 2),
        3: MISS,
        5: Gain(Asset.GOLD, 2),
        6: Gain(Asset.GOLD, 3),
    },
    luck=Luck.CAVE,
)
_SHRINE = table(
    say("Pray at the Shrine"),
    {1: NOTHING, 2: FATE, 3: GOLD, 4: SPELL, 5: LIFE, 6: TeleportWithin(Reach.REGION)},
    luck=Luck.PRAYER,
)
_GATE = may(
    say("The Magic Portal"),
    say("Step through"),
    _whisked(say("The Magic Portal"), "O9", "O1", "O13", "M9", "M13", "I1"),
    names_card=True,
)

PLACES = (
    CardType("cave", noun("Cave"), "cave-entrance", Kind.PLACE, meet=_CAVE),
    CardType(
        "fountain-of-wisdom",
        noun("Fountain of Wisdom"),
        "water-fountain",
        Kind.PLACE,
        meet=Stock(Asset.CRAFT),
    ),
    CardType("magic-stream", noun("Magic Stream"), "river", Kind.PLACE, meet=Stock(Asset.STRENGTH)),
    CardType(
        "pool-of-life", noun("Pool of Life"), "heart-drop", Kind.PLACE, meet=Stock(Asset.LIFE)
    ),
    CardType("magic-portal", noun("Magic Portal"), "magic-portal", Kind.PLACE, meet=_GATE),
    CardType("market", noun("Market"), "shop", Kind.PLACE, meet=_MARKET),
    CardType(
        "marsh",
        noun("Marsh"),
        "swamp",
        Kind.PLACE,
        meet=If(AtLeast(Asset.STRENGTH, 5), NOTHING, MISS),
    ),
    CardType(
        "maze",
        noun("Maze"),
        "maze",
        Kind.PLACE,
        meet=If(Has(Power.PATHFINDER), NOTHING, If(AtLeast(Asset.CRAFT, 5), NOTHING, MISS)),
    ),
    CardType("shrine", noun("Shrine"), "star-altar", Kind.PLACE, meet=_SHRINE),
)

BASE_CARDS = (*EVENTS, *ENEMIES, *STRANGERS, *FOLLOWERS, *OBJECTS, *PLACES)
