"""The objects that live as long as the server, for routes and commands to use."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.rooms.damage import DamageSearch
from app.rooms.directory import Directory
from app.rooms.history.dice_tallies import DiceTallies
from app.rooms.history.downloads import Downloads
from app.rooms.notify.notifier import Notifier
from app.rooms.people import access
from app.rooms.refusals import NotAllowed
from app.rooms.room import Room
from app.rooms.turnstile import Turnstile
from app.settings import Settings
from app.text.messages import say, sentences
from app.web.admin.backups import Backups
from app.web.rate_limits import RateLimits
from app.web.render import templating


@dataclass(frozen=True)
class Services:
    settings: Settings
    directory: Directory
    rate_limits: RateLimits
    notifier: Notifier
    backups: Backups
    damage: DamageSearch
    downloads: Downloads = field(default_factory=Downloads)
    dice: DiceTallies = field(default_factory=DiceTallies)
    turnstile: Turnstile = field(default_factory=Turnstile)

    async def room_for(self, room_id: str, person: str | None, as_screen: bool = False) -> Room:
        """Every page and socket gets its room from here, so that none skips the check of access."""
        room = await self.directory.find(room_id)
        if not templating.is_loaded(room.game.id):
            await templating.load(room.game.id)
            # It may have left memory meanwhile.
            room = await self.directory.find(room_id)
        access.require_access(room.roster, person, as_screen)
        if as_screen:
            access.require_real_table(room.roster)
        return room

    def allow_new_room(self, connection: HTTPConnection, password: str) -> None:
        if self.settings.create_password:
            right = self.settings.is_create_password(password)
            self.rate_limits.count_password(connection, right)
            if not right:
                fault = say("That password is wrong.") if password else say("A password is needed.")
                advice = say("To open a table here, ask whoever runs this server.")
                raise NotAllowed(sentences(fault, advice))
        self.rate_limits.count_new_room(connection)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


async def _services(connection: HTTPConnection) -> Services:
    # FastAPI would run a dependency that is not async on a thread.
    return services_of(connection)


WithServices = Annotated[Services, Depends(_services)]
