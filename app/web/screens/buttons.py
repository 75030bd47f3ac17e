"""An offer's button.

A prompt may have seventy offers, and each has a new id. So the tag is written here, around words
and pictures that are cached, since a macro's call would cost many times as much.
"""

from collections.abc import Hashable

from msgspec.structs import replace

from app.engine.match import Action
from app.engine.offers import Menu, Offer
from app.engine.stakes import Stake
from app.text.languages import Language
from app.text.messages import Player, Text, say
from app.web.render.templating import cached_macro
from app.web.render.text import Cast, EscapingFormatter, text_html
from app.web.screens.stakes import warning

TEMPLATE = "regions/controls.html"

PLAIN = 'class="button"'
PROMINENT = 'class="button primary"'


class Look:
    """How offers are drawn. The young player's table has another."""

    template = TEMPLATE
    """It has the macros `mark` and `undo`."""

    def __init__(self, cast: Cast, language: Language) -> None:
        self.cast, self.language = cast, language
        self._escaped = EscapingFormatter(language)

    def warning(self, stake: Stake) -> Text:
        return warning(stake)

    def button(self, action: Action, stake: Stake | None, attributes: str = PLAIN) -> str:
        return self.tag(action, self.content(action.offer, stake), stake, attributes)

    def tag(self, action: Action, content: str, stake: Stake | None, attributes: str) -> str:
        if stake:
            attributes += f' data-stakes="{self._escaped(self.warning(stake))}"'
        if dice := action.offer.dice:
            attributes += f' data-dice="{dice}"'
        return (
            f'<button name="offer" value="{action.id}" data-action="{action.id}" {attributes}>'
            f"{content}</button>"
        )

    def content(self, offer: Offer, stake: Stake | None = None) -> str:
        label = text_html(offer.label, self.language, self.cast)
        odds = "" if offer.odds is None else " " + self._macro("odds", offer.odds)
        risk = self._macro("risk", self.warning(stake)) if stake else ""
        about = f"<small>{self._escaped(offer.about)}</small>" if offer.about else ""
        return "".join(("<span data-text>", label, odds, "</span>", risk, about))

    def summary(self, menu: Menu, unfolded: bool) -> str:
        """The button that opens a menu."""
        if unfolded:
            return self._macro("question_summary", menu)
        return self._macro("tool_summary" if menu.icon else "summary", menu)

    def undo(self, undo_id: str) -> str:
        content = cached_macro(self.template, "undo", None, self.language)
        return (
            f'<button class="button quiet" id="undo" name="offer" value="{undo_id}">'
            f"{content}</button>"
        )

    def _macro(self, name: str, shows: Hashable) -> str:
        return cached_macro(TEMPLATE, name, shows, self.language)


def choice_attributes(offer: Offer) -> str:
    """For a button in the prompt itself."""
    if offer.keeps is None:
        return PROMINENT if offer.likeliest else PLAIN
    # There is one for each set of dice to keep. The dice in the tray decide which is on show.
    keeps = " ".join(map(str, offer.keeps))
    return f'{PROMINENT} data-keeps="{keeps}" {"data-likeliest" if offer.likeliest else "hidden"}'


def with_seat(action: Action) -> Action:
    """For someone who plays several seats."""
    offer = action.offer
    label = say("{label}: {text}", label=Player(offer.seat), text=offer.label)
    return replace(action, offer=replace(offer, label=label))
