"""Tells a server's open sockets when their device is signed out, or becomes another person's."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlmodel import Session

from app.rooms.retries import refuse_if_database_fails
from app.storage import people
from app.storage.store import Store


@dataclass(frozen=True, eq=False)
class _Watcher:
    device: str
    person: str | None
    on_change: Callable[[], None]


class DeviceWatch:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._watchers: dict[str, list[_Watcher]] = {}
        """By device."""

    @contextmanager
    def watch(
        self, device: str | None, person: str | None, on_change: Callable[[], None]
    ) -> Iterator[None]:
        if not device:
            yield
            return
        watcher = _Watcher(device, person, on_change)
        self._watchers.setdefault(device, []).append(watcher)
        try:
            yield
        finally:
            self._watchers[device].remove(watcher)
            if not self._watchers[device]:
                del self._watchers[device]

    async def check(self, device: str | None = None) -> None:
        """By default, all of them."""
        devices = [device] if device else self._watchers
        watchers = [watcher for each in devices for watcher in self._watchers.get(each, ())]
        if not watchers:
            return
        with refuse_if_database_fails():
            owners = await self._store.read(_owners, {each.device for each in watchers})
        for watcher in watchers:
            if owners[watcher.device] != watcher.person:
                watcher.on_change()


def _owners(session: Session, devices: Iterable[str]) -> dict[str, str | None]:
    return {device: people.person_of(session, device) for device in devices}
