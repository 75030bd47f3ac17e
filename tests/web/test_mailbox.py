import asyncio

import pytest

from app.web.mailbox import Mailbox


@pytest.mark.anyio
async def test_items_come_in_order_even_after_a_reader_gave_up():
    mailbox = Mailbox()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(mailbox.get(), 0.001)
    mailbox.put_nowait(1)
    assert await mailbox.get() == 1
    reader = asyncio.create_task(mailbox.get())
    await asyncio.sleep(0)
    mailbox.put_nowait(2)
    mailbox.put_nowait(3)
    assert (await reader, mailbox.qsize(), await mailbox.get(), mailbox.empty()) == (2, 1, 3, True)
