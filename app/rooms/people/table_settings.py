"""How a table is being run: its pause, its timer and who is playing. Each change is announced."""

from dataclasses import replace
from typing import Any, NamedTuple

from app.rooms.people.seating import require_host, spokesperson, took_part
from app.rooms.refusals import Invalid, NotAllowed, NotNow
from app.storage.records import Member, Roster, Status
from app.text.languages import ENGLISH
from app.text.messages import plural

LONGEST_TURN_SECONDS = 3600


class Announced(NamedTuple):
    roster: Roster
    text: str


def with_settings(roster: Roster, **changes: Any) -> Roster:
    return replace(roster, settings=replace(roster.settings, **changes))


def people_playing(roster: Roster) -> list[Member]:
    return [player for player in roster.players if not player.bot]


def name_of(roster: Roster, browser: str) -> str:
    return spokesperson(roster, browser).label


def pause(roster: Roster, browser: str, paused: bool) -> Announced:
    if not took_part(roster, browser):
        raise NotAllowed("Only a player or the host can pause the game, or resume it.")
    if roster.status is not Status.PLAYING or paused == bool(roster.settings.paused_by):
        raise NotNow("The game is not running." if paused else "The game is not paused.")
    name = name_of(roster, browser)
    text = f"{name} pauses the game." if paused else f"{name} resumes the game."
    return Announced(with_settings(roster, paused_by=name if paused else ""), text)


def set_timer(roster: Roster, browser: str, seconds: int) -> Announced:
    require_host(roster, browser, "set the turn timer")
    if not 0 <= seconds <= LONGEST_TURN_SECONDS:
        raise Invalid(f"A turn timer is 1 to {LONGEST_TURN_SECONDS:,} seconds, or 0 for none.")
    name = name_of(roster, browser)
    text = f"{name} gives each decision {duration(seconds)}. After that, the bot moves."
    changed = with_settings(roster, turn_seconds=seconds)
    return Announced(changed, text if seconds else f"{name} switches the turn timer off.")


def duration(seconds: int) -> str:
    return ENGLISH.plain(
        plural("{n} minute", "{n} minutes", seconds // 60)
        if seconds % 60 == 0
        else plural("{n} second", "{n} seconds", seconds)
    )
