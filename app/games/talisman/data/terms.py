"""The words that cards and rules are written in."""

from enum import StrEnum
from functools import cache, cached_property

from app.text.messages import Term


class Asset(StrEnum):
    STRENGTH = "Strength"
    CRAFT = "Craft"
    LIFE = "life"
    FATE = "fate"
    GOLD = "gold"
    SPELL = "Spell"

    def counted(self, amount: int) -> str:
        plurals = {Asset.LIFE: "lives", Asset.SPELL: "Spells"}
        return f"{amount} {self if amount == 1 else plurals.get(self, self)}"

    @cache
    def term(self, amount: int | None = None) -> Term:
        name = self.value if amount is None else self.counted(amount)
        return Term(name, ASSET_ICONS[self], self.lower())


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


class Kind(StrEnum):
    EVENT = "Event"
    ANIMAL = "Animal"
    MONSTER = "Monster"
    DRAGON = "Dragon"
    SPIRIT = "Spirit"
    STRANGER = "Stranger"
    FOLLOWER = "Follower"
    OBJECT = "Object"
    MAGIC_OBJECT = "Magic Object"
    PLACE = "Place"

    @cached_property
    def is_enemy(self) -> bool:
        return self in (Kind.ANIMAL, Kind.MONSTER, Kind.DRAGON, Kind.SPIRIT)

    @cached_property
    def is_object(self) -> bool:
        return self in (Kind.OBJECT, Kind.MAGIC_OBJECT)

    @cached_property
    def tone(self) -> str:
        return "enemy" if self.is_enemy and self is not Kind.SPIRIT else self.split()[0].lower()


class Region(StrEnum):
    OUTER = "Outer"
    MIDDLE = "Middle"
    INNER = "Inner"


class Reach(StrEnum):
    """Where a teleport, or the offer of one, may lead."""

    REGION = "region"
    OUTER = "outer"
    FERRY = "ferry"
    ACROSS = "across"
    WOODS = "woods"


REACH_WORDS = {
    Reach.REGION: "to any other space of the same Region",
    Reach.OUTER: "to any other space of the Outer Region",
    Reach.FERRY: "by ferry to the Temple",
    Reach.ACROSS: "straight across the river",
    Reach.WOODS: "to another Woods of the same Region",
}


class Power(StrEnum):
    """A standing rule of a character, a held card or an Enemy. `wording.py` spells each one out."""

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
