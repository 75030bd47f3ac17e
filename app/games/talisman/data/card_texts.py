"""Card texts are written from the cards' data, so the two cannot disagree."""

from collections.abc import Iterator
from functools import cache

from app.engine.odds import D6
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import SPACES
from app.games.talisman.data.card_types import CardType, Traits
from app.games.talisman.data.cards import CARDS, names_of
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.clauses import Description, by_choice, describe
from app.games.talisman.data.glossary import BUSY_SPACES, POWERS
from app.games.talisman.data.passages import Passage, Passages, prose, run_together, sentence
from app.games.talisman.data.sites import Site
from app.games.talisman.data.spells import SPELLS, Spell
from app.games.talisman.data.terms import Asset, Luck
from app.games.talisman.data.windows import WINDOW_WORDS, Window
from app.text.messages import Message, Text, all_of, any_of, noun, plural, say, sentences, signed

_MARKETS = noun("the Village, the Market or Market Day")
_OWN_CHECKPOINTS = say("as your turn starts, after your movement roll or before your fight's dice")


@cache
def card_passages(type_id: str) -> Passages:
    card = CARDS[type_id]
    held = tuple(_traits(card.traits))
    if held and card.kind.is_enemy:
        held = prose(say("While it follows you:")) + held
    return (
        *prose(*(POWERS[quirk] for quirk in card.quirks)),
        *(passage for effect in _effects(card) for passage in effect.passages),
        *held,
        *prose(*_extras(card)),
    )


@cache
def card_text(type_id: str) -> Text | None:
    return run_together(card_passages(type_id))


@cache
def character_passages(type_id: str) -> Passages:
    character = CHARACTERS[type_id]
    kit = [noun("the {card}", card=name) for name in names_of(character.purchases)]
    kit += [Asset.SPELL.counted(character.spells)] if character.spells else []
    kit += [Asset.GOLD.counted(character.gold)] if character.gold > 1 else []
    start = prose(say("You start with {things}.", things=all_of(kit))) if kit else ()
    return (*start, *_traits(character.traits))


@cache
def character_text(type_id: str) -> Text:
    return sentences(*(passage.text for passage in character_passages(type_id)))


def space_passages(space: str) -> Passages:
    terrain = SPACES[space]
    if terrain.site in BUSY_SPACES:
        return prose(BUSY_SPACES[terrain.site])
    effect = terrain.effect if terrain.effect != fx.Plain(fx.Deed.TRIAL) else None
    draw = prose(plural("Draw {n} card.", "Draw {n} cards.", terrain.draw)) if terrain.draw else ()
    return (*(describe(effect).passages if effect else ()), *draw, *terrain.note)


def spell_passages(spell: Spell) -> Passages:
    card = SPELLS[spell]
    windows = (Window.ANY,) if Window.ANY in card.windows else card.windows
    moments = any_of(WINDOW_WORDS[window] for window in windows)
    timing = prose(say("Cast it {when}.", when=moments)) if windows else ()
    return (Passage(card.rule), *card.rows, *timing)


def _traits(traits: Traits) -> Iterator[Passage]:
    yield from prose(*_bonuses(traits), *(POWERS[power] for power in traits.powers))
    yield from prose(*_exemptions(traits))
    sites: dict[fx.Effect, list[Message]] = {}
    for site, effect in traits.at.items():
        sites.setdefault(effect, []).append(_MARKETS if site is Site.MARKET else site.with_article)
    for effect, names in sites.items():
        perk = describe(effect)
        yield Passage(say("At {sites}, {result}.", sites=any_of(names), result=perk.clause))
        yield from perk.rest


def _bonuses(traits: Traits) -> Iterator[Text]:
    amounts = (
        (traits.strength, say("{bonus} Strength", bonus=signed(traits.strength))),
        (traits.craft, say("{bonus} Craft", bonus=signed(traits.craft))),
        (traits.battle, say("{bonus} in battle", bonus=signed(traits.battle))),
        (traits.psychic, say("{bonus} in psychic combat", bonus=signed(traits.psychic))),
    )
    bonuses = [bonus for amount, bonus in amounts if amount]
    if traits.weapon:
        yield say("Weapon: {bonuses}.", bonuses=all_of(bonuses)) if bonuses else say("Weapon.")
    elif bonuses:
        yield sentence(all_of(bonuses))
    if traits.carry:
        yield plural(
            "You can carry {n} more Object.", "You can carry {n} more Objects.", traits.carry
        )
    if traits.save == max(D6):
        yield say("Armour: if a battle would cost you a life, roll a 6 to keep it.")
    elif traits.save:
        yield say(
            "Armour: if a battle would cost you a life, roll {least} or more to keep it.",
            least=traits.save,
        )


def _exemptions(traits: Traits) -> Iterator[Text]:
    if traits.skips:
        yield say(
            "You need not roll in {sites}.",
            sites=any_of(site.with_article for site in traits.skips),
        )
    for site in traits.evades_in:
        yield say("You may evade in the {site}.", site=site.label)
    for luck, amounts in traits.adjusts.items():
        if luck is Luck.PRAYER:
            yield say("You may add {amounts} to a prayer.", amounts=any_of(amounts))
        else:
            yield say("You may add {amounts} to your roll in the Cave.", amounts=any_of(amounts))


def _effects(card: CardType) -> Iterator[Description]:
    if card.reveal:
        yield _triggered(say("when drawn"), card.reveal)
    if card.meet:
        yield _triggered(say("when you meet it"), card.meet) if card.reveal else describe(card.meet)
    if card.kill:
        yield _triggered(say("if you kill it"), card.kill)
    if card.defeat:
        yield _triggered(say("if it defeats you"), card.defeat)
    if card.use:
        use = by_choice(card.use)
        window = Window.ANY if card.any_time else Window.CHECKPOINT
        moments = _OWN_CHECKPOINTS if card.own_turn_only else WINDOW_WORDS[window]
        yield use.reworded(say("{when}, you may {action}", when=moments, action=use.clause))


def _triggered(when: Message, effect: fx.Effect) -> Description:
    result = describe(effect)
    return result.reworded(say("{when}, {result}", when=when, result=result.clause))


def _extras(card: CardType) -> Iterator[Text]:
    if card.wound:
        result = describe(card.wound).clause
        yield say("When it kills or takes a life in battle, {result}.", result=result)
    if card.gold:
        yield say("Gain {amount}.", amount=Asset.GOLD.counted(card.gold))
    if card.cost:
        yield say("It costs {price} to take.", price=card.cost.counted(1))
    if card.barred:
        yield say("No {alignment} character may have it.", alignment=card.barred.label)
    if card.forced:
        yield say("You cannot refuse it or drop it.")
    if card.note:
        yield card.note
