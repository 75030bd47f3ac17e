"""What is going on just now: the space, its cards, a fight, Spells and dice."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Region
from app.engine.parts import part
from app.games.talisman.data.board import is_inner
from app.games.talisman.data.cards import PURCHASES, TALISMAN_CARD
from app.games.talisman.data.passages import run_together
from app.games.talisman.display import faces
from app.games.talisman.display.board import lying_on
from app.games.talisman.display.faces import Face
from app.games.talisman.queries import totals
from app.games.talisman.state import FightReport, Outcome, Phase, Tally, TrayDie
from app.games.talisman.state.pieces import Character
from app.games.talisman.view import View
from app.text.messages import Capitalised, Message, Text, say

Side = Literal["attacker", "defender"]


class Place(Struct, frozen=True):
    face: Face | None
    """None while a card matters more than the space: the Reaper's, or the mover's own."""
    cards: tuple[Face, ...]
    gold: int = 0


class ShownSide(Struct, frozen=True):
    tally: Tally
    dice: tuple[tuple[int, TrayDie], ...]
    """Each with its place in the tray."""
    wins: bool


class ShownFight(Struct, frozen=True):
    report: FightReport
    tray: tuple[TrayDie, ...]
    reader: Side | None
    """The side that the viewer is on. None for an onlooker, and for whoever holds both."""
    odds: totals.Odds | None = None
    """Until the dice are rolled. They are the reader's, or else the attacker's."""
    quirks: Text | None = None
    """What the Enemies' cards say."""
    is_over: bool = False

    @property
    def sides(self) -> tuple[ShownSide, ShownSide]:
        """The reader's comes first."""
        report = self.report
        attacker = self._side(report.attacker, report.outcome is Outcome.WON)
        defender = self._side(report.defender, report.outcome is Outcome.LOST)
        return (defender, attacker) if self.reader == "defender" else (attacker, defender)

    def _side(self, tally: Tally, wins: bool) -> ShownSide:
        own = ((index, die) for index, die in enumerate(self.tray) if die.seat == tally.seat)
        return ShownSide(tally, tuple(own) if tally.die else (), wins)

    @property
    def outcome(self) -> str:
        ours, theirs = self.sides
        if not (self.reader and (ours.wins or theirs.wins)):
            return ""
        return "won" if ours.wins else "lost"

    @property
    def verdict(self) -> Message | None:
        outcome, attacker = self.report.outcome, self.report.attacker.who.name
        if outcome not in (Outcome.WON, Outcome.LOST):
            return say("Stand-off") if outcome else None
        attacker_won = outcome is Outcome.WON
        if self.reader:
            return say("Won") if attacker_won == (self.reader == "attacker") else say("Lost")
        if attacker_won:
            return say("{attacker} won", attacker=attacker)
        return say("{attacker} lost", attacker=attacker)


class ShownCasting(Struct, frozen=True):
    face: Face
    seat: int
    caster: Text
    target: Text | None
    cancelled: bool


class Progress(Struct, frozen=True):
    round: int
    last_round: int
    sudden_death: bool
    death_is_final: bool


def _scene(view: View) -> Iterator[Region]:
    fight = _shown_fight(view)
    yield Region("scene", "fight", fight) if fight else Region("scene", "place", _shown_place(view))
    yield Region("dice", "dice", () if fight else tuple(view.tray))


def _shown_place(view: View) -> Place:
    character, turn, space = view.character, view.turn, view.character.space
    if view.reaper and turn.wakes_reaper and (turn.closed or not character.alive):
        return Place(None, (faces.REAPER_CARD,))
    dealt = [each for each in view.characters if each.alive]
    if dealt and not any(each.has_played for each in view.characters):
        # Characters enter in seat order, and the newest may have a choice to make.
        return _portrait(dealt[-1])
    if not (space and character.alive):
        return Place(None, ())
    if turn.phase in (Phase.START, Phase.MOVING) and not is_inner(space):
        return _portrait(character)
    return Place(faces.of_space(space), lying_on(view, space), view.gold_lying.get(space, 0))


def _portrait(character: Character) -> Place:
    """The character's card, without the figures that the sheet shows already."""
    if character.toad:
        return Place(None, (faces.TOAD_CARD,))
    card = faces.of_character(character.type_id)
    return Place(None, (replace(card, kind=Capitalised(character.alignment.label), figures=()),))


def _shown_fight(view: View) -> ShownFight | None:
    fight = view.fight
    if fight and (fight.foes or fight.defender) and fight.outcome is None:
        report = totals.report(view, fight)
        reader = _reader(view, report)
        odds = None if fight.rolled else totals.odds_in(view, fight, report)
        if odds and reader == "defender":
            odds = totals.Odds(win=odds.lose, stand_off=odds.stand_off, lose=odds.win)
        cards = (faces.printed(foe.type_id) for foe in fight.foes if foe.card is not None)
        passages = tuple(passage for card in cards for passage in card.passages)
        return ShownFight(report, tuple(view.tray), reader, odds, run_together(passages))
    last = view.last_fight
    return ShownFight(last, tuple(view.tray), _reader(view, last), is_over=True) if last else None


def _reader(view: View, report: FightReport) -> Side | None:
    attacks, defends = (side.seat in view.seats for side in (report.attacker, report.defender))
    if attacks == defends:
        return None
    return "attacker" if attacks else "defender"


def _castings(view: View) -> Iterator[Region]:
    shown = tuple(
        ShownCasting(
            faces.of_spell(casting.spell),
            casting.seat,
            view.characters[casting.seat].name,
            None if casting.target is None else view.characters[casting.target].name,
            casting.cancelled,
        )
        for casting in reversed(view.castings)
    )
    yield Region("castings", "castings", shown)


def _progress(view: View) -> Iterator[Region]:
    rules = view.rules
    final = rules.bloodbath or (view.crown_reached and not rules.sudden_death)
    progress = Progress(view.round, rules.time_limit, rules.sudden_death, final)
    yield Region("progress", "progress", progress)


def _stocks(view: View) -> Iterator[Region]:
    """TA-2: they lie open."""
    stocks = ((faces.printed(ware), view.stock[ware]) for ware in (TALISMAN_CARD, *PURCHASES))
    yield Region("stocks", "stocks", tuple(stocks))


PARTS = (part(_scene), part(_progress), part(_stocks))
