"""The names of the tiles, and the spaces that have one of their own."""

from dataclasses import dataclass

from app.games.grail_quest.data.terms import with_article
from app.text.messages import Term, Text, noun, say

TILE_NAMES = {
    "A": noun("Camelot Meadows"),
    "B": noun("Barrow Downs"),
    "C": noun("Broceliande"),
    "D": noun("Dragon Crags"),
    "E": noun("Eel Fens"),
    "F": noun("Fallen City"),
    "G": noun("Greenwood"),
    "H": noun("Tower Heath"),
    "I": noun("White Hills"),
    "J": noun("Hunter's Chase"),
    "K": noun("King's Pass"),
    "L": noun("The Lake"),
    "M": noun("Misty Peaks"),
    "N": noun("Temple Plain"),
    "O": noun("Osier Marsh"),
    "P": noun("Perilous Waste"),
}


@dataclass(frozen=True)
class Place:
    name: Text
    icon: str
    about: tuple[Text, ...]
    """Whole sentences."""
    proper: bool = False
    """Its name takes no article."""

    @property
    def term(self) -> Term:
        return Term(self.name if self.proper else with_article(self.name), self.icon, "place")


_SITE = say("The Grail may come to rest here.")
_RIDDLE = say("A Riddle may appear here.")
_ABBEY = say("An Old Abbey may appear here.")
_REST = say("A whole turn of rest here heals 1 health.")

PLACES = {
    "A6": Place(noun("Faerie Ring"), "mushrooms", (say("Toadstools in a hidden glade."), _SITE)),
    "A7": Place(
        noun("Camelot Gate"), "castle", (say("The Royal Summons is answered here."),), proper=True
    ),
    "B5": Place(noun("Barrow"), "tumulus", (say("The grave of a forgotten king."), _ABBEY)),
    "C7": Place(
        noun("Druid Grove"), "dolmen", (say("Standing stones, deep in the forest."), _RIDDLE)
    ),
    "D6": Place(noun("Crag Cave"), "cave-entrance", (say("A dragon slept here once."), _SITE)),
    "E7": Place(noun("Fen Hut"), "hut", (say("An eel catcher's home on stilts."), _RIDDLE)),
    "F4": Place(noun("Crypt"), "crypt-entrance", (say("Steps lead down under the ruins."), _ABBEY)),
    "G2": Place(
        noun("Merlin's House"),
        "mushroom-house",
        (say("Merlin's letter is due here."), _RIDDLE),
        proper=True,
    ),
    "H6": Place(noun("Dark Tower"), "evil-tower", (say("No road leads to its door."), _SITE)),
    "I2": Place(noun("Monastery"), "prayer", (say("The Monk wants to be brought here."),)),
    "I5": Place(noun("White Village"), "village", (say("Its healers need herbs."), _REST, _SITE)),
    "J7": Place(noun("Hollow Oak"), "oak", (say("The Green Knight keeps his watch here."),)),
    "K5": Place(noun("Hermitage"), "wood-cabin", (say("The hermit is waiting for bread."), _SITE)),
    "L2": Place(noun("East Jetty"), "anchor", (say("The Fisher King wants his net back."), _SITE)),
    "L4": Place(
        noun("West Jetty"), "anchor", (say("The ferry costs 1 gold, until the Boat lies here."),)
    ),
    "M6": Place(noun("Eyrie"), "nest-eggs", (say("The Questing Beast makes its lair here."),)),
    "N5": Place(noun("Temple"), "greek-temple", (say("Offerings are brought here."), _REST, _SITE)),
    "O7": Place(noun("Reed Isle"), "reed", (say("The marsh folk need a lantern."), _RIDDLE)),
    "P5": Place(
        noun("Perilous Chapel"), "graveyard", (say("Few come back from it."), _ABBEY, _SITE)
    ),
}
