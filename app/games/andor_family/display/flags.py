"""Where each open task wants the heroes to go."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from app.games.andor_family.data.board import BRIDGE_HOUSE, RIETBURG, TREE
from app.games.andor_family.data.cards import TASK_CARDS, Task
from app.games.andor_family.data.tokens import BOOKS, PLANTS, Thing
from app.games.andor_family.queries import falcon
from app.games.andor_family.view import View
from app.text.messages import Term


class Flag(Struct, frozen=True):
    space: str
    term: Term
    note: str


def task_flags(view: View) -> Iterator[Flag]:
    for task in view.open_tasks:
        for space, note in _wanted(view, task).items():
            yield Flag(space, TASK_CARDS[task].term, note)


def _lying(view: View, things: Iterable[Thing], note: str) -> dict[str, str]:
    wanted = set(things)
    return {space: note for space in sorted(view.ground) if wanted.intersection(view.ground[space])}


def _wanted(view: View, task: Task) -> dict[str, str]:  # noqa: C901 (a case for each card)
    match task:
        case Task.PLANTS:
            growing = dict.fromkeys(view.plants, "A plant grows here. Stop to pick it.")
            return growing | _lying(view, PLANTS, "A plant lies here.")
        case Task.FALCON:
            waiting = _lying(view, [Thing.FALCON], "The falcon waits here.")
            return waiting | _for_the_falcon(view) | {RIETBURG: "Bring the falcon here."}
        case Task.FORTS:
            return dict.fromkeys(view.forts, "Knock down this fort.")
        case Task.BASKETS:
            waiting = _lying(view, [Thing.BASKET], "A basket waits here.")
            return waiting | {RIETBURG: "Bring the three baskets here."}
        case Task.BOOKS:
            return _for_the_books(view)
        case Task.BRIDGE:
            return {BRIDGE_HOUSE: "Bring three wood here. Look for it in the fog."}
        case Task.WELLS:
            return dict.fromkeys(view.dirty_wells, "Two heroes must meet here.")
        case Task.POTION:
            return {view.reka: "Bring 2 gold here."} if view.reka else {}
        case Task.LETTERS:
            return dict.fromkeys(view.letters, "A letter waits here. Is it yours?")
        case Task.TROLL:
            return {view.troll: "Scare the troll here with a torch."} if view.troll else {}


def _for_the_falcon(view: View) -> dict[str, str]:
    if not falcon.is_hemmed_in(view, view.fog):
        return {}
    nearest = next(space for space in falcon.way_home(view, view.fog) if space in view.fog)
    return {nearest: "Stop here without the falcon, to lift the fog from its way."}


def _for_the_books(view: View) -> dict[str, str]:
    piles = (*(hero.bag for hero in view.heroes), *view.ground.values())
    about = {thing for pile in piles for thing in pile}
    return (
        ({TREE: f"Music books left here: {view.books}."} if view.books else {})
        | _lying(view, BOOKS, "A music book lies here.")
        | {BOOKS[book]: "A music book belongs here." for book in BOOKS if book in about}
    )
