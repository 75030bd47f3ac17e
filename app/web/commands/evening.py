"""Running the evening: votes, the timer, a pause, and the next game."""

from app.web.commands.base import Asker, Command, Reply
from app.web.visitors import room_path


class PlayAgain(Command, tag="play-again"):
    async def carry_out(self, asker: Asker) -> Reply:
        return Reply(go=room_path(await asker.services.hall.play_again(asker.room, asker.browser)))
