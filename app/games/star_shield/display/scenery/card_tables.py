"""The figures on the Star Shield's legend cards, as tables for the rules page."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data import tasks, threats
from app.games.star_shield.data.board import Space, place
from app.games.star_shield.data.creatures import Spawn
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import Task

Cells = tuple[str, ...]


class Table(NamedTuple):
    title: str
    headings: Cells
    rows: tuple[Cells, ...]


def _by_heroes(values: Iterable[object]) -> str:
    return "\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}".join(map(str, values))


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _creatures(spawns: Iterable[Spawn]) -> str:
    spaces: dict[str, list[Space]] = {}
    for spawn in spawns:
        spaces.setdefault(spawn.kind, []).append(spawn.space)
    return "; ".join(f"{kind} on {_listed(spaces[kind])}" for kind in spaces)


def _openings() -> Iterator[Cells]:
    for number, opening in cards.OPENINGS.items():
        start = "the space of their rank" if opening.start is None else place(opening.start).name
        title = STORIES[f"opening-{number}"].title
        yield title, start, _creatures(opening.creatures), _listed(opening.farmers)


def _supplies() -> Iterator[Cells]:
    yield "Strength", _by_heroes(cards.EXTRA_STRENGTH)
    yield "Gold", _by_heroes(cards.GOLD)
    yield "Wineskins", str(cards.WINESKINS)
    yield "Gifts", f"{_by_heroes(cards.GIFTS_TAKEN)}, at most {cards.MOST_GIFTS_FOR_ONE} for one"


def _tasks() -> Iterator[Cells]:
    needed = {task: _by_heroes(delivery.needed) for task, delivery in tasks.DELIVERIES.items()}
    two, three, four = map(_listed, tasks.FEVER_SPACES)
    targets = {
        Task.CASTLE_GATE: f"Logs with a total length of {needed[Task.CASTLE_GATE]}. Those of "
        f"length {_listed(tasks.LOG_LENGTHS)} each lie on {tasks.LOG_TENS} plus a die.",
        Task.FEVER: f"The witch visits {two} (two heroes); {three} (three); {four} (four).",
        Task.PRINCE_THORALD: f"The prince starts on {_by_heroes(tasks.PRINCE_TENS)} plus a die.",
        Task.SUPPLIES: f"{needed[Task.SUPPLIES]} herbs or mushrooms.",
        Task.REPORTS: f"Parchments with a total value of {needed[Task.REPORTS]}. They lie on "
        f"{_listed(tasks.PARCHMENT_SPACES)}.",
    }
    return ((STORIES[task].title, targets[task]) for task in Task)


def _threats() -> Iterator[Cells]:
    for card in threats.THREATS.values():
        for part in card.parts:
            strength = _by_heroes(part.strength)
            yield part.name.capitalize(), str(card.space), strength, str(part.willpower)


def _lettered_cards() -> Iterator[Cells]:
    yield "C", _creatures(cards.AT_C)
    yield "E, if it is in play", _creatures(cards.AT_E)
    for search, spawns in cards.AT_G.items():
        yield f"G: {STORIES[search].title}", _creatures(spawns)


def _clues() -> Iterator[Cells]:
    ways = {
        Search.MERRIK: f"Merrik is on {cards.MERRIK_SPACE}. He asks {cards.MERRIK_GOLD} gold or "
        f"{cards.MERRIK_WILLPOWER} willpower.",
        Search.KEN_DORR: f"Ken Dorr is on {cards.KEN_DORR_SPACE}, with strength "
        f"{cards.KEN_DORR_STRENGTH} and willpower {cards.KEN_DORR_WILLPOWER}.",
        Search.KEY: f"The key lies on {cards.KEY_TENS} plus a die.",
        Search.RUNES: f"It takes {cards.RUNES_FOR_THE_CLUE} rune stones.",
    }
    yield from ((STORIES[search].title, ways[search]) for search in Search)
    yield "The clue", f"It names one of the spaces {_listed(cards.CLUES.values())}."
    yield "Varkur", f"At {cards.VARKUR_LETTER} he adds {cards.VARKUR_STRENGTH} to the threat."


def _wolves() -> Iterator[Cells]:
    yield "The alpha", _by_heroes(cards.ALPHA_SPACE)
    yield "The others", _listed(cards.WOLF_SPACES)


CARD_TABLES = (
    Table("Openings", ("Card", "Heroes start on", "Creatures", "Farmers"), tuple(_openings())),
    Table("Starting supplies", ("To share", "For the group"), tuple(_supplies())),
    Table("Prince tasks", ("Task", "Target"), tuple(_tasks())),
    Table("Threats", ("Foe", "Space", "Strength", "Willpower"), tuple(_threats())),
    Table("Cards C, E and G", ("Card", "New creatures"), tuple(_lettered_cards())),
    Table("The search for the Star Shield", ("Card", "Figures"), tuple(_clues())),
    Table("Wolves", ("Wolf", "Starts on"), tuple(_wolves())),
)
