"""Counters as they are shown: on the board, on a hero's sheet and in the reference."""

from msgspec import Struct

from app.games.grail_quest.data.board import name_of
from app.games.grail_quest.data.counters import COUNTERS, ITEMS
from app.games.grail_quest.data.terms import gold
from app.games.grail_quest.data.types import Counter, Kind
from app.games.grail_quest.data.wording import about
from app.text.messages import Text, say


class Face(Struct, frozen=True, cache_hash=True):
    name: Text
    icon: str
    tone: str
    about: Text
    note: Text | None = None

    @property
    def explanation(self) -> Text:
        return say("{name}. {about}", name=self.name, about=self.about)


class Chapter(Struct, frozen=True):
    title: Text
    entries: tuple[Face, ...]


TITLES = {
    Kind.COMPANION: say("Companions"),
    Kind.CLUE: say("Grail clues"),
    Kind.ENEMY: say("Enemies"),
    Kind.ENCOUNTER: say("Encounters"),
    Kind.TASK: say("Tasks"),
    Kind.ITEM: say("Items"),
}


def _note(counter: Counter) -> Text | None:
    """Where the counter comes from or belongs, unless it simply turns up on the map."""
    if counter.id in ITEMS and (price := ITEMS[counter.id].price):
        return say("{price} at a market", price=gold(price).name)
    if counter.home:
        return say("At home: {space}", space=name_of(counter.home))
    return say("Never in the bag at the start") if counter.in_reserve else None


FACES = {
    counter.id: Face(counter.name, counter.icon, counter.kind, about(counter), _note(counter))
    for counter in COUNTERS.values()
}
CATALOGUE = tuple(
    Chapter(title, tuple(face for face in FACES.values() if face.tone == kind))
    for kind, title in TITLES.items()
)
