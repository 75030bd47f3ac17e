"""The figures on the Star Shield's legend cards, as tables for the rules page."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data import tasks, things, threats
from app.games.star_shield.data.board import Space, place
from app.games.star_shield.data.creatures import CreatureKind, Spawn
from app.games.star_shield.data.figures import VARKUR
from app.games.star_shield.data.scaling import ByHeroes
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import Task
from app.text.messages import Capitalised, Text, Verbatim, commas, noun, plural, say

Cells = tuple[Text, ...]


class Table(NamedTuple):
    title: Text
    headings: Cells
    rows: tuple[Cells, ...]


def _by_heroes(values: ByHeroes[int]) -> Verbatim:
    return Verbatim("\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}".join(map(str, values)))


def _creatures(spawns: Iterable[Spawn]) -> Text:
    spaces: dict[CreatureKind, list[Space]] = {}
    for spawn in spawns:
        spaces.setdefault(spawn.kind, []).append(spawn.space)
    kinds = (
        say("{creature} on {spaces}", creature=kind.term.name, spaces=commas(spaces[kind]))
        for kind in spaces
    )
    # The spaces have commas between them already.
    return reduce(lambda first, second: say("{first}; {second}", first=first, second=second), kinds)


def _openings() -> Iterator[Cells]:
    for number, opening in cards.OPENINGS.items():
        start = (
            noun("the space of their rank") if opening.start is None else place(opening.start).name
        )
        title = STORIES[f"opening-{number}"].title
        yield title, start, _creatures(opening.creatures), commas(opening.farmers)


def _supplies() -> Iterator[Cells]:
    yield say("Strength"), _by_heroes(cards.EXTRA_STRENGTH)
    yield say("Gold"), _by_heroes(cards.GOLD)
    yield say("Wineskins"), cards.WINESKINS
    gifts = say(
        "{counts}, at most {most} for one",
        counts=_by_heroes(cards.GIFTS_TAKEN),
        most=cards.MOST_GIFTS_FOR_ONE,
    )
    yield say("Gifts"), gifts


def _tasks() -> Iterator[Cells]:
    needed = {task: _by_heroes(delivery.needed) for task, delivery in tasks.DELIVERIES.items()}
    two, three, four = map(commas, tasks.FEVER_SPACES)
    targets = {
        Task.CASTLE_GATE: say(
            "Logs with a total length of {needed}. Those of length {lengths} each lie on {tens} "
            "plus a die.",
            needed=needed[Task.CASTLE_GATE],
            lengths=commas(tasks.LOG_LENGTHS),
            tens=tasks.LOG_TENS,
        ),
        Task.FEVER: say(
            "The witch visits {two} (two heroes); {three} (three); {four} (four).",
            two=two,
            three=three,
            four=four,
        ),
        Task.PRINCE_THORALD: say(
            "The prince starts on {tens} plus a die.", tens=_by_heroes(tasks.PRINCE_TENS)
        ),
        Task.SUPPLIES: say("{needed} herbs or mushrooms.", needed=needed[Task.SUPPLIES]),
        Task.REPORTS: say(
            "Parchments with a total value of {needed}. They lie on {spaces}.",
            needed=needed[Task.REPORTS],
            spaces=commas(tasks.PARCHMENT_SPACES),
        ),
    }
    return ((STORIES[task].title, targets[task]) for task in Task)


def _threats() -> Iterator[Cells]:
    for card in threats.THREATS.values():
        for part in card.parts:
            strength = _by_heroes(part.strength)
            yield Capitalised(part.name), card.space, strength, part.willpower


def _lettered_cards() -> Iterator[Cells]:
    yield Verbatim("C"), _creatures(cards.AT_C)
    yield say("E, if it is in play"), _creatures(cards.AT_E)
    for search, spawns in cards.AT_G.items():
        yield say("G: {card}", card=STORIES[search].title), _creatures(spawns)


def _clues() -> Iterator[Cells]:
    ways = {
        Search.MERRIK: say(
            "Merrik is on {space}. He asks {gold} or {willpower}.",
            space=cards.MERRIK_SPACE,
            gold=things.gold(cards.MERRIK_GOLD).name,
            willpower=things.willpower(cards.MERRIK_WILLPOWER).name,
        ),
        Search.KEN_DORR: say(
            "Ken Dorr is on {space}, with strength {strength} and willpower {willpower}.",
            space=cards.KEN_DORR_SPACE,
            strength=cards.KEN_DORR_STRENGTH,
            willpower=cards.KEN_DORR_WILLPOWER,
        ),
        Search.KEY: say("The key lies on {tens} plus a die.", tens=cards.KEY_TENS),
        Search.RUNES: plural(
            "It takes {n} rune stone.", "It takes {n} rune stones.", cards.RUNES_FOR_THE_CLUE
        ),
    }
    yield from ((STORIES[search].title, ways[search]) for search in Search)
    spaces = commas(cards.CLUES.values())
    yield say("The clue"), say("It names one of the spaces {spaces}.", spaces=spaces)
    letter, strength = Verbatim(cards.VARKUR_LETTER), cards.VARKUR_STRENGTH
    varkur = say("At {letter} he adds {strength} to the threat.", letter=letter, strength=strength)
    yield VARKUR.name, varkur


def _wolves() -> Iterator[Cells]:
    yield say("The alpha"), _by_heroes(cards.ALPHA_SPACE)
    yield say("The others"), commas(cards.WOLF_SPACES)


CARD_TABLES = (
    Table(
        say("Openings"),
        (say("Card"), say("Heroes start on"), say("Creatures"), say("Farmers")),
        tuple(_openings()),
    ),
    Table(say("Starting supplies"), (say("To share"), say("For the group")), tuple(_supplies())),
    Table(say("Prince tasks"), (say("Task"), say("Target")), tuple(_tasks())),
    Table(
        say("Threats"),
        (say("Foe"), say("Space"), say("Strength"), say("Willpower")),
        tuple(_threats()),
    ),
    Table(say("Cards C, E and G"), (say("Card"), say("New creatures")), tuple(_lettered_cards())),
    Table(say("The search for the Star Shield"), (say("Card"), say("Figures")), tuple(_clues())),
    Table(say("Wolves"), (say("Wolf"), say("Starts on")), tuple(_wolves())),
)
