"""TA-13, TA-28, TA-29, TA-34, TA-50: counters, gold, fate, alignment, missed turns and Toads."""

from app.engine.log import Showcase
from app.engine.play import Play
from app.games.talisman.data.terms import STATS, Alignment, Asset, Power
from app.games.talisman.queries import assets, encounters, powers
from app.games.talisman.rules import hand, losses, possessions
from app.games.talisman.state import Phase, State
from app.games.talisman.state.pieces import Character, Toad
from app.text.messages import say


def add_gold(play: Play[State], character: Character, amount: int) -> None:
    """TA-51."""
    if character.toad:
        possessions.lay_gold(play.state, character.space, amount)
        play.tell(
            "A Toad carries no gold, so {player} leaves {gold} on the space.",
            player=character.player,
            gold=Asset.GOLD.term(amount),
        )
    else:
        character.gold += amount


def gain(play: Play[State], character: Character, asset: Asset, amount: int) -> None:
    """A negative amount is a loss. Losing what one lacks does nothing."""
    if asset is Asset.SPELL:
        play.then(*[hand.DrawSpell(character.seat)] * amount)
        return
    if asset is Asset.LIFE and amount < 0:
        play.then(losses.LoseLives(character.seat, -amount))
        return
    if asset is Asset.GOLD and amount > 0 and character.toad:
        add_gold(play, character, amount)
        return
    held = assets.amount_of(play.state, character, asset)
    if amount < 0 and not held:
        _has_none(play, character, asset)
    amount = max(amount, -held)
    if not amount:
        return
    _add(character, asset, amount)
    if amount > 0:
        play.tell("{player} gains {what}.", player=character.player, what=asset.term(abs(amount)))
    else:
        play.tell("{player} loses {what}.", player=character.player, what=asset.term(abs(amount)))


def _add(character: Character, asset: Asset, amount: int) -> None:
    counters = character.toad or character
    match asset:
        case Asset.STRENGTH:
            counters.strength += amount
        case Asset.CRAFT:
            counters.craft += amount
        case Asset.LIFE:
            character.life += amount
        case Asset.FATE:
            character.fate += amount
        case Asset.GOLD:
            character.gold += amount


def _has_none(play: Play[State], character: Character, asset: Asset) -> None:
    player, what = character.player, asset.term()
    if asset in STATS:
        play.tell("{player} has no {what} counter to lose.", player=player, what=what)
    else:
        play.tell("{player} has no {what} to lose.", player=player, what=what)


def lose_all(play: Play[State], character: Character, asset: Asset) -> None:
    if not assets.amount_of(play.state, character, asset):
        _has_none(play, character, asset)
    elif asset is Asset.SPELL:
        hand.discard_all(play, character)
    else:
        gain(play, character, asset, -assets.amount_of(play.state, character, asset))


def restore(play: Play[State], character: Character, asset: Asset, most: int | None = None) -> None:
    missing = assets.lacking(character, asset)
    gain(play, character, asset, missing if most is None else min(missing, most))


def align(play: Play[State], character: Character, alignment: Alignment) -> None:
    player, before = character.player, character.alignment
    if alignment is before or powers.has(play.state, character, Power.FIXED_ALIGNMENT):
        play.tell("{player} stays {alignment}.", player=player, alignment=before.label)
    else:
        character.alignment = alignment
        play.tell("{player} turns {alignment}.", player=player, alignment=alignment.label)


def end_turn_of(state: State, character: Character) -> None:
    if character.seat == state.active:
        state.turn.over = True


def miss_turn(play: Play[State], character: Character) -> None:
    state = play.state
    visiting = (
        character.seat == state.active
        and state.turn.phase is Phase.VISITING
        and not state.turn.over
    )
    if visiting and encounters.still_to_meet(state):
        play.tell("{player} loses the rest of this turn.", player=character.player)
    else:
        character.missed_turns += 1
        play.tell("{player} will miss a turn.", player=character.player)
    end_turn_of(state, character)


def become_toad(play: Play[State], character: Character) -> None:
    if character.toad:
        character.toad.turns = 0
    else:
        character.toad = Toad()
    had_things = bool(character.cards or character.gold)
    possessions.drop_everything(play.state, character)
    play.tell(
        "{player} is a Toad for three turns!",
        Showcase(character.term, say("Ribbit.")),
        player=character.player,
    )
    if had_things:
        play.tell("{player} drops all Objects, Followers and gold.", player=character.player)
    end_turn_of(play.state, character)
