"""Running the table: votes, the timer, a pause, and the next game."""

from app.rooms.history import earlier_turns
from app.rooms.people import resigning, table_settings, votes
from app.storage.records import Motion
from app.web.commands.base import Asker, Command, Reply
from app.web.render.templating import render_template
from app.web.visitors import room_path


class ListTurns(Command, tag="list-turns"):
    async def carry_out(self, asker: Asker) -> Reply:
        turns = earlier_turns.of(asker.room)
        times = await earlier_turns.game_times(asker.room, turns)
        timed = list(zip(turns, times, strict=True))
        html = render_template("regions/earlier-turns.html", asker.language, turns=timed)
        return Reply(content=html)


class Propose(Command, tag="propose"):
    motion: Motion
    after_move: int | None = None

    async def carry_out(self, asker: Asker) -> None:
        room = asker.room
        if self.motion is Motion.RESTART:
            asker.services.rates.count_new_room_from(asker.address)
        await asker.announce(
            lambda _, browser: votes.propose(room, browser, self.motion, self.after_move)
        )


class Vote(Command, tag="vote"):
    proposal: int
    agrees: bool

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(votes.vote, self.proposal, self.agrees)


class Resign(Command, tag="resign"):
    member: int

    async def carry_out(self, asker: Asker) -> None:
        asker.count_talk()
        await resigning.resign(asker.room, asker.browser, self.member)


class Pause(Command, tag="pause"):
    paused: bool

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(table_settings.pause, self.paused)


class SetTimer(Command, tag="set-timer"):
    seconds: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(table_settings.set_timer, self.seconds)


class PlayAgain(Command, tag="play-again"):
    game: str = ""

    async def carry_out(self, asker: Asker) -> Reply:
        asker.services.rates.count_new_room_from(asker.address)
        following = await asker.services.directory.play_again(asker.room, asker.browser, self.game)
        return Reply(go=room_path(following))
