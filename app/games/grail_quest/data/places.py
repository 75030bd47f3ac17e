"""The spaces that have names."""

from dataclasses import dataclass

from app.text.messages import Term


@dataclass(frozen=True)
class Place:
    name: str
    icon: str
    about: str
    article: str = "the "

    @property
    def term(self) -> Term:
        return Term(self.article + self.name, self.icon, "place")


_SITE = "The Grail may come to rest here."
_RIDDLE = "A Riddle may appear here."
_ABBEY = "An Old Abbey may appear here."
_REST = "A whole turn of rest here heals 1 health."

PLACES = {
    "A6": Place("Faerie Ring", "mushrooms", f"Toadstools in a hidden glade. {_SITE}"),
    "A7": Place("Camelot Gate", "castle", "The Royal Summons is answered here.", article=""),
    "B5": Place("Barrow", "tumulus", f"The grave of a forgotten king. {_ABBEY}"),
    "C7": Place("Druid Grove", "dolmen", f"Standing stones, deep in the forest. {_RIDDLE}"),
    "D6": Place("Crag Cave", "cave-entrance", f"A dragon slept here once. {_SITE}"),
    "E7": Place("Fen Hut", "hut", f"An eel catcher's home on stilts. {_RIDDLE}"),
    "F4": Place("Crypt", "crypt-entrance", f"Steps lead down under the ruins. {_ABBEY}"),
    "G2": Place(
        "Merlin's House", "mushroom-house", f"Merlin's letter is due here. {_RIDDLE}", article=""
    ),
    "H6": Place("Dark Tower", "evil-tower", f"No road leads to its door. {_SITE}"),
    "I2": Place("Monastery", "prayer", "The Monk wants to be brought here."),
    "I5": Place("White Village", "village", f"Its healers need herbs. {_REST} {_SITE}"),
    "J7": Place("Hollow Oak", "oak", "The Green Knight keeps his watch here."),
    "K5": Place("Hermitage", "wood-cabin", f"The hermit is waiting for bread. {_SITE}"),
    "L2": Place("East Jetty", "anchor", f"The Fisher King wants his net back. {_SITE}"),
    "L4": Place("West Jetty", "anchor", "The ferry costs 1 gold, until the Boat lies here."),
    "M6": Place("Eyrie", "nest-eggs", "The Questing Beast makes its lair here."),
    "N5": Place("Temple", "greek-temple", f"Offerings are brought here. {_REST} {_SITE}"),
    "O7": Place("Reed Isle", "reed", f"The marsh folk need a lantern. {_RIDDLE}"),
    "P5": Place("Perilous Chapel", "graveyard", f"Few come back from it. {_ABBEY} {_SITE}"),
}
