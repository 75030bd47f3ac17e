"""People's names as HTML.

<bdi> keeps a right-to-left name from reordering the sentence around it, and translate="no" keeps a
browser's translator from turning Rose into a flower.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from app.storage.records import Roster


def name_html(name: str) -> Markup:
    return Markup('<bdi translate="no">{}</bdi>').format(name)


@lru_cache(maxsize=8192)
def player_html(name: str, colour: str) -> Markup:
    return Markup('<bdi class="player {}" translate="no">{}</bdi>').format(colour, name)


def all_names(roster: Roster) -> frozenset[str]:
    """Of those at the table, and of those who have left a mark on it."""
    settings = roster.settings
    return frozenset(
        [member.label for member in roster.members]
        + [former.name for former in settings.former_players]
        + [loss.name for loss in settings.losses]
    )


def mark_names(sentence: str, names: Iterable[str]) -> Markup:
    """For a sentence that was stored as plain text."""
    present = sorted({name for name in names if name in sentence}, key=len, reverse=True)
    if not present:
        return Markup.escape(sentence)
    any_name = "|".join(map(re.escape, present))
    # Every second part is a name.
    parts = re.split(rf"(?<!\w)({any_name})(?!\w)", sentence)
    return Markup().join(name_html(part) if i % 2 else part for i, part in enumerate(parts))
