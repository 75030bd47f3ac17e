"""A fight as the stage shows it, from the viewer's side."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.seats import Seat
from app.games.talisman.data.passages import run_together
from app.games.talisman.display import faces
from app.games.talisman.display.creatures import FIGURES, Look, look_of
from app.games.talisman.queries import totals
from app.games.talisman.state import FightReport, Outcome, Tally, TrayDie
from app.games.talisman.view import View
from app.text.messages import Message, Text, say

Side = Literal["attacker", "defender"]


class ShownDie(Struct, frozen=True):
    die: TrayDie
    index: int | None
    """Its place in the tray. None once a later roll has swept it away."""


class ShownSide(Struct, frozen=True):
    tally: Tally
    dice: tuple[ShownDie, ...]
    wins: bool

    @property
    def creatures(self) -> tuple[Look, ...]:
        """None for a character, who has a figure."""
        tally = self.tally
        if tally.seat is not None and tally.who.icon in FIGURES:
            return ()
        return tuple(map(look_of, (tally.who.icon, *tally.beside)))


class ShownFight(Struct, frozen=True):
    report: FightReport
    dice: tuple[ShownDie, ...]
    reader: Side | None
    """The side that the viewer is on. None for an onlooker, and for whoever holds both."""
    odds: totals.Odds | None = None
    """Until the dice are rolled. They are the reader's, or else the attacker's."""
    quirks: Text | None = None
    """What the Enemies' cards say."""
    is_over: bool = False

    def read_by(self, seats: tuple[Seat, ...]) -> "ShownFight":
        attacks, defends = self.report.attacker.seat in seats, self.report.defender.seat in seats
        if attacks == defends:
            return self
        if attacks:
            return replace(self, reader="attacker")
        odds = self.odds and self.odds._replace(win=self.odds.lose, lose=self.odds.win)
        return replace(self, reader="defender", odds=odds)

    @property
    def sides(self) -> tuple[ShownSide, ShownSide]:
        """The reader's comes first."""
        report = self.report
        attacker = self._side(report.attacker, report.outcome is Outcome.WON)
        defender = self._side(report.defender, report.outcome is Outcome.LOST)
        return (defender, attacker) if self.reader == "defender" else (attacker, defender)

    def _side(self, tally: Tally, wins: bool) -> ShownSide:
        own = (shown for shown in self.dice if shown.die.seat == tally.seat)
        return ShownSide(tally, tuple(own), wins)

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


def shown_fight(view: View) -> ShownFight | None:
    """For an onlooker."""
    fight = view.fight
    if fight and (fight.foes or fight.defender) and fight.outcome is None:
        report = totals.report(view, fight)
        odds = None if fight.rolled else totals.odds_in(view, fight, report)
        cards = (faces.printed(foe.type_id) for foe in fight.foes if foe.card is not None)
        passages = tuple(passage for card in cards for passage in card.passages)
        return ShownFight(report, _dice(view, report), None, odds, run_together(passages))
    last = view.last_fight
    return ShownFight(last, _dice(view, last), None, is_over=True) if last else None


def _dice(view: View, report: FightReport) -> tuple[ShownDie, ...]:
    """The tray holds them, unless a later roll, such as for armour, has taken their place."""
    rolled = [
        TrayDie(side.seat, value)
        for side in (report.attacker, report.defender)
        for value in side.dice
    ]
    tray: list[TrayDie | None] = list(view.tray)
    placed = []
    for die in rolled:
        if die not in tray:
            return tuple(ShownDie(each, None) for each in rolled)
        index = tray.index(die)
        tray[index] = None
        placed.append(ShownDie(die, index))
    return tuple(placed)
