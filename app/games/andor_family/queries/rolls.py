"""What the active hero may roll for, and the odds."""

from fractions import Fraction

from app.engine.odds import at_least
from app.games.andor_family.data.heroes import DieFace, HeroKind
from app.games.andor_family.data.tokens import FORT, GOR, Thing
from app.games.andor_family.state import Battle, Contest, Foe, Hero, State
from app.text.messages import Term


def may_roll(state: State) -> bool:
    return not state.turn.rolled and state.dice_in_hand(state.hero) > 0


def foe_here(state: State) -> Term | None:
    space = state.hero.space
    if space in state.forts:
        return FORT
    return GOR if state.has_gor(space) and not state.turn.felled_fort else None


def odds_to_win(hero: Hero, dice: int, slots: int) -> Fraction:
    """With one roll, and then the sword tokens in the bag."""
    slots -= hero.bag.count(Thing.SWORD)
    if slots <= 0:
        return Fraction(1)
    if hero.kind is HeroKind.MAGICIAN:
        return at_least(1, dice, hero.board.odds(DieFace.FLASH))
    return at_least(slots, dice, hero.board.odds(DieFace.SWORD))


def needs_a_torch(state: State) -> bool:
    hero = state.hero
    return hero.space in state.mine or (hero.space == state.troll and not hero.faced_troll)


def odds_of_a_torch(hero: Hero, dice: int) -> Fraction:
    return at_least(1, dice, hero.board.odds(DieFace.TORCH))


def contest_here(state: State) -> Contest | None:
    """What the active hero is up against, before anything is rolled or spent."""
    seat, space = state.active, state.hero.space
    if foe := foe_here(state):
        earlier = state.battles.get(space, Battle()).filled
        return Contest(seat, space, Foe.FORT if foe is FORT else Foe.GOR, earlier)
    if needs_a_torch(state):
        return Contest(seat, space, Foe.DARK if space in state.mine else Foe.TROLL)
    return None
