"""TA-35 to TA-38: how the sides of a fight add up, and their odds. All of it is public."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from app.engine.odds import D6
from app.engine.seats import Seat
from app.games.talisman.data.board import CROWN, GLADE, SPACES
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.sites import Site
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset, Kind, Power
from app.games.talisman.queries import powers
from app.games.talisman.state import Fight, Fighter, FightReport, Foe, Line, Public, Tally
from app.games.talisman.state.pieces import Bond, Card, Character
from app.text.messages import Term, all_of

MERCENARY_BONUS = 3
RUNES_BONUS = 2
BANE_BONUS = 2
BLADESHARP_BONUS = 2
STAYS_DEAD = 3
"""The lowest roll on which a foe does not regenerate."""


class Odds(NamedTuple):
    win: Fraction
    stand_off: Fraction
    lose: Fraction


class Roller(Struct, frozen=True):
    """How a side's dice turn into its attack roll."""

    dice: int
    use_worst: bool = False
    penalty: int = 0

    def score(self, values: list[int] | tuple[int, ...]) -> int:
        if not values:
            return 0
        return max((min(values) if self.use_worst else max(values)) - self.penalty, 1)

    def chances(self) -> Counter[int]:
        return Counter(self.score(values) for values in product(D6, repeat=self.dice))


def foes_have(fight: Fight, quirk: Power) -> bool:
    return any(foe.card is not None and quirk in CARDS[foe.type_id].quirks for foe in fight.foes)


def draws_lightning(public: Public, fight: Fight) -> bool:
    """The Storm Caller takes a life before the dice."""
    armour = (card.type.traits.save for card in public.characters[fight.attacker.seat].objects)
    return foes_have(fight, Power.CALLS_STORM) and not fight.attacker.stand_in and any(armour)


def is_battle(fight: Fight) -> bool:
    return fight.stat is Asset.STRENGTH


def weapon_bonus(fight: Fight, weapon: Card) -> int:
    traits, kinds = weapon.type.traits, {foe.kind for foe in fight.foes}
    if is_battle(fight):
        bane = Power.DRAGONBANE in traits.powers and Kind.DRAGON in kinds
        return traits.battle + weapon.enchanted + BANE_BONUS * bane
    return traits.psychic + BANE_BONUS * (
        Power.SPIRITBANE in traits.powers and Kind.SPIRIT in kinds
    )


def usable_weapons(public: Public, fight: Fight, character: Character) -> list[Card]:
    """The best first."""
    weapons = [card for card in powers.working(public, character) if card.type.traits.weapon]
    if not weapons or character.space == GLADE:
        return []
    if is_battle(fight) and powers.has(public, character, Power.NO_WEAPON):
        return []
    magic_only = foes_have(fight, Power.MAGIC_WEAPONS_ONLY)
    weapons = [
        card for card in weapons if weapon_bonus(fight, card) and (card.is_magic or not magic_only)
    ]
    return sorted(
        weapons, key=lambda card: (weapon_bonus(fight, card), bool(card.type.wound)), reverse=True
    )


def weapons_in_use(public: Public, fight: Fight, fighter: Fighter) -> list[Card]:
    """Those picked by hand, and then the best of the rest."""
    character = public.characters[fighter.seat]
    usable = usable_weapons(public, fight, character)
    if len(usable) <= 1:
        return usable
    hands = 2 if is_battle(fight) and powers.has(public, character, Power.WARRIOR) else 1
    return sorted(usable, key=lambda card: card.id not in fighter.weapons[-hands:])[:hands]


def _battle_lines(public: Public, fighter: Fighter, armed: bool) -> Iterator[Line]:
    character = public.characters[fighter.seat]
    craft = powers.value(character, Asset.CRAFT)
    for card in powers.cards_with(public, character, Power.CRAFT_IN_BATTLE):
        yield Line(card.name, craft)
    if character.hired and powers.has(public, character, Power.MERCENARY):
        yield Line(CARDS["mercenary"].name, MERCENARY_BONUS)
    tamed = [card for card in character.cards if card.bond is Bond.TAMED]
    allies = [card for card in character.cards if card.id == fighter.thrall]
    for ally in allies + sorted(tamed, key=lambda card: card.type.strength)[-1:]:
        yield Line(ally.name, ally.type.strength)
    for spell in fighter.spells:
        yield Line(spell.label, craft if spell is Spell.PSIONIC_BLAST else BLADESHARP_BONUS * armed)


def _lines(public: Public, fight: Fight, fighter: Fighter) -> Iterator[Line]:
    character, battle = public.characters[fighter.seat], is_battle(fight)
    yield Line(fight.stat.label, powers.stat(public, character, fight.stat))
    weapons = weapons_in_use(public, fight, fighter)
    for weapon in weapons:
        yield Line(weapon.name, weapon_bonus(fight, weapon))
    if battle and not character.toad:
        yield Line(character.name, character.type.traits.battle)
    for card in powers.working(public, character):
        traits = card.type.traits
        if (bonus := traits.battle if battle else traits.psychic) and not traits.weapon:
            yield Line(card.name, bonus)
    if battle:
        yield from _battle_lines(public, fighter, armed=bool(weapons))


def roller(public: Public, fight: Fight, fighter: Fighter) -> Roller:
    character = public.characters[fighter.seat]
    if fighter.stand_in:
        return Roller(1)
    if fighter.no_die or any(foe.card in public.turn.trapped for foe in fight.foes):
        return Roller(0)
    best = is_battle(fight) and powers.has(public, character, Power.WARRIOR)
    worst = foes_have(fight, Power.TRIPS)
    return Roller(
        1 if best == worst else 2, worst, powers.count(public, character, Power.WEAK_ATTACK)
    )


def can_assassinate(public: Public, fight: Fight) -> bool:
    assassin = powers.has(public, public.characters[fight.attacker.seat], Power.ASSASSIN)
    return assassin and is_battle(fight) and fight.space != CROWN and not fight.attacker.stand_in


def foe_roller(public: Public, fight: Fight) -> Roller:
    if fight.defender:
        return roller(public, fight, fight.defender)
    if can_assassinate(public, fight):
        return Roller(0)
    return Roller(2 if foes_have(fight, Power.HUNTS_IN_PACK) else 1)


def tally(public: Public, fight: Fight, fighter: Fighter) -> Tally:
    die = roller(public, fight, fighter).score(fighter.dice.values) if fighter.dice else None
    dice = tuple(fighter.dice.values) if fighter.dice else ()
    if stand_in := fighter.stand_in:
        line = Line(fight.stat.label, stand_in.value)
        return Tally(stand_in.term, fighter.seat, (line,), die, dice)
    lines = tuple(line for line in _lines(public, fight, fighter) if line.amount)
    return Tally(public.characters[fighter.seat].term, fighter.seat, lines, die, dice)


def _foe_value(public: Public, fight: Fight, foe: Foe) -> int:
    if foe.card is not None and Power.MIRRORS in CARDS[foe.type_id].quirks:
        return sum(line.amount for line in _lines(public, fight, fight.attacker))
    return foe.value


def foes_term(fight: Fight) -> Term:
    first = fight.foes[0].term
    if len(fight.foes) == 1:
        return first
    return replace(first, name=all_of(foe.name for foe in fight.foes))


def opponents(public: Public, fight: Fight) -> tuple[Term, Term]:
    """Who attacks whom, as in the `report`."""
    other = _fighter_term(public, fight.defender) if fight.defender else foes_term(fight)
    return _fighter_term(public, fight.attacker), other


def _fighter_term(public: Public, fighter: Fighter) -> Term:
    return (fighter.stand_in or public.characters[fighter.seat]).term


def _foe_tally(public: Public, fight: Fight) -> Tally:
    lines = [
        Line(foe.name if len(fight.foes) > 1 else fight.stat.label, _foe_value(public, fight, foe))
        for foe in fight.foes
    ]
    if SPACES[fight.space].site is Site.RUNES:
        lines.append(Line(Site.RUNES.label, RUNES_BONUS))
    dice = tuple(fight.foe_dice) if fight.rolled else ()
    die = max(dice, default=0) if fight.rolled else None
    beside = tuple(foe.icon for foe in fight.foes[1:])
    return Tally(foes_term(fight), None, tuple(lines), die, dice, beside)


def report(public: Public, fight: Fight) -> FightReport:
    """Of a fight that still has an opponent."""
    other = tally(public, fight, fight.defender) if fight.defender else _foe_tally(public, fight)
    return FightReport(fight.stat, tally(public, fight, fight.attacker), other, fight.outcome)


def odds(public: Public, fight: Fight) -> Odds:
    """For the attacker, before the dice and without fate."""
    return odds_in(public, fight, report(public, fight))


def odds_in(public: Public, fight: Fight, sides: FightReport) -> Odds:
    lead = sum(line.amount for line in sides.attacker.lines) - sum(
        line.amount for line in sides.defender.lines
    )
    if draws_lightning(public, fight) and public.characters[fight.attacker.seat].life == 1:
        return Odds(win=Fraction(0), stand_off=Fraction(0), lose=Fraction(1))
    dice = odds_of(lead, roller(public, fight, fight.attacker), foe_roller(public, fight))
    if not foes_have(fight, Power.REGENERATES):
        return dice
    win = dice.win * chance_to_stay_dead(fight)
    return Odds(win, 1 - win - dice.lose, dice.lose)


def chance_to_stay_dead(fight: Fight) -> Fraction:
    """Each beaten foe that regenerates may still make it a stand-off."""
    enemies = (CARDS[foe.type_id] for foe in fight.foes if foe.card is not None)
    each = Fraction(sum(face >= STAYS_DEAD for face in D6), len(D6))
    return each ** sum(Power.REGENERATES in enemy.quirks for enemy in enemies)


def enlist(public: Public, stat: Asset, seat: Seat) -> Fighter:
    """A dominated Enemy joins its master's next battle unasked."""
    cards = public.characters[seat].cards if stat is Asset.STRENGTH else ()
    return Fighter(
        seat, thrall=next((card.id for card in cards if card.bond is Bond.DOMINATED), None)
    )


def chance_to_win(
    public: Public, stat: Asset, space: str, *foes: Foe, defender: Seat | None = None
) -> Fraction:
    """Of a fight that the active character might start, as both sides stand now."""
    fight = Fight(stat, space, enlist(public, stat, public.active), foes=list(foes))
    fight.defender = None if defender is None else enlist(public, stat, defender)
    return odds(public, fight).win


@cache
def odds_of(lead: int, own: Roller, other: Roller) -> Odds:
    ways: Counter[int] = Counter()
    for (mine, often), (theirs, as_often) in product(
        own.chances().items(), other.chances().items()
    ):
        margin = lead + mine - theirs
        ways[(margin > 0) - (margin < 0)] += often * as_often
    return Odds(*(Fraction(ways[sign], ways.total()) for sign in (1, 0, -1)))
