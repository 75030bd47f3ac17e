"""TA-45 to TA-48: who may cast what at whom, and the stack of Spells."""

from collections.abc import Iterator

from app.engine.log import Showcase
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.talisman import powers
from app.games.talisman.data.spells import SPELLS, Aim, Spell, Window
from app.games.talisman.data.terms import Power
from app.games.talisman.pieces import Character
from app.games.talisman.rules import asking, rolling, spell_effects, spell_targets, windows
from app.games.talisman.state import Casting, State
from app.text.messages import Player, say

FREEZING = "Freeze one creature for this turn, so that it is evaded."


def is_barred(state: State, character: Character) -> bool:
    """From the Command Spell too."""
    if not character.alive or character.toad:
        return True
    return powers.magic_fails(state, character) or powers.has(state, character, Power.AMULET)


def can_cast(state: State, character: Character) -> bool:
    quota = state.turn.quota if character.seat == state.active else 1
    return character.spells_cast < quota and not is_barred(state, character)


def held(state: State, character: Character) -> list[Spell]:
    genie = state.genie if powers.has(state, character, Power.GENIE) else []
    return state.hands[character.seat] + genie


def is_target(state: State, character: Character) -> bool:
    return character.alive and not powers.has(state, character, Power.AMULET)


def _aimed_at(state: State, caster: Character, spell: Spell) -> list[Character]:
    if spell is Spell.FIREBALL and state.fight and state.fight.defender:
        sides = state.fight.fighters
        return [state.characters[side.seat] for side in sides if side.seat != caster.seat]
    match SPELLS[spell].aim:
        case Aim.NOBODY:
            return []
        case Aim.ANYONE:
            return state.living
        case Aim.ANOTHER:
            return [other for other in state.living if other is not caster]
        case Aim.ACTIVE:
            return [state.character]


def targets(state: State, caster: Character, spell: Spell) -> list[Seat | None]:
    """Each legal way to cast it now. None is a way that aims at no character."""
    ways: list[Seat | None] = [
        other.seat
        for other in _aimed_at(state, caster, spell)
        if is_target(state, other) and spell_targets.can_hit(state, caster, spell, other)
    ]
    return [*ways, None] if spell_targets.works_unaimed(state, caster, spell) else ways


def offers(
    state: State, seat: Seat, open_windows: tuple[Window, ...], ask_again: bool = False
) -> Iterator[Offer]:
    caster = state.characters[seat]
    moments = set(open_windows)
    fitting = {
        spell for spell in held(state, caster) if moments.intersection(SPELLS[spell].windows)
    }
    if not (fitting and can_cast(state, caster)):
        return
    for spell in sorted(fitting):
        card = SPELLS[spell]
        for target in targets(state, caster, spell):
            if target is None:
                label = say("Cast {spell}", spell=spell.term)
            else:
                label = say("Cast {spell} on {target}", spell=spell.term, target=Player(target))
            yield Offer(
                seat,
                label,
                Cast(seat, spell, target),
                ask_again=ask_again,
                about=FREEZING if spell is Spell.IMMOBILITY and target is None else card.text,
                menu=asking.SPELLS_MENU,
            )


class Cast(asking.SeatStep, frozen=True):
    spell: Spell
    target: Seat | None = None

    def apply(self, play: Play[State], character: Character) -> None:
        state, spell = play.state, self.spell
        play.reveal()
        concerned: tuple[Seat, ...] = () if self.target is None else (self.target,)
        if spell is Spell.COMMAND:
            concerned = tuple(other.seat for other in state.living)
        else:
            hand = state.hands[self.seat]
            (hand if spell in hand else state.genie).remove(spell)
            character.spells_cast += 1
        state.castings.append(Casting(self.seat, spell, self.target))
        if self.target is None:
            news = say("{player} casts {spell}", player=character.player, spell=spell.term)
        else:
            news = say(
                "{player} casts {spell} on {target}",
                player=character.player,
                spell=spell.term,
                target=Player(self.target),
            )
        play.tell(f"{news.wording}.", Showcase(spell.term, SPELLS[spell].text), **dict(news.values))
        play.then(windows.Open(Window.RESPONSE, news, concerned), Resolve(tuple(state.passed)))


class Resolve(Step[State], frozen=True):
    passed: tuple[Seat, ...]
    """In the window that the Spell was cast in, which now goes on."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        cast = state.castings.pop()
        state.passed = list(self.passed)
        if cast.spell is not Spell.COMMAND:
            state.spell_discards.append(cast.spell)
        caster = state.characters[cast.seat]
        target = None if cast.target is None else state.characters[cast.target]
        if state.roll:
            play.then(rolling.Resume(state.roll))
        if cast.cancelled:
            play.tell("{spell} comes to nothing.", spell=cast.spell.term)
        elif target and cast.spell is not Spell.COMMAND and not is_target(state, target):
            play.tell("{spell} finds no target.", spell=cast.spell.term)
        elif target and not spell_targets.can_hit(state, caster, cast.spell, target):
            wording = "{spell} does nothing to {player}."
            play.tell(wording, spell=cast.spell.term, player=target.player)
        else:
            spell_effects.take_effect(play, cast)
