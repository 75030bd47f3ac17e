"""People's names as HTML.

<bdi> keeps a right-to-left name from reordering the sentence around it, and translate="no" keeps a
browser's translator from turning Rose into a flower.
"""

from functools import lru_cache

from markupsafe import Markup


def name_html(name: str) -> Markup:
    return Markup('<bdi translate="no">{}</bdi>').format(name)


@lru_cache(maxsize=1024)
def player_html(name: str, colour: str) -> Markup:
    return Markup('<bdi class="player {}" translate="no">{}</bdi>').format(colour, name)
