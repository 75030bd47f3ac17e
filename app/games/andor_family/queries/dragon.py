"""How often the dragon will fly tonight."""

from app.games.andor_family.state import State


def flights_tonight(state: State) -> int:
    """AF-35, AF-36: a Gor at the gate calls him a second time."""
    return 2 if 1 in state.gors else 1
