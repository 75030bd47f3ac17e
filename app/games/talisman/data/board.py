"""TA-7 to TA-10: three rings, numbered clockwise, and the Crown."""

from dataclasses import dataclass
from functools import cache

from app.games.talisman.data.effects import (
    CRAFT,
    GOLD,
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
    Choice,
    Combat,
    Deed,
    Effect,
    Gain,
    Has,
    Heal,
    If,
    OfferMove,
    Perks,
    Pick,
    Plain,
    Restore,
    Sell,
    Shop,
    Skippable,
    Table,
    both,
    table,
)
from app.games.talisman.data.terms import Alignment, Asset, Kind, Power, Reach, Region
from app.text.messages import Term

SENTINEL, BRIDGE_HEAD, PORTAL = "O5", "M4", "M1"
CITY, TAVERN, GLADE, WARLOCK, OASIS, TEMPLE = "O13", "O19", "M5", "M9", "M11", "M13"
PLAIN_OF_PERIL, VALLEY_OF_FIRE, CROWN = "I1", "I5", "I9"
MINES, VAMPIRE, PITS, WEREWOLF, DEATH, CRYPT = "I2", "I3", "I4", "I6", "I7", "I8"
TRIALS = (MINES, VAMPIRE, PITS, WEREWOLF, DEATH, CRYPT)
RING_SIZES = {"O": 24, "M": 16, "I": 8}


@dataclass(frozen=True)
class Terrain:
    name: str
    icon: str
    draw: int = 0
    effect: Effect | None = None
    """TA-23: it comes last on a space that draws nothing, and otherwise first."""
    note: str = ""


def tavern(title: str, on_six: Reach) -> Table:
    brawl = Combat("Brawler", "punch", Asset.STRENGTH, 3)
    rows: dict[int, Effect] = {1: MISS, 2: brawl, 3: Gain(Asset.GOLD, -1), 4: GOLD}
    return table(title, rows | {5: OfferMove(Reach.OUTER), 6: OfferMove(on_six)})


def temple(title: str) -> Table:
    rows: dict[int, Effect] = {
        2: Gain(Asset.LIFE, -2),
        3: WOUND,
        4: Plain(Deed.LOSE_CHOSEN_FOLLOWER),
        5: Plain(Deed.ENSLAVE),
        6: STRENGTH,
        7: CRAFT,
        9: SPELL,
        10: TALISMAN,
        11: Gain(Asset.FATE, 2),
        12: Gain(Asset.LIFE, 2),
    }
    return table(title, rows, dice=2, luck="pray")


def _hallowed(name: str, foe: Alignment, asset: Asset, free: Choice) -> Effect:
    prayer = table(f"Pray at the {name}", {4: NOTHING, 5: Gain(asset), 6: SPELL}, luck="pray")
    at_home = Pick(f"The {name}", (free, Choice("Pray", prayer)), optional=True)
    welcome = If(Aligned(Alignment.NEUTRAL), Restore(asset), at_home)
    return both(Perks(name), If(Aligned(foe), If(Has(Power.HOLY_WARD), NOTHING, WOUND), welcome))


def _wilds(name: str, foe: Combat, prize: Effect) -> Effect:
    return Skippable(name, table(f"The {name}", {1: foe, 3: MISS, 5: NOTHING, 6: prize}))


SMITH = Shop((("Helmet", 2), ("Sword", 2), ("Axe", 3), ("Shield", 3), ("Armour", 4)))
_MYSTIC = table(
    "The Mystic",
    {1: Align(Alignment.EVIL), 3: NOTHING, 4: Align(Alignment.GOOD), 5: CRAFT, 6: SPELL},
)
_VILLAGERS = (
    Choice("The Smith", SMITH),
    Choice("The Healer", Restore(Asset.LIFE)),
    Choice("The Mystic", both(Perks("Mystic"), _MYSTIC)),
)
_ENCHANTRESS = table(
    "The Enchantress",
    {
        1: TOAD,
        2: Gain(Asset.STRENGTH, -1),
        3: Gain(Asset.CRAFT, -1),
        4: CRAFT,
        5: STRENGTH,
        6: SPELL,
    },
)
_TOWNSFOLK = (
    Choice("The Doctor", Restore(Asset.LIFE, 2)),
    Choice("The Alchemist", Sell()),
    Choice("The Enchantress", _ENCHANTRESS),
)
_TOLL = Pick(
    "The Black Knight", (Choice("Pay him", NOTHING, price=1), Choice("Lose a life", WOUND))
)
_TRIAL = Plain(Deed.TRIAL)

_FIELDS = Terrain("Fields", "wheat", 1)
_WOODS = Terrain("Woods", "birch-trees", 1)
_HILLS = Terrain("Hills", "hills", 1)
_PLAINS = Terrain("Plains", "high-grass", 1)
_RUNES = Terrain("Runes", "rune-stone", 1, note="Creatures fought here add 2 to their attack.")
_DESERT = Terrain("Desert", "desert", 1, If(Has(Power.DESERT_PROOF), NOTHING, WOUND))

_OUTER = (
    Terrain("Village", "village", 0, both(Perks("Market"), Pick("The Village", _VILLAGERS, True))),
    _FIELDS,
    Terrain(
        "Graveyard",
        "graveyard",
        0,
        _hallowed("Graveyard", Alignment.GOOD, Asset.FATE, Choice("Refill your fate", REFILL)),
    ),
    _WOODS,
    Terrain("Sentinel", "guards", 1, note="To cross the bridge, beat the Sentinel: Strength 9."),
    _HILLS,
    Terrain(
        "Chapel",
        "church",
        0,
        _hallowed("Chapel", Alignment.EVIL, Asset.LIFE, Choice("Be healed", Heal())),
    ),
    _FIELDS,
    Terrain(
        "Crags",
        "peaks",
        0,
        _wilds("Crags", Combat("Crag Spirit", "spectre", Asset.CRAFT, 4, Kind.SPIRIT), STRENGTH),
    ),
    _PLAINS,
    _WOODS,
    _FIELDS,
    Terrain("City", "medieval-gate", 0, both(Perks("City"), Pick("The City", _TOWNSFOLK, True))),
    _FIELDS,
    _HILLS,
    _PLAINS,
    _WOODS,
    _PLAINS,
    Terrain("Tavern", "beer-stein", 0, both(Perks("Tavern"), tavern("The Tavern", Reach.FERRY))),
    _FIELDS,
    Terrain("Ruins", "ancient-ruins", 2),
    _PLAINS,
    Terrain(
        "Forest",
        "forest",
        0,
        _wilds("Forest", Combat("Brigand", "bandit", Asset.STRENGTH, 4), CRAFT),
    ),
    _FIELDS,
)
_MIDDLE = (
    Terrain(
        "Portal of Power",
        "magic-gate",
        1,
        note="To enter the Inner Region, roll your Strength or Craft or less on two dice.",
    ),
    Terrain("Black Knight", "black-knight-helm", 0, _TOLL),
    Terrain("Hidden Valley", "valley", 3),
    _HILLS,
    Terrain(
        "Cursed Glade",
        "evil-tree",
        1,
        note="Here Objects add nothing, Magic Objects do not work, and you cast no Spells.",
    ),
    _RUNES,
    Terrain("Chasm", "earth-crack", 0, Skippable("Chasm", Plain(Deed.CHASM))),
    _RUNES,
    Terrain("Warlock's Cave", "warlock-hood", 0, Plain(Deed.QUEST)),
    _DESERT,
    Terrain("Oasis", "oasis", 2),
    _DESERT,
    Terrain("Temple", "greek-temple", 0, temple("Pray at the Temple")),
    _WOODS,
    _RUNES,
    Terrain(
        "Castle",
        "castle",
        0,
        both(If(Has(Power.ROYAL), Heal(2)), Perks("Castle"), Restore(Asset.LIFE)),
    ),
)
_LOST = (
    "With 0 or less you get through. With more, you come out elsewhere. 1: the Plain of Peril. "
    "2–3: the Portal. 4–5: the Warlock's Cave"
)
_INNER = (
    Terrain("Plain of Peril", "cracked-glass", note="From here on you move one space a turn."),
    Terrain(
        "Mines",
        "gold-mine",
        0,
        _TRIAL,
        f"Roll three dice, less your Craft. {_LOST}. 6+: the Tavern.",
    ),
    Terrain(
        "Vampire's Tower",
        "vampire-dracula",
        0,
        _TRIAL,
        "A die costs you 1, 2 or 3 lives. Each Follower that you give up pays for one.",
    ),
    Terrain(
        "Pits",
        "daemon-skull",
        0,
        _TRIAL,
        "A die says how many fiends of Strength 4 you must beat, one by one.",
    ),
    Terrain("Valley of Fire", "burning-embers", note="Only someone with a Talisman may enter."),
    Terrain(
        "Werewolf Den",
        "werewolf",
        0,
        _TRIAL,
        "Two dice give the Werewolf's Strength. Beat him to go on.",
    ),
    Terrain(
        "Death",
        "death-skull",
        0,
        _TRIAL,
        "Beat his two dice with yours to go on. A lower roll costs a life.",
    ),
    Terrain(
        "Crypt",
        "crypt-entrance",
        0,
        _TRIAL,
        f"Roll three dice, less your Strength. {_LOST}. 6+: the City.",
    ),
    Terrain(
        "Crown of Command",
        "crown",
        note="With Sudden death, as in a Quick game, the first one here wins. Otherwise, alone "
        "here, you cast the Command Spell each turn: on 4–6, or less with Easy Command, everyone "
        "else loses a life.",
    ),
)

SPACES = {
    f"{ring}{number}": terrain
    for ring, terrains in (("O", _OUTER), ("M", _MIDDLE), ("I", _INNER))
    for number, terrain in enumerate(terrains, 1)
}

_BANKS = (
    (23, 24, 1, 2),
    (2, 3),
    (3, 4, 5),
    (5, 6),
    (6, 7, 8, 9),
    (9,),
    (10,),
    (10, 11),
    (11, 12, 13, 14),
    (14, 15),
    (15, 16, 17),
    (17, 18),
    (18, 19, 20, 21),
    (21,),
    (21, 22),
    (22, 23),
)
_RIVER = [(f"M{middle}", f"O{outer}") for middle, bank in enumerate(_BANKS, 1) for outer in bank]


def opposite(space: str) -> list[str]:
    """TA-20."""
    return [other for pair in _RIVER if space in pair for other in pair if other != space]


@cache
def region_of(space: str) -> Region:
    return {"O": Region.OUTER, "M": Region.MIDDLE, "I": Region.INNER}[space[0]]


def is_inner(space: str) -> bool:
    return region_of(space) is Region.INNER


def spaces_in(region: Region) -> list[str]:
    return [space for space in SPACES if region_of(space) is region]


@cache
def along(space: str, steps: int) -> str:
    """Clockwise round its ring, or anticlockwise if negative. The Crown is on no ring."""
    if space == CROWN:
        return space
    return f"{space[0]}{(int(space[1:]) - 1 + steps) % RING_SIZES[space[0]] + 1}"


def _name(space: str) -> str:
    """Fields and the like come several times, so each goes by the nearest landmark."""
    names = [terrain.name for terrain in SPACES.values()]
    name = SPACES[space].name
    if names.count(name) == 1:
        return name
    near = ((distance, along(space, distance * way)) for distance in (1, 2, 3) for way in (-1, 1))
    distance, landmark = next(pair for pair in near if names.count(SPACES[pair[1]].name) == 1)
    side = "past" if along(landmark, distance) == space else "before"
    return f"{name} {side} the {SPACES[landmark].name}"


_NAMES = {space: _name(space) for space in SPACES}


@cache
def place(space: str) -> Term:
    article = "" if space == DEATH else "the "
    return Term(article + _NAMES[space], SPACES[space].icon)
