"""The words that cards and rules are written in."""

from enum import StrEnum
from functools import cache, cached_property

from app.text.messages import Message, Term, noun, plural, say


class Asset(StrEnum):
    STRENGTH = "strength"
    CRAFT = "craft"
    LIFE = "life"
    FATE = "fate"
    GOLD = "gold"
    SPELL = "spell"

    @property
    def label(self) -> Message:
        return _ASSET_NAMES[self]

    @cache
    def counted(self, amount: int) -> Message:
        return {
            Asset.STRENGTH: plural("{n} Strength", "{n} Strength", amount),
            Asset.CRAFT: plural("{n} Craft", "{n} Craft", amount),
            Asset.LIFE: plural("{n} life", "{n} lives", amount),
            Asset.FATE: plural("{n} fate", "{n} fate", amount),
            Asset.GOLD: plural("{n} gold", "{n} gold", amount),
            Asset.SPELL: plural("{n} Spell", "{n} Spells", amount),
        }[self]

    def valued(self, value: int) -> Message:
        """As on a card: "Strength 3"."""
        return say("{asset} {value}", asset=self.label, value=value)

    @cache
    def term(self, amount: int | None = None) -> Term:
        name = self.label if amount is None else self.counted(amount)
        return Term(name, ASSET_ICONS[self], self.value)


_ASSET_NAMES = {
    Asset.STRENGTH: noun("Strength"),
    Asset.CRAFT: noun("Craft"),
    Asset.LIFE: noun("life"),
    Asset.FATE: noun("fate"),
    Asset.GOLD: noun("gold"),
    Asset.SPELL: noun("Spell"),
}


ASSET_ICONS = {
    Asset.STRENGTH: "biceps",
    Asset.CRAFT: "magic-swirl",
    Asset.LIFE: "hearts",
    Asset.FATE: "clover",
    Asset.GOLD: "two-coins",
    Asset.SPELL: "spell-book",
}
STATS = (Asset.STRENGTH, Asset.CRAFT)


class Alignment(StrEnum):
    GOOD = "good"
    NEUTRAL = "neutral"
    EVIL = "evil"

    @property
    def label(self) -> Message:
        return _ALIGNMENT_NAMES[self]


_ALIGNMENT_NAMES = {
    Alignment.GOOD: noun("good"),
    Alignment.NEUTRAL: noun("neutral"),
    Alignment.EVIL: noun("evil"),
}


class Kind(StrEnum):
    EVENT = "event"
    ANIMAL = "animal"
    MONSTER = "monster"
    DRAGON = "dragon"
    SPIRIT = "spirit"
    STRANGER = "stranger"
    FOLLOWER = "follower"
    OBJECT = "object"
    MAGIC_OBJECT = "magic-object"
    PLACE = "place"

    @cached_property
    def is_enemy(self) -> bool:
        return self in (Kind.ANIMAL, Kind.MONSTER, Kind.DRAGON, Kind.SPIRIT)

    @cached_property
    def is_object(self) -> bool:
        return self in (Kind.OBJECT, Kind.MAGIC_OBJECT)

    @cached_property
    def tone(self) -> str:
        if self is Kind.MAGIC_OBJECT:
            return "magic"
        return "enemy" if self.is_enemy and self is not Kind.SPIRIT else self.value

    @property
    def label(self) -> Message:
        return _KIND_NAMES[self]


_KIND_NAMES = {
    Kind.EVENT: noun("Event"),
    Kind.ANIMAL: noun("Animal"),
    Kind.MONSTER: noun("Monster"),
    Kind.DRAGON: noun("Dragon"),
    Kind.SPIRIT: noun("Spirit"),
    Kind.STRANGER: noun("Stranger"),
    Kind.FOLLOWER: noun("Follower"),
    Kind.OBJECT: noun("Object"),
    Kind.MAGIC_OBJECT: noun("Magic Object"),
    Kind.PLACE: noun("Place"),
}


class Region(StrEnum):
    OUTER = "outer"
    MIDDLE = "middle"
    INNER = "inner"

    @property
    def label(self) -> Message:
        return _REGION_NAMES[self]


_REGION_NAMES = {
    Region.OUTER: noun("Outer Region"),
    Region.MIDDLE: noun("Middle Region"),
    Region.INNER: noun("Inner Region"),
}


class Luck(StrEnum):
    """The rolls that some characters may add to."""

    PRAYER = "pray"
    CAVE = "cave"


class Reach(StrEnum):
    """Where a teleport, or the offer of one, may lead."""

    REGION = "region"
    OUTER = "outer"
    FERRY = "ferry"
    ACROSS = "across"
    WOODS = "woods"


class Power(StrEnum):
    """A standing rule of a character, a held card or an Enemy. `glossary.py` has its words."""

    SLOW = "slow"
    DRAW_MORE = "draw-more"
    REDRAW = "redraw"
    KEEP_SPELL = "keep-spell"
    BANISH = "banish"
    PSYCHIC_ATTACK = "psychic-attack"
    FIXED_ALIGNMENT = "fixed-alignment"
    FREE_ALIGNMENT = "free-alignment"
    NO_WEAPON = "no-weapon"
    NO_ARMOUR = "no-armour"
    WEAK_ATTACK = "weak-attack"
    MINER = "miner"
    PATHFINDER = "pathfinder"
    DESERT_PROOF = "desert-proof"
    HOLY_WARD = "holy-ward"
    AMULET = "amulet"
    TALISMAN = "talisman"
    ROYAL = "royal"
    NO_FOLLOWERS = "no-followers"
    LEFT_AT_RIVER = "left-at-river"
    MERCENARY = "mercenary"
    RAFT = "raft"
    BUILDS_RAFT = "builds-raft"
    DRAGONBANE = "dragonbane"
    SPIRITBANE = "spiritbane"
    CRAFT_IN_BATTLE = "craft-in-battle"
    BOLTS = "bolts"
    DESERTS = "deserts"
    RIDE = "ride"
    CARPET = "carpet"
    HEARTH = "hearth"
    SECOND_SIGHT = "second-sight"
    GENIE = "genie"
    PASSED_ON = "passed-on"
    LOADED_FATE = "loaded-fate"
    MASTERY = "mastery"
    POUCH = "pouch"
    PRIZE = "prize"
    MAP = "map"
    SHOVEL = "shovel"
    TRAMPLES = "tramples"

    ASSASSIN = "assassin"
    WOOD_WALKER = "wood-walker"
    GHOUL = "ghoul"
    MINSTREL = "minstrel"
    EXORCIST = "exorcist"
    SEES_HANDS = "sees-hands"
    BEGUILES = "beguiles"
    STEALS = "steals"
    RESTS = "rests"
    WARRIOR = "warrior"
    CULTIST = "cultist"
    CHIVALRY = "chivalry"
    HAGGLES = "haggles"
    SAGE = "sage"

    NO_EVADE = "no-evade"
    GUARDS_PORTAL = "guards-portal"
    TAKES_BRIBES = "takes-bribes"
    REGENERATES = "regenerates"
    TRIPS = "trips"
    HUNTS_IN_PACK = "hunts-in-pack"
    MAGIC_WEAPONS_ONLY = "magic-weapons-only"
    TAMEABLE = "tameable"
    TOADS = "toads"
    HAUNTS = "haunts"
    CURSES = "curses"
    MIRRORS = "mirrors"
    CALLS_STORM = "calls-storm"
