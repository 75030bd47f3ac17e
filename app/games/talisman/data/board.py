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
from app.games.talisman.data.passages import Passage, Passages, prose, row
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Alignment, Asset, Kind, Luck, Power, Reach, Region
from app.text.messages import Message, Term, noun, say

SENTINEL, BRIDGE_HEAD, PORTAL = "O5", "M4", "M1"
CITY, TAVERN, GLADE, WARLOCK, OASIS, TEMPLE = "O13", "O19", "M5", "M9", "M11", "M13"
PLAIN_OF_PERIL, VALLEY_OF_FIRE, CROWN = "I1", "I5", "I9"
MINES, VAMPIRE, PITS, WEREWOLF, DEATH, CRYPT = "I2", "I3", "I4", "I6", "I7", "I8"
TRIALS = (MINES, VAMPIRE, PITS, WEREWOLF, DEATH, CRYPT)
RING_SIZES = {"O": 24, "M": 16, "I": 8}


@dataclass(frozen=True)
class Terrain:
    site: Site
    icon: str
    draw: int = 0
    effect: Effect | None = None
    """TA-23: it comes last on a space that draws nothing, and otherwise first."""
    note: Passages = ()

    @property
    def name(self) -> Message:
        return self.site.label


def tavern(title: Message, on_six: Reach) -> Table:
    brawl = Combat("brawler", "punch", Asset.STRENGTH, 3)
    rows: dict[int, Effect] = {1: MISS, 2: brawl, 3: Gain(Asset.GOLD, -1), 4: GOLD}
    return table(title, rows | {5: OfferMove(Reach.OUTER), 6: OfferMove(on_six)})


def temple(title: Message) -> Table:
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
    return table(title, rows, dice=2, luck=Luck.PRAYER)


def _hallowed(site: Site, foe: Alignment, asset: Asset, free: Choice) -> Effect:
    title = say("Pray at the {site}", site=site.label)
    prayer = table(title, {4: NOTHING, 5: Gain(asset), 6: SPELL}, luck=Luck.PRAYER)
    at_home = Pick(site.heading, (free, Choice(say("Pray"), prayer)), optional=True)
    welcome = If(Aligned(Alignment.NEUTRAL), Restore(asset), at_home)
    return both(Perks(site), If(Aligned(foe), If(Has(Power.HOLY_WARD), NOTHING, WOUND), welcome))


def _wilds(site: Site, foe: Combat, prize: Effect) -> Effect:
    return Skippable(site, table(site.heading, {1: foe, 3: MISS, 5: NOTHING, 6: prize}))


SMITH = Shop((("helmet", 2), ("sword", 2), ("axe", 3), ("shield", 3), ("armour", 4)))
_MYSTIC = table(
    say("The Mystic"),
    {1: Align(Alignment.EVIL), 3: NOTHING, 4: Align(Alignment.GOOD), 5: CRAFT, 6: SPELL},
)
_VILLAGERS = (
    Choice(say("The Smith"), SMITH),
    Choice(say("The Healer"), Restore(Asset.LIFE)),
    Choice(say("The Mystic"), both(Perks(Site.MYSTIC), _MYSTIC)),
)
_ENCHANTRESS = table(
    say("The Enchantress"),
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
    Choice(say("The Doctor"), Restore(Asset.LIFE, 2)),
    Choice(say("The Alchemist"), Sell()),
    Choice(say("The Enchantress"), _ENCHANTRESS),
)
_TOLL = Pick(
    say("The Black Knight"),
    (Choice(say("Pay him"), NOTHING, price=1), Choice(say("Lose a life"), WOUND)),
)
_TRIAL = Plain(Deed.TRIAL)

_FIELDS = Terrain(Site.FIELDS, "wheat", 1)
_WOODS = Terrain(Site.WOODS, "birch-trees", 1)
_HILLS = Terrain(Site.HILLS, "hills", 1)
_PLAINS = Terrain(Site.PLAINS, "high-grass", 1)
_RUNES = Terrain(
    Site.RUNES, "rune-stone", 1, note=prose(say("Creatures fought here add 2 to their attack."))
)
_DESERT = Terrain(Site.DESERT, "desert", 1, If(Has(Power.DESERT_PROOF), NOTHING, WOUND))

_OUTER = (
    Terrain(
        Site.VILLAGE,
        "village",
        0,
        both(Perks(Site.MARKET), Pick(say("The Village"), _VILLAGERS, True)),
    ),
    _FIELDS,
    Terrain(
        Site.GRAVEYARD,
        "graveyard",
        0,
        _hallowed(
            Site.GRAVEYARD, Alignment.GOOD, Asset.FATE, Choice(say("Refill your fate"), REFILL)
        ),
    ),
    _WOODS,
    Terrain(
        Site.SENTINEL,
        "guards",
        1,
        note=prose(say("To cross the bridge, beat the Sentinel: Strength 9.")),
    ),
    _HILLS,
    Terrain(
        Site.CHAPEL,
        "church",
        0,
        _hallowed(Site.CHAPEL, Alignment.EVIL, Asset.LIFE, Choice(say("Be healed"), Heal())),
    ),
    _FIELDS,
    Terrain(
        Site.CRAGS,
        "peaks",
        0,
        _wilds(Site.CRAGS, Combat("crag-spirit", "spectre", Asset.CRAFT, 4, Kind.SPIRIT), STRENGTH),
    ),
    _PLAINS,
    _WOODS,
    _FIELDS,
    Terrain(
        Site.CITY,
        "medieval-gate",
        0,
        both(Perks(Site.CITY), Pick(say("The City"), _TOWNSFOLK, True)),
    ),
    _FIELDS,
    _HILLS,
    _PLAINS,
    _WOODS,
    _PLAINS,
    Terrain(
        Site.TAVERN,
        "beer-stein",
        0,
        both(Perks(Site.TAVERN), tavern(say("The Tavern"), Reach.FERRY)),
    ),
    _FIELDS,
    Terrain(Site.RUINS, "ancient-ruins", 2),
    _PLAINS,
    Terrain(
        Site.FOREST,
        "forest",
        0,
        _wilds(Site.FOREST, Combat("brigand", "bandit", Asset.STRENGTH, 4), CRAFT),
    ),
    _FIELDS,
)
_MIDDLE = (
    Terrain(
        Site.PORTAL_OF_POWER,
        "magic-gate",
        1,
        note=prose(
            say("To enter the Inner Region, roll your Strength or Craft or less on two dice.")
        ),
    ),
    Terrain(Site.BLACK_KNIGHT, "black-knight-helm", 0, _TOLL),
    Terrain(Site.HIDDEN_VALLEY, "valley", 3),
    _HILLS,
    Terrain(
        Site.CURSED_GLADE,
        "evil-tree",
        1,
        note=prose(
            say("Here Objects add nothing, Magic Objects do not work, and you cast no Spells.")
        ),
    ),
    _RUNES,
    Terrain(Site.CHASM, "earth-crack", 0, Skippable(Site.CHASM, Plain(Deed.CHASM))),
    _RUNES,
    Terrain(Site.WARLOCKS_CAVE, "warlock-hood", 0, Plain(Deed.QUEST)),
    _DESERT,
    Terrain(Site.OASIS, "oasis", 2),
    _DESERT,
    Terrain(Site.TEMPLE, "greek-temple", 0, temple(say("Pray at the Temple"))),
    _WOODS,
    _RUNES,
    Terrain(
        Site.CASTLE,
        "castle",
        0,
        both(If(Has(Power.ROYAL), Heal(2)), Perks(Site.CASTLE), Restore(Asset.LIFE)),
    ),
)


def _labyrinth(stat: Asset, furthest: Site) -> Passages:
    rule = say(
        "Roll three dice, less your {stat}. With 0 or less you get through. With more, you "
        "come out elsewhere.",
        stat=stat.label,
    )
    return (
        Passage(rule),
        row("1", Site.PLAIN_OF_PERIL.with_article),
        row("2–3", noun("the Portal")),
        row("4–5", Site.WARLOCKS_CAVE.with_article),
        row("6+", furthest.with_article),
    )


_INNER = (
    Terrain(
        Site.PLAIN_OF_PERIL,
        "cracked-glass",
        note=prose(say("From here on you move one space a turn.")),
    ),
    Terrain(
        Site.MINES,
        "gold-mine",
        0,
        _TRIAL,
        _labyrinth(Asset.CRAFT, Site.TAVERN),
    ),
    Terrain(
        Site.VAMPIRES_TOWER,
        "vampire-dracula",
        0,
        _TRIAL,
        prose(say("A die costs you 1, 2 or 3 lives. Each Follower that you give up pays for one.")),
    ),
    Terrain(
        Site.PITS,
        "daemon-skull",
        0,
        _TRIAL,
        prose(say("A die says how many fiends of Strength 4 you must beat, one by one.")),
    ),
    Terrain(
        Site.VALLEY_OF_FIRE,
        "burning-embers",
        note=prose(say("Only someone with a Talisman may enter.")),
    ),
    Terrain(
        Site.WEREWOLF_DEN,
        "werewolf",
        0,
        _TRIAL,
        prose(say("Two dice give the Werewolf's Strength. Beat him to go on.")),
    ),
    Terrain(
        Site.DEATH,
        "death-skull",
        0,
        _TRIAL,
        prose(say("Beat his two dice with yours to go on. A lower roll costs a life.")),
    ),
    Terrain(
        Site.CRYPT,
        "crypt-entrance",
        0,
        _TRIAL,
        _labyrinth(Asset.STRENGTH, Site.CITY),
    ),
    Terrain(
        Site.CROWN_OF_COMMAND,
        "crown",
        note=prose(
            say(
                "With Sudden death, as in a Quick game, the first one here wins. Otherwise, alone"
                " here, you cast the Command Spell each turn: on 4–6, or less with Easy Command, "
                "everyone else loses a life."
            )
        ),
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


def _name(space: str) -> Message:
    """Fields and the like come several times, so each goes by the nearest landmark."""
    sites = [terrain.site for terrain in SPACES.values()]
    site = SPACES[space].site
    if sites.count(site) == 1:
        return site.label if space == DEATH else site.with_article
    near = ((distance, along(space, distance * way)) for distance in (1, 2, 3) for way in (-1, 1))
    distance, landmark = next(pair for pair in near if sites.count(SPACES[pair[1]].site) == 1)
    name = SPACES[landmark].name
    if along(landmark, distance) == space:
        return noun("the {site} past the {landmark}", site=site.label, landmark=name)
    return noun("the {site} before the {landmark}", site=site.label, landmark=name)


@cache
def place(space: str) -> Term:
    return Term(_name(space), SPACES[space].icon)
