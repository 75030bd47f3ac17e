"""ST-3: where a runner can land."""

from app.games.stepping_stones.data.river import FAR_BANK
from app.games.stepping_stones.state import Public


def landings(state: Public, reach: int) -> range:
    start = state.runners[state.active]
    return range(start + 1, min(start + reach, FAR_BANK) + 1)
