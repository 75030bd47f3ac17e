"""What takes the stage: Spells being cast, a fight, or what the mover is meeting."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.engine.parts import part
from app.games.talisman.data.board import SPACES, is_inner
from app.games.talisman.display import faces
from app.games.talisman.display.board import lying_on
from app.games.talisman.display.faces import Face
from app.games.talisman.display.fight import ShownDie, ShownFight, shown_fight
from app.games.talisman.display.scenery import CENTRES
from app.games.talisman.state import Phase, Stage
from app.games.talisman.view import View
from app.text.messages import Text


class ShownCasting(Struct, frozen=True):
    face: Face
    seat: int
    caster: Text
    target: Text | None
    cancelled: bool


class Spread(Struct, frozen=True):
    """Cards side by side, with the dice that were rolled for them."""

    castings: tuple[ShownCasting, ...]
    cards: tuple[Face, ...]
    landmark: Point | None
    """Where the mover is, for a space's own card. It shows that part of the board."""
    dice: tuple[ShownDie, ...]
    is_over: bool
    """Only dice are left, beside a fight that is finished."""


def _staged_fight(view: View) -> ShownFight | None:
    """As an onlooker sees it. One that is over makes way for a Spell."""
    fight = shown_fight(view)
    return None if fight and fight.is_over and view.castings else fight


def _fight(view: View) -> Iterator[Region]:
    """A part of its own, since nothing else on the stage depends on who is looking."""
    fight = _staged_fight(view)
    yield Region("fight", "fight", fight and fight.read_by(view.seats))


def _cards_and_dice(view: View) -> Iterator[Region]:
    fight, castings = _staged_fight(view), _castings(view)
    is_fighting = fight is not None and not fight.is_over
    cards = () if castings or is_fighting else _being_met(view, after_fight=fight is not None)
    in_fight = {shown.index for shown in fight.dice} if fight else set()
    dice = tuple(ShownDie(die, n) for n, die in enumerate(view.tray) if n not in in_fight)

    # A raised stage hides the tray. What lies there before a fight's dice is an earlier roll.
    is_staged = bool(castings or cards or (fight and dice and not fight.odds))
    is_over = not (castings or cards or is_fighting or view.roll)
    landmark = CENTRES[view.character.space] if any(card.is_space for card in cards) else None
    spread = Spread(castings, cards, landmark, dice, is_over)
    yield Region("spread", "spread", spread if is_staged else None)
    yield Region("dice", "dice", () if is_staged else dice)


def _being_met(view: View, after_fight: bool) -> tuple[Face, ...]:
    character, turn, visit = view.character, view.turn, view.turn.visit
    if turn.wakes_reaper and (turn.closed or not character.alive):
        return (faces.REAPER_CARD,) if view.reaper else ()
    if turn.over or turn.phase is not Phase.VISITING or not character.alive:
        return ()
    space, terrain = character.space, SPACES[character.space]
    has_its_say = visit.stage is Stage.DRAWING if terrain.draw else visit.space_met
    if is_inner(space) or (terrain.effect and has_its_say):
        return () if after_fight else (faces.of_space(space),)
    gold = view.gold_lying.get(space, 0)
    return (*lying_on(view, space), *([faces.of_gold(gold)] if gold else []))


def _castings(view: View) -> tuple[ShownCasting, ...]:
    """The latest first, since it takes effect first."""
    return tuple(
        ShownCasting(
            faces.of_spell(casting.spell),
            casting.seat,
            view.characters[casting.seat].name,
            None if casting.target is None else view.characters[casting.target].name,
            casting.cancelled,
        )
        for casting in reversed(view.castings)
    )


PARTS = (part(_fight), part(_cards_and_dice))
