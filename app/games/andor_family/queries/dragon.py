"""How near the dragon can come tonight."""

from app.games.andor_family.data.heroes import RED_DIE
from app.games.andor_family.state import State


def flights_tonight(state: State) -> int:
    """AF-35, AF-36: a Gor at the gate calls him a second time."""
    return 2 if 1 in state.gors else 1


def dragon_warning(state: State) -> str:
    """For the whole day, while there is still time to drive him back."""
    flights = flights_tonight(state)
    if state.dragon > flights * max(RED_DIE):
        return ""
    chance = "will" if state.dragon <= flights * min(RED_DIE) else "may"
    return f" Hurry: the dragon {chance} reach Rietburg tonight!"
