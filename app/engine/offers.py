"""What a waiting game shows to its players: a prompt, and the offers they may take."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from app.engine.seats import Seat
from app.text.messages import Text, say

if TYPE_CHECKING:
    from app.engine.steps import Step


class Target(Struct, frozen=True):
    """Where an offer is taken on the board. Every name is one of the game's spots."""

    spot: str
    piece: str = ""
    """The piece to tap before the spot, if any."""
    route: tuple[str, ...] = ()
    either_way: bool = False
    """The piece and the spot may be tapped in either order."""
    cost: Text | None = None
    """Shown on the spot."""
    with_button: bool = False
    """The prompt has a button for it too."""
    dear: bool = False
    """It costs more than the usual kind of payment, and its tag warns of that."""
    at_once: bool = False
    """It only opens a question, so one tap takes it."""


class Menu(Struct, frozen=True):
    """Offers with the same menu fold into one button."""

    id: str
    caption: Text
    icon: str = ""
    """For a menu that is nearly always there. It stands among the tools, and not the choices."""


MORE = Menu("more", say("More"), "stack")


class Offer(Struct, frozen=True):
    seat: Seat
    label: Text
    step: Step[Any]
    """Runs if the offer is taken. It must hold nothing that the seat may not know."""
    ask_again: bool = False
    """The pending decision stays, and is put again after the step."""
    likeliest: bool = False
    target: Target | None = None
    keeps: tuple[int, ...] | None = None
    """The dice in the tray that this offer holds back while the others are rolled again."""
    dice: int = 0
    """It rolls this many unless someone steps in. The page throws them ahead of the result."""
    odds: Fraction | None = None
    about: Text | None = None
    """A line on what taking it leads to."""
    menu: Menu | None = None
    unfolded: bool = False
    """Its menu is the question itself, so it opens unasked."""
    consents_to: Seat | None = None
    """It says yes to that seat. One person who holds both seats is not asked."""
    if_all_agree: Step[Any] | None = None
    """What settles a question to several, if the others answer alike. Stakes are that step's."""
    preface: Text | None = None
    """A line for the story, told before the step runs."""


class Barred(Struct, frozen=True):
    """Why tapping `spot`, with `piece` chosen, is not allowed. An empty spot means any."""

    piece: str
    spot: str
    reason: Text


class Prospect(Struct, frozen=True):
    """One way that the coming roll can fall."""

    label: Text
    odds: Fraction


class Prompt(Struct, frozen=True):
    """Built from public state alone."""

    title: Text
    advice: Text
    waiting: Text
    """What everyone else reads meanwhile."""
    prospects: tuple[Prospect, ...] = ()
    barred: tuple[Barred, ...] = ()
    private: bool = False
    """Its offers tell what only the awaited seats know, so nobody else may list them."""
