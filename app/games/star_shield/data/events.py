"""SS-48: the 34 events. Their titles and words are our own."""

from dataclasses import dataclass
from enum import Enum, auto

from app.games.star_shield.data.board import (
    ADJACENT,
    CASTLE,
    FOREST,
    MINE,
    TAVERN,
    TREE_OF_SONGS,
    Space,
)
from app.games.star_shield.data.heroes import HeroKind
from app.games.star_shield.data.scaling import ByHeroes
from app.games.star_shield.data.things import Thing
from app.text.messages import Term, Text, noun, say

BLESSING, CARAVAN, SHORT_DAY, BLOODLUST, WEARY_DAY, SNARE, LONG_DAY = 3, 8, 9, 11, 19, 21, 26
"""The numbers of the events that stay in force for a while."""

CARAVAN_SPACE, CARAVAN_STRENGTH = 9, 2
SNARE_SPACES, SNARE_LOSS = range(22, 26), 4
PEDLARS_PRICE = 3
MEAL_WILLPOWER = 3
VIGIL_STRENGTH, VIGIL_WILLPOWER = 2, 10
DRILLED_HEROES, DRILL_UP_TO = 2, 6
SECOND_WIND_BELOW = 6
LOWEST_GOOD_BERRY = 5
WEARY_OVERTIME_COST = 3
OUT_OF_DOORS = frozenset(ADJACENT) - FOREST - {CASTLE, MINE, TAVERN}


@dataclass(frozen=True)
class Willpower:
    """A gain or a loss for each hero who fits all that is stated."""

    change: int
    spaces: frozenset[Space] = frozenset(ADJACENT)
    kinds: frozenset[HeroKind] = frozenset(HeroKind)
    in_sunrise_box: bool = False


@dataclass(frozen=True)
class RiseTo:
    willpower: int


@dataclass(frozen=True)
class DropTo:
    willpower: int


@dataclass(frozen=True)
class InForce:
    """Other rules look for its number."""

    today_only: bool


@dataclass(frozen=True)
class WellDries:
    space: Space


@dataclass(frozen=True)
class LeftBehind:
    thing: Thing
    space: Space


class Peril(Enum):
    LOWEST_GOR_MOVES = auto()
    HIGHEST_CREATURE_MOVES = auto()
    FARMER_LEAVES = auto()


@dataclass(frozen=True)
class Toll:
    """The peril comes to pass unless the group pays."""

    peril: Peril
    price: ByHeroes[int]
    takes_gold: bool


class Special(Enum):
    PEDLAR = auto()
    DRIFTING_WINESKINS = auto()
    WAGER = auto()
    SHARED_LOSS = auto()
    HOT_MEAL = auto()
    OMEN = auto()
    DRILL = auto()
    SECOND_WIND = auto()
    OLD_WOUND = auto()
    FASTING = auto()


Effect = Willpower | RiseTo | DropTo | InForce | WellDries | LeftBehind | Toll | Special


@dataclass(frozen=True)
class EventCard:
    title: Text
    icon: str
    text: Text
    effect: Effect
    blockable: bool = False

    @property
    def term(self) -> Term:
        return Term(self.title, self.icon, "bad-event" if self.blockable else "good-event")


def _bad(title: Text, icon: str, text: Text, effect: Effect) -> EventCard:
    return EventCard(title, icon, text, effect, blockable=True)


_TODAY, _UNTIL_MET = InForce(today_only=True), InForce(today_only=False)
_NO_SHELTER = say(
    "Heroes lose 2 willpower, unless in a forest, the castle, the mine or the tavern."
)

EVENTS = {
    1: EventCard(
        noun("A pedlar"),
        "shop",
        say("Each hero may take one article from stock for 3 willpower."),
        Special.PEDLAR,
    ),
    2: _bad(
        noun("Smoke over Rietland"),
        "fire",
        say("Heroes on spaces 0 to 20 lose 3 willpower."),
        Willpower(-3, frozenset(range(21))),
    ),
    BLESSING: EventCard(
        noun("The keepers' blessing"),
        "holy-oak",
        say("The next hero at the Tree of Songs gains 1 strength."),
        _UNTIL_MET,
    ),
    4: EventCard(
        noun("Flotsam"),
        "waterskin",
        say("Each hero on the river bank gets a wineskin."),
        Special.DRIFTING_WINESKINS,
    ),
    5: _bad(
        noun("East wind"),
        "wind-slap",
        say("Heroes on spaces 37 to 70 lose 3 willpower."),
        Willpower(-3, frozenset(range(37, 71))),
    ),
    6: EventCard(
        noun("Strange berries"),
        "berry-bush",
        say("The hero of lowest rank may roll: 1 to 4 loses that much willpower, 5 or 6 gains it."),
        Special.WAGER,
    ),
    7: _bad(
        noun("Howls in the dark"),
        "wolf-howl",
        say("The group loses a die's worth of willpower, shared as you like."),
        Special.SHARED_LOSS,
    ),
    CARAVAN: EventCard(
        noun("A ship puts in"),
        "sailboat",
        say("One hero on space 9 may buy 2 strength for 2 gold."),
        _UNTIL_MET,
    ),
    SHORT_DAY: _bad(noun("Early dusk"), "sunset", say("Today has no 10th hour."), _TODAY),
    10: EventCard(
        noun("A hot meal"),
        "cooking-pot",
        say("Each hero may buy 3 willpower for 1 gold."),
        Special.HOT_MEAL,
    ),
    BLOODLUST: _bad(
        noun("Red moon"), "moon", say("Today every creature has 1 more strength."), _TODAY
    ),
    12: EventCard(
        noun("Clear skies"),
        "sun",
        say("The wizard and the archer gain 3 willpower."),
        Willpower(3, kinds=frozenset({HeroKind.WIZARD, HeroKind.ARCHER})),
    ),
    13: EventCard(
        noun("Good news"),
        "tied-scroll",
        say("Heroes with less than 10 willpower rise to 10."),
        RiseTo(10),
    ),
    14: EventCard(
        noun("A marching song"),
        "pan-flute",
        say("The dwarf and the warrior gain 3 willpower."),
        Willpower(3, kinds=frozenset({HeroKind.DWARF, HeroKind.WARRIOR})),
    ),
    15: _bad(
        noun("Fouled water"), "well", say("The well on space 35 is gone for good."), WellDries(35)
    ),
    16: EventCard(
        noun("An omen"),
        "crystal-ball",
        say("The hero of highest rank sees the next event, and may discard it."),
        Special.OMEN,
    ),
    17: _bad(
        noun("Heavy hearts"),
        "broken-heart",
        say("Heroes with more than 12 willpower drop to 12."),
        DropTo(12),
    ),
    18: _bad(
        noun("A gor breaks ranks"),
        "goblin-head",
        say("The gor on the lowest space moves, unless the group pays willpower."),
        Toll(Peril.LOWEST_GOR_MOVES, ByHeroes(2, 4, 6), takes_gold=False),
    ),
    WEARY_DAY: _bad(
        noun("Deep mud"), "swamp", say("Today hours 9 and 10 cost 3 willpower each."), _TODAY
    ),
    20: _bad(
        noun("A farmer falls ill"),
        "farmer",
        say("One farmer is lost, unless the group pays in gold or willpower."),
        Toll(Peril.FARMER_LEAVES, ByHeroes(2, 3, 4), takes_gold=True),
    ),
    SNARE: _bad(
        noun("A snare in the woods"),
        "wolf-trap",
        say("The next hero on spaces 22 to 25 loses 4 willpower."),
        _UNTIL_MET,
    ),
    22: _bad(
        noun("Rockfall"),
        "falling-rocks",
        say("The well on space 45 is gone for good."),
        WellDries(45),
    ),
    23: EventCard(
        noun("Sword drill"),
        "crossed-swords",
        say("Up to two heroes with 6 strength or less gain 1 strength."),
        Special.DRILL,
    ),
    24: _bad(noun("Hail"), "snowing", _NO_SHELTER, Willpower(-2, OUT_OF_DOORS)),
    25: EventCard(
        noun("Second wind"),
        "hearts",
        say("Each hero with less than 6 willpower gains a die's worth."),
        Special.SECOND_WIND,
    ),
    LONG_DAY: EventCard(
        noun("A bright evening"), "sunrise", say("Today the 8th hour costs no willpower."), _TODAY
    ),
    27: _bad(
        noun("Drums in the hills"),
        "drum",
        say("The creature on the highest space moves, unless the group pays in gold or willpower."),
        Toll(Peril.HIGHEST_CREATURE_MOVES, ByHeroes(2, 3, 4), takes_gold=True),
    ),
    28: EventCard(
        noun("Sound sleep"),
        "night-sleep",
        say("Heroes who have not begun their day, or have ended it, gain 2 willpower."),
        Willpower(2, in_sunrise_box=True),
    ),
    29: EventCard(
        noun("The keepers' gift"),
        "present",
        say("A shield is left at the Tree of Songs."),
        LeftBehind(Thing.SHIELD, TREE_OF_SONGS),
    ),
    30: EventCard(
        noun("On the house"),
        "beer-stein",
        say("A wineskin is left at the tavern."),
        LeftBehind(Thing.WINESKIN, TAVERN),
    ),
    31: _bad(noun("Cloudburst"), "raining", _NO_SHELTER, Willpower(-2, OUT_OF_DOORS)),
    32: _bad(
        noun("Bad dreams"),
        "evil-moon",
        say("Heroes who have not begun their day, or have ended it, lose 2 willpower."),
        Willpower(-2, in_sunrise_box=True),
    ),
    33: _bad(
        noun("An old wound"), "broken-shield", say("One hero loses 1 strength."), Special.OLD_WOUND
    ),
    34: EventCard(
        noun("A vigil"),
        "torch",
        say("One hero may give 2 strength for 10 willpower."),
        Special.FASTING,
    ),
}
