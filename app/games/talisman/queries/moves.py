"""TA-15 to TA-21: how far and where a character may go, and the odds of the crossings."""

from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from app.engine.odds import D6
from app.games.talisman.data.board import (
    CROWN,
    PORTAL,
    SENTINEL,
    SPACES,
    TEMPLE,
    is_inner,
    opposite,
    region_of,
    spaces_in,
)
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Asset, Power, Reach, Region
from app.games.talisman.queries import fights, powers, totals
from app.games.talisman.state import Public
from app.games.talisman.state.pieces import Character

BREAKS_FREE = 4


def steps_of(public: Public) -> int:
    turn, character = public.turn, public.character
    if turn.dice is None:
        return turn.extra_steps
    if character.enslaved and turn.dice.values[0] < BREAKS_FREE:
        return 0
    return (
        1 if character.enslaved and powers.is_slowed(public, character) else sum(turn.dice.values)
    )


def portal_dice(public: Public, character: Character, stat: Asset) -> int:
    return 1 if stat is Asset.CRAFT and powers.has(public, character, Power.MINER) else 2


def portal_odds(public: Public, character: Character, stat: Asset) -> Fraction:
    # The roll is made at the Portal, where magic works even if the move began in the Glade.
    there = replace(character, space=PORTAL)
    falls = list(product(D6, repeat=portal_dice(public, there, stat)))
    limit = powers.stat(public, there, stat)
    return Fraction(sum(sum(fall) <= limit for fall in falls), len(falls))


def sentinel_odds(public: Public) -> Fraction:
    if public.turn.sentinel_frozen:
        return Fraction(1)
    return totals.chance_to_win(public, Asset.STRENGTH, SENTINEL, fights.THE_SENTINEL)


def may_replace_move(character: Character) -> bool:
    return not character.enslaved and character.space != CROWN


def may_replace_roll(public: Public, character: Character) -> bool:
    rolls = not is_inner(character.space) and not powers.is_slowed(public, character)
    return rolls and may_replace_move(character)


def within(public: Public, character: Character, reach: Reach) -> list[str]:
    here = character.space
    if is_inner(here):
        return []
    region = spaces_in(region_of(here))
    spaces = {
        Reach.REGION: region,
        Reach.OUTER: spaces_in(Region.OUTER),
        Reach.FERRY: [TEMPLE],
        Reach.ACROSS: opposite(here),
        Reach.WOODS: [space for space in region if SPACES[space].site is Site.WOODS],
    }[reach]
    return [space for space in spaces if space != here and not powers.is_barred(public, space)]
