from app.games.stepping_stones.data.river import FAR_BANK, NEAR_BANK

OPTION_SETS = [{}, {"first_seat": "random"}]


def check_pieces(state):
    assert all(NEAR_BANK <= place <= FAR_BANK for place in state.runners)
    assert state.loose not in state.runners


def redeal(state, seats, rng):
    if seats.isdisjoint(state.warned):
        free = [stone for stone in range(NEAR_BANK + 1, FAR_BANK) if stone not in state.runners]
        state.loose = rng.choice(free)
