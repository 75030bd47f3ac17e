"""The time track, the sunrise strip and the legend track."""

from collections.abc import Iterator

from msgspec import Struct

from app.games.star_shield.data.board import LAST_LETTER, LEGEND_TRACK
from app.games.star_shield.data.creatures import MARCHING, Symbol
from app.games.star_shield.data.figures import VARKUR, WOLF
from app.games.star_shield.data.heroes import LAST_HOUR, ROLE_BY_ID
from app.games.star_shield.data.star_cards import VARKUR_LETTER
from app.games.star_shield.queries import threat_moves, time_track
from app.games.star_shield.state import LegendTwo, SearchStage
from app.games.star_shield.view import View
from app.text.messages import Term, Text, say, sentences

STAR = Term(say("A legend card is read here."), "round-star", "star")
_SUNRISE_DOES = {
    Symbol.EVENT: say("An event card is drawn."),
    Symbol.WELLS: say("Wells refill, unless a hero stands there."),
    Symbol.NARRATOR: say("The Narrator moves on a letter."),
} | {
    symbol: say("Each {creature} follows its arrow.", creature=kind.term.name)
    for symbol, kind in MARCHING.items()
}


class Clock(Struct, frozen=True):
    day: int
    letter: str
    free_shields: int


class Marker(Struct, frozen=True):
    hero: Text
    portrait: str
    day_ended: bool


class Hour(Struct, frozen=True):
    number: int
    cost: int
    closed: bool
    markers: tuple[Marker, ...]
    wolf: bool
    rooster: Text | None
    """The hero who holds it, in the sunrise box."""


class SunriseSymbol(Struct, frozen=True):
    icon: str
    does: Text
    crossed: bool


class Letter(Struct, frozen=True):
    letter: str
    distance: int
    """From the Narrator. It is negative for the letters that are past."""
    signs: tuple[Term, ...]
    """Each is named by what happens there."""


def hours(view: View) -> Iterator[Hour]:
    markers: dict[int, tuple[Marker, ...]] = {}
    for hero in view.heroes:
        marker = Marker(hero.board.title, ROLE_BY_ID[hero.role].portrait, hero.day_ended)
        markers[hero.hour] = (*markers.get(hero.hour, ()), marker)
    rooster = None if view.rooster is None else view.heroes[view.rooster].board.name
    last_hour = time_track.last_hour(view)
    for hour in range(LAST_HOUR + 1):
        yield Hour(
            hour,
            time_track.overtime(view, hour),
            closed=hour > last_hour,
            markers=markers.get(hour, ()),
            wolf=view.pack.hour == hour,
            rooster=rooster if hour == 0 else None,
        )


def sunrise(view: View) -> tuple[SunriseSymbol, ...]:
    """The red Xs stay on show until the new day is under way."""
    crossed = view.crossed
    if crossed and not view.sunrise and any(hero.hour or hero.day_ended for hero in view.heroes):
        crossed = []
    return tuple(
        SunriseSymbol(symbol.term.icon, _does(view, symbol), symbol in crossed) for symbol in Symbol
    )


def _does(view: View, symbol: Symbol) -> Text:
    threat = say("The threat acts here too.") if threat_moves.acts_at(view, symbol) else None
    return sentences(_SUNRISE_DOES[symbol], threat)


def legend(view: View) -> tuple[Letter, ...]:
    now = LEGEND_TRACK.index(view.narrator)
    return tuple(
        Letter(letter, index - now, tuple(_signs(view, letter)) if index > now else ())
        for index, letter in enumerate(LEGEND_TRACK)
    )


def _signs(view: View, letter: str) -> Iterator[Term]:
    chosen = view.legend
    if letter in ("C", "G") or (letter == "E" and view.star and view.star.harder):
        yield STAR
    if letter == LAST_LETTER:
        yield Term(say("The legend ends here: all goals must be met."), STAR.icon, STAR.tone)
    if letter == view.pack.letter:
        yield Term(say("The wolves come here."), WOLF.icon)
    if isinstance(chosen, LegendTwo):
        if letter == chosen.rune_letter:
            yield Term(say("The card of the rune stones is read here."), "rune-stone")
    elif letter == VARKUR_LETTER and chosen.stage in (
        SearchStage.SEEKING_CLUE,
        SearchStage.CLUE_KNOWN,
    ):
        yield Term(
            say("Varkur takes the Star Shield here, unless you have."), VARKUR.icon, "varkur"
        )
