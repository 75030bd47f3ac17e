import asyncio

import pytest

from app.rooms.turnstile import Turnstile


@pytest.mark.anyio
async def test_other_work_runs_between_any_two_of_a_crowd():
    turnstile, order = Turnstile(), []

    async def come(number):
        await turnstile.wait()
        order.append(number)

    crowd = asyncio.gather(*map(come, range(5)))
    while not crowd.done():
        order.append("move")
        await asyncio.sleep(0)
    assert [each for each in order if each != "move"] == [0, 1, 2, 3, 4]
    assert all(order[order.index(number) - 1] == "move" for number in range(5))
