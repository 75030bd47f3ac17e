"""TA-72: what some seats may know."""

from msgspec.structs import replace

from app.engine.phrases import Seat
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


def view(state: State, seats: frozenset[Seat]) -> View:
    def may(power: Power) -> bool:
        return any(powers.has(state, state.characters[seat], power) for seat in seats)

    sees_hands, is_sage = may(Power.SEES_HANDS), may(Power.SAGE)
    return View(
        **{name: getattr(state, name) for name in Public.__struct_fields__},
        seats=tuple(sorted(seats)),
        hand_sizes=[len(hand) for hand in state.hands],
        hands=[
            sorted(hand) if sees_hands or seat in seats else None
            for seat, hand in enumerate(state.hands)
        ],
        genie_size=len(state.genie),
        genie=sorted(state.genie) if may(Power.GENIE) else None,
        deck_size=len(state.deck),
        spell_deck_size=len(state.spell_deck),
        top_card=state.deck[-1] if is_sage and state.deck else None,
        top_spell=state.spell_deck[-1] if is_sage and state.spell_deck else None,
    )


def open_view(state: State) -> View:
    # With no seats, the table veils no hand as it does on a shared device.
    return replace(view(state, frozenset(range(len(state.hands)))), seats=())
