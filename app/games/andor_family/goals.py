"""Where each open task wants the heroes to go."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.engine.phrases import Term
from app.games.andor_family.data.board import BRIDGE_HOUSE, RIETBURG, TREE, Kind, spaces_of
from app.games.andor_family.data.cards import TASK_CARDS, Task
from app.games.andor_family.data.tokens import BOOKS, PLANTS, Thing
from app.games.andor_family.view import View

MEADOWS = spaces_of(Kind.MEADOW)


class Flag(NamedTuple):
    space: str
    term: Term
    note: str


def flags(view: View) -> Iterator[Flag]:
    for task in view.open_tasks:
        for space, note in _wanted(view, task).items():
            yield Flag(space, TASK_CARDS[task].term, note)


def _lying(view: View, things: Iterable[Thing], note: str) -> dict[str, str]:
    wanted = set(things)
    return {space: note for space in sorted(view.ground) if wanted.intersection(view.ground[space])}


def _wanted(view: View, task: Task) -> dict[str, str]:
    carried = [thing for hero in view.heroes for thing in hero.bag]
    books_about = [*carried, *(thing for pile in view.ground.values() for thing in pile)]
    return {
        Task.PLANTS: dict.fromkeys(view.plants, "A plant grows here. Stop to pick it.")
        | _lying(view, PLANTS, "A plant lies here."),
        Task.FALCON: _lying(view, [Thing.FALCON], "The falcon waits here.")
        | {RIETBURG: "Bring the falcon here."},
        Task.FORTS: dict.fromkeys(view.forts, "Knock down this fort."),
        Task.BASKETS: _lying(view, [Thing.BASKET], "A basket waits here.")
        | {RIETBURG: "Bring the three baskets here."},
        Task.BOOKS: ({TREE: f"Music books left here: {view.books}."} if view.books else {})
        | _lying(view, BOOKS, "A music book lies here.")
        | {BOOKS[book]: "A music book belongs here." for book in BOOKS if book in books_about},
        Task.BRIDGE: {BRIDGE_HOUSE: "Bring three wood here. Look for it in the fog."},
        Task.WELLS: dict.fromkeys(view.dirty_wells, "Two heroes must meet here."),
        Task.POTION: {view.reka: "Bring 2 gold here."} if view.reka else {},
        Task.LETTERS: dict.fromkeys(view.letters, "A letter waits here. Is it yours?"),
        Task.TROLL: {view.troll: "Scare the troll here with a torch."} if view.troll else {},
    }[task]
