"""On a bot teammate's seat: what it is setting out to do, and the goals that it can be asked."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from app.engine.drawing import Region
from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.rooms.play import briefings
from app.storage.records import Roster
from app.text.languages import Language
from app.text.messages import Text
from app.web.render.regions import Regions
from app.web.render.text import Cast, text_html

TEMPLATE = "regions/teammates.html"


class ShownGoal(NamedTuple):
    id: str
    icon: str
    label: Text


class Teammate(NamedTuple):
    member: int
    label: str
    intent: Markup | None
    asked: ShownGoal | None
    goals: tuple[ShownGoal, ...]
    """Those that this viewer may ask for."""


def regions(
    match: AnyMatch, roster: Roster, may_ask: bool, cast: Cast, language: Language
) -> Regions:
    if not roster.bots_seats:
        return _regions((None,) * len(roster.players))
    # A tutorial's companions follow its script.
    is_team = match.game.box.cooperative and not (match.result or roster.settings.chapter)
    return _regions(
        tuple(
            _teammate(match, roster, seat, may_ask, cast, language)
            if is_team and player.bot
            else None
            for seat, player in enumerate(roster.players)
        )
    )


def _teammate(
    match: AnyMatch, roster: Roster, seat: Seat, may_ask: bool, cast: Cast, language: Language
) -> Teammate | None:
    player = roster.players[seat]
    said, asked_id = briefings.intent_of(roster, player), briefings.goal_of(roster, player)
    goals = tuple(ShownGoal(g.id, g.icon, g.label) for g in briefings.open_goals(match, seat))
    asked = next((goal for goal in goals if goal.id == asked_id), None)
    if said is None and not (asked or (may_ask and goals)):
        return None
    intent = None if said is None else text_html(said, language, cast)
    return Teammate(player.number, player.label, intent, asked, goals if may_ask else ())


@lru_cache(maxsize=256)
def _regions(by_seat: tuple[Teammate | None, ...]) -> Regions:
    return tuple(
        Region(f"teammate-{seat}", "teammate", shown, template=TEMPLATE)
        for seat, shown in enumerate(by_seat)
    )
