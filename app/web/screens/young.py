"""The young player's table: the same regions as the ordinary one, with pictures for words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from app.engine.drawing import Region
from app.engine.match import Action, AnyMatch
from app.engine.offers import Menu
from app.engine.pictures import ROLL, Picture, PictureBook
from app.engine.seats import Seat
from app.engine.stakes import Stake
from app.rooms.people import young
from app.rooms.room import Room
from app.text.languages import Language
from app.text.messages import Text, say
from app.web.render.regions import Regions
from app.web.render.templating import cached_macro
from app.web.render.text import Cast, text_html
from app.web.screens import buttons, people
from app.web.visitors import Visitor

TEMPLATE = "young/regions.html"
WARNING = say("Careful! This could lose the game")
_ENDING_MACROS = ("ending", "play_again")


class Switch(NamedTuple):
    member: int
    label: str
    on: bool


class PictureButton(NamedTuple):
    label: Markup
    picture: Markup
    warning: Text | None
    danger: Markup


class PictureSummary(NamedTuple):
    caption: Text
    picture: Markup
    is_tool: bool


class Words(NamedTuple):
    """The prompt. Its sentences are there to be read aloud."""

    players: tuple[people.Person, ...]
    """Those who are awaited."""
    title: Markup
    advice: Markup
    picture: Markup = Markup()


def switches(room: Room, visitor: Visitor) -> Regions:
    """For the lobby and the table's menu."""
    if room.game.young is None:
        return ()
    roster = room.roster
    shown = tuple(
        Switch(player.number, player.label, player.number in roster.settings.young)
        for player in roster.players
        if not player.bot and young.may_choose_for(roster, visitor.person, player)
    )
    return (Region("young-seats", "switches", shown, template=TEMPLATE),)


def is_shown(match: AnyMatch, seats: frozenset[Seat], young_seats: frozenset[Seat]) -> bool:
    """A shared device follows the seat that is awaited. In between, the child has it."""
    in_hand = seats.intersection(match.waiting_for) or seats
    return not in_hand.isdisjoint(young_seats)


class YoungTable(buttons.Look):
    """One position, as a young player is shown it."""

    template = TEMPLATE

    def __init__(self, match: AnyMatch, view: object, cast: Cast, language: Language) -> None:
        super().__init__(cast, language)
        assert match.game.young
        self._book: PictureBook[Any] = match.game.young
        self._match, self._view = match, view

    def display(self, regions: Regions) -> Regions:
        return tuple(self._book.redraw(self._view, region) for region in regions)

    def ending(self, regions: Regions) -> Regions:
        return tuple(
            replace(region, template=TEMPLATE) if region.macro in _ENDING_MACROS else region
            for region in regions
        )

    def words(self, seats: frozenset[Seat], players: Sequence[people.Person]) -> Regions:
        match = self._match
        if match.result:
            name = "outcome"
            shown = Words((), self._html(match.result.title), self._html(match.result.reason))
        else:
            assert match.prompt
            assert match.decision
            own = seats.intersection(match.waiting_for)
            awaited = tuple(players[seat] for seat in sorted(own or match.waiting_for))
            if own:
                guide = self._book.prompt(self._view, match.decision)
                title, advice = match.prompt.title, guide.advice or match.prompt.advice
                picture = self.drawn(guide.picture)
                name = "question"
                shown = Words(awaited, self._html(title), self._html(advice), picture)
            else:
                name, shown = "waiting", Words(awaited, Markup(), self._html(match.prompt.waiting))
        return (Region("words", name, shown, template=TEMPLATE),)

    def warning(self, stake: Stake) -> Text:
        return WARNING

    def button(self, action: Action, stake: Stake | None, attributes: str = buttons.PLAIN) -> str:
        assert self._match.decision
        picture = self._book.offer(self._view, self._match.decision, action.offer)
        if any(sign.kind == ROLL for sign in picture):
            attributes += " data-rolls"
        shown = PictureButton(
            self._html(action.offer.label),
            self.drawn(picture),
            warning=WARNING if stake else None,
            danger=self.drawn((self._book.danger,) if stake else ()),
        )
        content = cached_macro(TEMPLATE, "button", shown, self.language)
        return self.tag(action, content, stake, attributes)

    def summary(self, menu: Menu, unfolded: bool) -> str:
        picture = self.drawn(self._book.menus[menu.id])
        shown = PictureSummary(menu.caption, picture, is_tool=bool(menu.icon) and not unfolded)
        return cached_macro(TEMPLATE, "summary", shown, self.language)

    def _html(self, text: Text) -> Markup:
        return text_html(text, self.language, self.cast)

    def drawn(self, picture: Picture) -> Markup:
        template = f"games/{self._match.game.id}/young.html"
        return Markup(cached_macro(template, "picture", picture, self.language))
