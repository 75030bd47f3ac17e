"""Counters as they are shown: on the board, on a hero's sheet and in the reference."""

from msgspec import Struct

from app.games.grail_quest.data.board import name_of
from app.games.grail_quest.data.counters import COUNTERS, ITEMS
from app.games.grail_quest.data.types import Counter, Kind
from app.games.grail_quest.data.wording import about


class Face(Struct, frozen=True, cache_hash=True):
    name: str
    icon: str
    tone: str
    about: str
    note: str = ""

    @property
    def explanation(self) -> str:
        return f"{self.name}. {self.about}"


class Chapter(Struct, frozen=True):
    title: str
    entries: tuple[Face, ...]


TITLES = {
    Kind.COMPANION: "Companions",
    Kind.CLUE: "Grail clues",
    Kind.ENEMY: "Enemies",
    Kind.ENCOUNTER: "Encounters",
    Kind.TASK: "Tasks",
    Kind.ITEM: "Items",
}


def _note(counter: Counter) -> str:
    """Where the counter comes from or belongs, unless it simply turns up on the map."""
    if counter.id in ITEMS and (price := ITEMS[counter.id].price):
        return f"{price} gold at a market"
    if counter.home:
        return f"At home: {name_of(counter.home)}"
    return "Never in the bag at the start" if counter.in_reserve else ""


FACES = {
    counter.id: Face(counter.name, counter.icon, counter.kind, about(counter), _note(counter))
    for counter in COUNTERS.values()
}
CATALOGUE = tuple(
    Chapter(title, tuple(face for face in FACES.values() if face.tone == kind))
    for kind, title in TITLES.items()
)
