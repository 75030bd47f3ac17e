"""Pausing the game, and setting its turn timer."""

from app.rooms.people import table_settings
from app.web.commands.base import Command, Context


class Pause(Command, tag="pause"):
    paused: bool

    async def run(self, context: Context) -> None:
        await context.announce(table_settings.pause, self.paused)


class SetTimer(Command, tag="set-timer"):
    seconds: int

    async def run(self, context: Context) -> None:
        await context.announce(table_settings.set_timer, self.seconds)
