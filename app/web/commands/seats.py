"""Moving seats between people, bots and devices."""

from app.rooms import seating
from app.rooms.credentials import new_secret
from app.web.commands.base import Asker, Command, Reply
from app.web.templating import environment


class MakeLink(Command, tag="make-link"):
    member: int

    async def carry_out(self, asker: Asker) -> Reply:
        room, secret = asker.room, new_secret()
        await room.revise(
            lambda roster: seating.set_link(roster, asker.browser, self.member, secret)
        )
        # Rendered afresh: a secret has no place in the cache of fragments.
        html = environment.get_template("regions/personal-link.html").render(
            link=asker.visitor.site.personal_link(room.id, secret),
            label=seating.member_numbered(room.roster, self.member).label,
        )
        return Reply(content=html)
