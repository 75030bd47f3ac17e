"""The fight that is under way, and the guardians that are no cards."""

from app.engine.seats import Seat
from app.games.talisman.data.terms import Power
from app.games.talisman.state import Fight, Fighter, Foe, State

THE_SENTINEL = Foe("sentinel", "guards", 9)


FIEND = Foe("pit-fiend", "daemon-skull", 4)


def current(state: State) -> Fight:
    assert state.fight
    return state.fight


def side(state: State, seat: Seat) -> Fighter:
    fighter = current(state).fighter(seat)
    assert fighter
    return fighter


def foe_has(state: State, foe: Foe, quirk: Power) -> bool:
    card = state.find(foe.card)
    return card is not None and quirk in card.type.quirks
