"""The flags that show where each open task wants the heroes to go."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from app.engine.drawing import Point
from app.games.andor_family.data.board import BRIDGE_HOUSE, RIETBURG, SPACES, TREE
from app.games.andor_family.data.cards import TASK_CARDS, Task
from app.games.andor_family.data.tokens import BOOKS, PLANTS, Thing
from app.games.andor_family.queries import falcon
from app.games.andor_family.view import View
from app.text.messages import Term, Text, say


class Flag(Struct, frozen=True):
    space: str
    at: Point
    term: Term
    note: Text


def task_flags(view: View) -> Iterator[Flag]:
    for task in view.open_tasks:
        for space, note in _wanted(view, task).items():
            yield Flag(space, SPACES[space].at, TASK_CARDS[task].term, note)


def _lying(view: View, things: Iterable[Thing], note: Text) -> dict[str, Text]:
    wanted = set(things)
    return {space: note for space in sorted(view.ground) if wanted.intersection(view.ground[space])}


def _wanted(view: View, task: Task) -> dict[str, Text]:  # noqa: C901 (a case for each card)
    match task:
        case Task.PLANTS:
            growing = dict.fromkeys(view.plants, say("A plant grows here. Stop to pick it."))
            return growing | _lying(view, PLANTS, say("A plant lies here."))
        case Task.FALCON:
            waiting = _lying(view, [Thing.FALCON], say("The falcon waits here."))
            return waiting | _for_the_falcon(view) | {RIETBURG: say("Bring the falcon here.")}
        case Task.FORTS:
            return dict.fromkeys(view.forts, say("Knock down this fort."))
        case Task.BASKETS:
            waiting = _lying(view, [Thing.BASKET], say("A basket waits here."))
            return waiting | {RIETBURG: say("Bring the three baskets here.")}
        case Task.BOOKS:
            return _for_the_books(view)
        case Task.BRIDGE:
            return {BRIDGE_HOUSE: say("Bring three wood here. Look for it in the fog.")}
        case Task.WELLS:
            return dict.fromkeys(view.dirty_wells, say("Two heroes must meet here."))
        case Task.POTION:
            return {view.reka: say("Bring 2 gold here.")} if view.reka else {}
        case Task.LETTERS:
            return dict.fromkeys(view.letters, say("A letter waits here. Is it yours?"))
        case Task.TROLL:
            return {view.troll: say("Scare the troll here with a torch.")} if view.troll else {}


def _for_the_falcon(view: View) -> dict[str, Text]:
    if not falcon.is_hemmed_in(view, view.fog):
        return {}
    nearest = next(space for space in falcon.way_home(view, view.fog) if space in view.fog)
    return {nearest: say("Stop here without the falcon, to lift the fog from its way.")}


def _for_the_books(view: View) -> dict[str, Text]:
    piles = (*(hero.bag for hero in view.heroes), *view.ground.values())
    about = {thing for pile in piles for thing in pile}
    return (
        ({TREE: say("Music books left here: {count}.", count=view.books)} if view.books else {})
        | _lying(view, BOOKS, say("A music book lies here."))
        | {BOOKS[book]: say("A music book belongs here.") for book in BOOKS if book in about}
    )
