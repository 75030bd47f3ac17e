import asyncio


class Watcher:
    def __init__(self, room, browser=None):
        self.browser = browser
        self.room = room
        self.moves_seen = []
        self.alerts = []
        self._changed = asyncio.Event()
        room.listeners.add(self)

    def refresh(self):
        self.moves_seen.append(self.room.match.move)
        self._changed.set()

    def alert(self, text):
        self.alerts.append(text)
        self._changed.set()

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                self._changed.clear()
                await self._changed.wait()


def id_of(room, seat, wording):
    actions = room.match.actions_of(frozenset({seat}))
    return next(action.id for action in actions if action.offer.label.wording == wording)
