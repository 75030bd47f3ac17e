"""Card texts are written from the cards' data, so the two cannot disagree."""

from collections.abc import Iterator
from functools import cache

from app.engine.odds import D6
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import SPACES
from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.clauses import by_choice, describe, sentence
from app.games.talisman.data.glossary import BUSY_SPACES, POWERS
from app.games.talisman.data.spells import SPELLS, WINDOW_WORDS, Spell, Window
from app.games.talisman.data.terms import Asset
from app.text.messages import in_words

_PLACES = {"Market": "the Village, the Market or Market Day", "pray": "a prayer"}


def _bonuses(traits: Traits) -> Iterator[str]:
    amounts = {
        "Strength": traits.strength,
        "Craft": traits.craft,
        "in battle": traits.battle,
        "in psychic combat": traits.psychic,
    }
    if bonuses := [f"+{amount} {what}" for what, amount in amounts.items() if amount]:
        yield f"{'Weapon: ' if traits.weapon else ''}{in_words(bonuses, 'and')}."
    elif traits.weapon:
        yield "Weapon."
    if traits.carry:
        yield f"You can carry {traits.carry} more Objects."
    if traits.save:
        roll = "a 6" if traits.save == max(D6) else f"{traits.save} or more"
        yield f"Armour: if a battle would cost you a life, roll {roll} to keep it."


def _traits(traits: Traits) -> Iterator[str]:
    yield from _bonuses(traits)
    yield from (POWERS[power] for power in traits.powers)
    if traits.skips:
        yield f"You need not roll in {in_words((f'the {name}' for name in traits.skips), 'or')}."
    yield from (f"You may evade in the {name}." for name in traits.evades_in)
    for luck, amounts in traits.adjusts.items():
        roll = _PLACES.get(luck, f"your roll in the {luck}")
        yield f"You may add {in_words(map(str, amounts), 'or')} to {roll}."
    places: dict[str, list[str]] = {}
    for name, effect in traits.at.items():
        places.setdefault(describe(effect), []).append(_PLACES.get(name, f"the {name}"))
    yield from (f"At {in_words(names, 'or')}, {clause}." for clause, names in places.items())


def _effects(card: CardType) -> Iterator[str]:
    triggers = (
        ("when drawn, ", card.reveal),
        ("when you meet it, " if card.reveal else "", card.meet),
        ("if you kill it, ", card.kill),
        ("if it defeats you, ", card.defeat),
    )
    yield from (sentence(lead + describe(effect)) for lead, effect in triggers if effect)
    if card.use:
        yield sentence(f"{_moments(card)}, you may {by_choice(card.use)}")


def _moments(card: CardType) -> str:
    if card.own_turn_only:
        return "as your turn starts, after your movement roll or before your fight's dice"
    return WINDOW_WORDS[Window.ANY if card.any_time else Window.CHECKPOINT]


@cache
def card_text(name: str) -> str:
    card = CARDS[name]
    parts = [*(POWERS[quirk] for quirk in card.quirks), *_effects(card)]
    if held := list(_traits(card.traits)):
        parts += ["While it follows you:", *held] if card.kind.is_enemy else held
    extras = (
        (card.wound and f"When it kills or takes a life in battle, {describe(card.wound)}."),
        (card.gold and f"Gain {card.gold} gold."),
        (card.cost and f"It costs {card.cost.counted(1)} to take."),
        (card.barred and f"No {card.barred} character may have it."),
        (card.forced and "You cannot refuse it or drop it."),
        card.note,
    )
    return " ".join([*parts, *(extra for extra in extras if isinstance(extra, str) and extra)])


@cache
def character_text(name: str) -> str:
    character = CHARACTERS[name]
    kit = [f"the {purchase}" for purchase in character.purchases]
    kit += [Asset.SPELL.counted(character.spells)] if character.spells else []
    kit += [Asset.GOLD.counted(character.gold)] if character.gold > 1 else []
    start = [f"You start with {in_words(kit, 'and')}."] if kit else []
    return " ".join([*start, *_traits(character.traits)])


@cache
def space_text(space: str) -> str:
    terrain = SPACES[space]
    if terrain.name in BUSY_SPACES:
        return BUSY_SPACES[terrain.name]
    effect = terrain.effect if terrain.effect != fx.Plain(fx.Deed.TRIAL) else None
    draw = f"Draw {terrain.draw} card{'s' if terrain.draw > 1 else ''}." if terrain.draw else ""
    return " ".join(
        filter(None, [sentence(describe(effect)) if effect else "", draw, terrain.note])
    )


def spell_text(spell: Spell) -> str:
    card = SPELLS[spell]
    windows = (Window.ANY,) if Window.ANY in card.windows else card.windows
    moments = in_words((WINDOW_WORDS[window] for window in windows), "or")
    return f"{card.text} Cast it {moments}."
