"""The Reaper's 90 Adventure cards. Their types and encounter numbers are our reading."""

from dataclasses import replace

from app.games.talisman.data import board
from app.games.talisman.data.base_cards import OBJECTS, event
from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.effects import (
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
    Plain,
    RoomForSpell,
    Stock,
    Sweep,
    both,
    may,
    table,
)
from app.games.talisman.data.reaper_enemies import REAPER_ENEMIES
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Alignment, Asset, Kind, Power, Reach
from app.text.messages import Message, noun, say

_WEREWOLF = both(
    Plain(Deed.LOSE_RANDOM_FOLLOWER), Combat("werewolf", "werewolf", Asset.STRENGTH, 3)
)

EVENTS = (
    event(
        "astral-conjunction",
        noun("Astral Conjunction"),
        "orbital",
        Each(If(RoomForSpell(), may(say("The stars align"), say("Take a Spell"), SPELL))),
    ),
    event("closed-shop", noun("Closed Shop"), "padlock", Sweep(Kind.PLACE)),
    event("curfew", noun("Curfew"), "ringing-bell", Sweep(Kind.STRANGER)),
    event("earthquake", noun("Earthquake"), "quake-stomp", Plain(Deed.EARTHQUAKE)),
    event("fools-gold", noun("Fool's Gold"), "gold-nuggets", LoseAll(Asset.GOLD)),
    event("horse-thief", noun("Horse Thief"), "lasso", Plain(Deed.STEAL_HORSES)),
    event("patrol", noun("Patrol"), "pikeman", Plain(Deed.GO_HOME)),
    CardType(
        "prophesy",
        noun("Prophesy"),
        "third-eye",
        Kind.EVENT,
        meet=Plain(Deed.LINGER),
        note=say("Meanwhile everyone draws one more card."),
    ),
    CardType(
        "the-boatman",
        noun("The Boatman"),
        "paddles",
        Kind.EVENT,
        meet=may(
            say("The Boatman"),
            say("Book a crossing"),
            OfferMove(Reach.ACROSS),
            price=1,
            names_card=True,
        ),
        bare_name=noun("Boatman"),
    ),
    CardType(
        "the-gathering",
        noun("The Gathering"),
        "dark-squad",
        Kind.EVENT,
        meet=Plain(Deed.GATHER),
        bare_name=noun("Gathering"),
    ),
    event("werewolf", noun("Werewolf"), "werewolf", If(HasFollowers(), _WEREWOLF)),
    event("whirlwind", noun("Whirlwind"), "whirlwind", Plain(Deed.WHIRLWIND)),
)


STRANGERS = (
    CardType(
        "demigod",
        noun("Demigod"),
        "enlightenment",
        Kind.STRANGER,
        meet=both(If(RoomForSpell(), Plain(Deed.DEMIGOD)), GONE),
    ),
    CardType("dryad", noun("Dryad"), "tree-face", Kind.STRANGER, meet=Plain(Deed.DRYAD)),
    CardType("leper", noun("Leper"), "bandaged", Kind.STRANGER, meet=Plain(Deed.LEPER)),
    CardType(
        "magician",
        noun("Magician"),
        "magick-trick",
        Kind.STRANGER,
        meet=both(Plain(Deed.TRANSMUTE_COUNTERS), GONE),
    ),
    CardType(
        "outlaw",
        noun("Outlaw"),
        "robin-hood-hat",
        Kind.STRANGER,
        meet=both(If(AtLeast(Asset.GOLD, 1), Gain(Asset.GOLD, -1), GOLD), GONE),
    ),
    CardType(
        "pathfinder",
        noun("Pathfinder"),
        "direction-signs",
        Kind.STRANGER,
        meet=OfferMove(Reach.REGION),
    ),
)

_DISMISS = may(say("The Jester likes it here"), say("Leave him behind"), GONE, names_card=True)
FOLLOWERS = (
    CardType(
        "colossus",
        noun("Colossus"),
        "golem-head",
        Kind.FOLLOWER,
        Traits((Power.TRAMPLES,), battle=2),
    ),
    CardType(
        "familiar",
        noun("Familiar"),
        "cat",
        Kind.FOLLOWER,
        Traits((Power.SECOND_SIGHT,), craft=2),
        cost=Asset.LIFE,
    ),
    CardType(
        "fiend-slayer",
        noun("Fiend Slayer"),
        "crossbow",
        Kind.FOLLOWER,
        Traits((Power.DRAW_MORE, Power.DESERTS)),
    ),
    CardType("genie", noun("Genie"), "djinn", Kind.FOLLOWER, Traits((Power.GENIE,))),
    CardType(
        "homunculus",
        noun("Homunculus"),
        "voodoo-doll",
        Kind.FOLLOWER,
        Traits(strength=1, craft=1),
        barred=Alignment.GOOD,
    ),
    CardType(
        "horse-and-cart",
        noun("Horse and Cart"),
        "old-wagon",
        Kind.FOLLOWER,
        Traits(carry=8),
        copies=2,
    ),
    CardType(
        "jester",
        noun("Jester"),
        "jester-hat",
        Kind.FOLLOWER,
        Traits(
            (Power.WEAK_ATTACK, Power.PASSED_ON), at={Site.CASTLE: _DISMISS, Site.TAVERN: _DISMISS}
        ),
        forced=True,
    ),
    CardType(
        "riding-horse",
        noun("Riding Horse"),
        "horse-head",
        Kind.FOLLOWER,
        Traits((Power.RIDE,)),
        copies=2,
    ),
    CardType(
        "st-josephine",
        noun("St. Josephine"),
        "nun-face",
        Kind.FOLLOWER,
        use=both(Heal(), GONE),
        any_time=True,
        proper=True,
    ),
    CardType(
        "warhorse",
        noun("Warhorse"),
        "mounted-knight",
        Kind.FOLLOWER,
        Traits((Power.CRAFT_IN_BATTLE, Power.BOLTS)),
    ),
)
HORSES = ("mule", "horse-and-cart", "riding-horse", "warhorse")


def _elixir(card_id: str, name: Message, icon: str, asset: Asset) -> CardType:
    sip = table(say("The {card}", card=name), {1: WOUND, 5: Gain(asset), 6: Gain(asset, 2)})
    return CardType(card_id, name, icon, Kind.MAGIC_OBJECT, use=both(GONE, sip))


def _buyer(site: Site, gold: int) -> dict[Site, Effect]:
    label = say("Sell the Golden Statue for {price}", price=Asset.GOLD.counted(gold))
    return {site: may(site.heading, label, both(Gain(Asset.GOLD, gold), GONE))}


_CASKET = table(
    say("The Casket"), {2: WOUND, 3: MISS, 4: Gain(Asset.GOLD, 2), 5: SPELL, 6: TALISMAN}
)
_REPRINTS = {"talisman": 1, "two-bags-of-gold": 3, "armour": 1, "axe": 1}

NEW_OBJECTS = (
    CardType(
        "druid-staff",
        noun("Druid Staff"),
        "crescent-staff",
        Kind.MAGIC_OBJECT,
        Traits((Power.FREE_ALIGNMENT,)),
    ),
    _elixir("elixir-of-destiny", noun("Elixir of Destiny"), "spiral-bottle", Asset.FATE),
    _elixir("elixir-of-might", noun("Elixir of Might"), "fire-bottle", Asset.STRENGTH),
    _elixir("elixir-of-wisdom", noun("Elixir of Wisdom"), "magic-potion", Asset.CRAFT),
    CardType(
        "flying-carpet",
        noun("Flying Carpet"),
        "red-carpet",
        Kind.MAGIC_OBJECT,
        Traits((Power.CARPET,)),
    ),
    CardType(
        "hearth-rune", noun("Hearth Rune"), "fireplace", Kind.MAGIC_OBJECT, Traits((Power.HEARTH,))
    ),
    CardType(
        "orb-of-destiny",
        noun("Orb of Destiny"),
        "dragon-orb",
        Kind.MAGIC_OBJECT,
        Traits((Power.LOADED_FATE,)),
    ),
    CardType(
        "psychic-crystal",
        noun("Psychic Crystal"),
        "floating-crystal",
        Kind.MAGIC_OBJECT,
        Traits(psychic=1),
    ),
    CardType(
        "rod-of-ruin",
        noun("Rod of Ruin"),
        "bird-scepter",
        Kind.MAGIC_OBJECT,
        use=both(GONE, Plain(Deed.RUIN)),
    ),
    CardType(
        "staff-of-mastery",
        noun("Staff of Mastery"),
        "winged-scepter",
        Kind.MAGIC_OBJECT,
        Traits((Power.MASTERY,)),
        barred=Alignment.GOOD,
    ),
    CardType(
        "bane-sword",
        noun("Bane Sword"),
        "shard-sword",
        Kind.MAGIC_OBJECT,
        Traits((Power.SPIRITBANE,), weapon=True),
    ),
    CardType(
        "fate-stealer",
        noun("Fate Stealer"),
        "sacrificial-dagger",
        Kind.MAGIC_OBJECT,
        Traits(weapon=True, battle=1),
        wound=FATE,
    ),
    CardType(
        "skull-wand",
        noun("Skull Wand"),
        "skull-staff",
        Kind.MAGIC_OBJECT,
        Traits(weapon=True, battle=1, psychic=2),
        barred=Alignment.GOOD,
    ),
    CardType(
        "sword-of-light",
        noun("Sword of Light"),
        "shining-sword",
        Kind.MAGIC_OBJECT,
        Traits(weapon=True, battle=2, psychic=1),
        barred=Alignment.EVIL,
    ),
    CardType(
        "casket",
        noun("Casket"),
        "locked-chest",
        Kind.OBJECT,
        use=both(GONE, _CASKET),
        own_turn_only=True,
    ),
    CardType(
        "concealed-pouch",
        noun("Concealed Pouch"),
        "pouch-with-beads",
        Kind.OBJECT,
        Traits((Power.POUCH,)),
    ),
    CardType(
        "golden-statue",
        noun("Golden Statue"),
        "stone-bust",
        Kind.OBJECT,
        Traits((Power.PRIZE,), at=_buyer(Site.CITY, 2) | _buyer(Site.CASTLE, 4)),
    ),
    CardType("map", noun("Map"), "treasure-map", Kind.OBJECT, Traits((Power.MAP,))),
    CardType("shovel", noun("Shovel"), "spade", Kind.OBJECT, Traits((Power.SHOVEL,))),
    *(replace(card, copies=_REPRINTS[card.id]) for card in OBJECTS if card.id in _REPRINTS),
)


def _tomb_spirit(creature: str, icon: str, craft: int) -> Combat:
    return Combat(creature, icon, Asset.CRAFT, craft, Kind.SPIRIT)


_TOMB = table(
    say("The Tomb"),
    {
        1: _tomb_spirit("tomb-demon", "ifrit", 10),
        2: _tomb_spirit("tomb-wight", "crowned-skull", 4),
        3: _tomb_spirit("tomb-shade", "shadow-follower", 2),
        4: NOTHING,
        5: Gain(Asset.GOLD, 3),
        6: TALISMAN,
    },
)
_WHEEL = table(
    say("The Wheel of Fate"), {1: LoseAll(Asset.FATE), 3: Gain(Asset.FATE, -1), 5: FATE, 6: REFILL}
)

COURSE_PRICE = 3
"""At the Academy."""

PLACES = (
    CardType("academy", noun("Academy"), "graduate-cap", Kind.PLACE, meet=Plain(Deed.ACADEMY)),
    CardType("arena", noun("Arena"), "arena", Kind.PLACE, meet=Plain(Deed.ARENA)),
    CardType(
        "carnival",
        noun("Carnival"),
        "carousel",
        Kind.PLACE,
        meet=both(board.tavern(say("The Carnival"), Reach.ACROSS), Plain(Deed.WANDER)),
    ),
    CardType(
        "idol", noun("Idol"), "totem-head", Kind.PLACE, meet=board.temple(say("Pray to the Idol"))
    ),
    CardType(
        "pool-of-fortune", noun("Pool of Fortune"), "holy-water", Kind.PLACE, meet=Stock(Asset.FATE)
    ),
    CardType("tomb", noun("Tomb"), "tombstone", Kind.PLACE, meet=_TOMB),
    CardType("wheel-of-fate", noun("Wheel of Fate"), "spinning-wheel", Kind.PLACE, meet=_WHEEL),
)

REAPER_CARDS = (*EVENTS, *REAPER_ENEMIES, *STRANGERS, *FOLLOWERS, *NEW_OBJECTS, *PLACES)
