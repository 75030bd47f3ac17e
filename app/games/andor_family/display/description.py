"""The board in words."""

from collections.abc import Iterator

from app.engine.board_description import Account, Exit, Piece, Place
from app.games.andor_family.data.board import (
    BRIDGE_HOUSE,
    CAVES,
    MERCHANT,
    MINE_GATE,
    SPACES,
    TREE,
    WATCHTOWER,
    WELLS,
    Kind,
    Space,
    gor_space,
)
from app.games.andor_family.data.tokens import BEACON_SLOTS, listed
from app.games.andor_family.display.board import Token, seen, water_in
from app.games.andor_family.display.flags import task_flags
from app.games.andor_family.display.scenery import explain
from app.games.andor_family.state import IN_RESERVE
from app.games.andor_family.view import View

_BRIDGE = {BRIDGE_HOUSE: MINE_GATE, MINE_GATE: BRIDGE_HOUSE}


def describe(view: View) -> Account:
    places = {
        space.id: Place(
            space.name,
            _area(space),
            explain(space),
            tuple(_exits(view, space)),
            tuple(_things(view, space.id)),
        )
        for space in SPACES.values()
    }
    dragon = f"on cloud {view.dragon}" if view.dragon else "over Rietburg"
    tasks = (f"At {SPACES[flag.space].name}: {flag.note}" for flag in task_flags(view))
    tokens = (seen(view, space) for space in (*view.fog, *view.mine, *view.letters))
    secrets = (
        f"At {SPACES[token.space].name}: {_face_of(token)}." for token in tokens if token.veiled
    )
    notes = (f"The dragon is {dragon}.", *tasks)
    return Account(places, tuple(_pieces(view)), notes, tuple(secrets))


def _area(space: Space) -> str:
    if space.in_mine:
        return "The mine"
    if space.swords:
        return "The Gors' trail"
    return "Meadows" if space.kind is Kind.MEADOW else "Landmarks"


def _exits(view: View, space: Space) -> Iterator[Exit]:
    yield from map(Exit, space.adjacent)
    if space.id in _BRIDGE:
        shut = "" if view.bridge_open else " once Mart opens it"
        yield Exit(_BRIDGE[space.id], f"over the bridge{shut}")
    if space.id in CAVES:
        yield from (Exit(cave, "for the dwarf only") for cave in CAVES if cave != space.id)


def _pieces(view: View) -> Iterator[Piece]:
    for hero in view.heroes:
        yield Piece(f"the {'sleeping ' if hero.asleep else ''}{hero.kind}", hero.space, hero.seat)
    for number in sorted(view.gors):
        if number != IN_RESERVE:
            yield Piece("a Gor", gor_space(number))
    if view.reka:
        yield Piece("Reka", view.reka)
    if view.troll:
        yield Piece("the troll", view.troll)
    if not view.bridge_open:
        yield Piece("Mart", BRIDGE_HOUSE)


def _things(view: View, space: str) -> Iterator[str]:
    if token := _face_down(view, space):
        yield token
    if lying := view.lying_on(space):
        yield listed(lying)
    if space in view.plants:
        yield "a plant to pick"
    if space == TREE and view.books:
        yield f"music books ({view.books} of them)"
    if space in view.forts:
        yield "a Gor fort"
    if battle := view.battles.get(space):
        yield f"{battle.filled} of {SPACES[space].swords} sword slots filled"
    if space in WELLS:
        yield f"the well is {water_in(view, space)}"
    if space in (MERCHANT, view.reka):
        yield f"torches for sale: {view.torches_on_sale}"
    if space == WATCHTOWER:
        yield f"room for {BEACON_SLOTS - view.wood_burnt} more wood"


def _face_down(view: View, space: str) -> str | None:
    if space in view.fog:
        name = "fog"
    elif space in view.mine:
        name = "a mine token"
    elif space in view.letters:
        name = "a letter"
    else:
        return None
    token = seen(view, space)
    if token.face is None or token.veiled:
        return name
    return f"{name} (seen: {_face_of(token)})"


def _face_of(token: Token) -> str:
    assert token.face
    return token.face.name
