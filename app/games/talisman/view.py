"""TA-72: what some seats may know."""

from msgspec.structs import replace

from app.engine.phrases import Seat
from app.engine.views import public_fields
from app.games.talisman import powers
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Power
from app.games.talisman.state import Public, State


class View(Public, kw_only=True):
    seats: tuple[Seat, ...]
    hand_sizes: list[int]
    hands: list[list[Spell] | None]
    """By seat. None for a hand that the viewer may not see."""
    genie_size: int
    genie: list[Spell] | None
    deck_size: int
    spell_deck_size: int
    top_card: str | None
    top_spell: Spell | None
    """These two are the Sage's."""


def public_view(state: State) -> View:
    return View(
        **public_fields(state, Public),
        seats=(),
        hand_sizes=[len(hand) for hand in state.hands],
        hands=[None] * len(state.hands),
        genie_size=len(state.genie),
        genie=None,
        deck_size=len(state.deck),
        spell_deck_size=len(state.spell_deck),
        top_card=None,
        top_spell=None,
    )


def private_view(view: View, state: State, seats: frozenset[Seat]) -> View:
    def may(power: Power) -> bool:
        return any(powers.has(state, state.characters[seat], power) for seat in seats)

    sees_hands = may(Power.SEES_HANDS)
    hands = [
        sorted(hand) if sees_hands or seat in seats else None
        for seat, hand in enumerate(state.hands)
    ]
    view = replace(view, seats=tuple(sorted(seats)), hands=hands)
    if may(Power.GENIE):
        view.genie = sorted(state.genie)
    if may(Power.SAGE):
        view.top_card = state.deck[-1] if state.deck else None
        view.top_spell = state.spell_deck[-1] if state.spell_deck else None
    return view


def open_view(state: State) -> View:
    # With no seats, the table veils no hand as it does on a shared device.
    every_seat = frozenset(range(len(state.hands)))
    return replace(private_view(public_view(state), state, every_seat), seats=())
