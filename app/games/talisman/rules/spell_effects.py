"""What each Spell does, once nobody has countered it."""

from collections.abc import Callable

from app.engine.play import Play
from app.games.talisman.data import effects as fx
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.spells import SPELLS, Spell
from app.games.talisman.data.terms import Asset, Reach
from app.games.talisman.queries import powers, spell_targets
from app.games.talisman.rules import card_rolls, crown, effects, possessions, spell_choices, travel
from app.games.talisman.state import Casting, Foe, Lasting, State
from app.games.talisman.state.pieces import Character
from app.text.messages import plural

DIVINED_CARDS = 5
HEX_ROUNDS = 3
EXTRA_TURNS = 2

_RANDOM = fx.table(
    Spell.RANDOM.label,
    {
        1: fx.TOAD,
        2: fx.LoseAll(Asset.STRENGTH),
        3: fx.LoseAll(Asset.CRAFT),
        4: fx.LoseAll(Asset.GOLD),
        5: fx.STRENGTH,
        6: fx.LIFE,
    },
)
_AS_EFFECTS: dict[Spell, fx.Effect] = {
    Spell.ALCHEMY: fx.Sell(),
    Spell.HEALING: fx.Heal(),
    Spell.NULLIFY: fx.LoseAll(Asset.SPELL),
    Spell.RANDOM: _RANDOM,
    Spell.TELEPORT: fx.TeleportWithin(Reach.REGION),
    Spell.BLESSED: fx.REFILL,
    Spell.ENRICH: fx.Plain(fx.Deed.GOLD_BY_DIE),
}
"""These happen to the target, or else to the caster."""

_ROUNDS = {
    Spell.DESTROY_MAGIC: 1,
    Spell.CLOAK_OF_SHADOWS: 1,
    Spell.INVISIBILITY: 0,
    Spell.WATER_WALKING: 0,
}

Handler = Callable[[Play[State], Casting, Character], None]
"""The character is the target, or else the caster."""
_HANDLERS: dict[Spell, Handler] = {}


def _casts(*spells: Spell) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(spells, handler))
        return handler

    return register


def take_effect(play: Play[State], cast: Casting) -> None:
    subject = play.state.characters[cast.seat if cast.target is None else cast.target]
    if cast.spell in _AS_EFFECTS:
        play.then(effects.Do(subject.seat, _AS_EFFECTS[cast.spell]))
    else:
        _HANDLERS[cast.spell](play, cast, subject)


def make_last(state: State, lasting: Lasting) -> None:
    """TA-45: it is discarded only when its effect ends."""
    state.spell_discards.remove(lasting.spell)
    state.lasting.append(lasting)


@_casts(*_ROUNDS)
def _last(play: Play[State], cast: Casting, subject: Character) -> None:
    make_last(play.state, Lasting(cast.spell, cast.seat, _ROUNDS[cast.spell]))


@_casts(Spell.COUNTERSPELL)
def _counter(play: Play[State], cast: Casting, subject: Character) -> None:
    play.state.castings[-1].cancelled = True


@_casts(Spell.REFLECTION)
def _reflect(play: Play[State], cast: Casting, subject: Character) -> None:
    below = play.state.castings[-1]
    below.seat, below.target, below.reflected = cast.seat, below.seat, True
    play.tell(
        "{spell} flies back at {player}.",
        spell=below.spell.term,
        player=play.state.characters[below.target].player,
    )


@_casts(Spell.COMMAND)
def _command(play: Play[State], cast: Casting, subject: Character) -> None:
    crown.roll_command(play, cast.target)


@_casts(Spell.PRESERVATION, Spell.RESURRECTION)
def _preserve(play: Play[State], cast: Casting, subject: Character) -> None:
    play.state.preserved = True


@_casts(Spell.ACQUISITION)
def _acquire(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(possessions.rob(cast.seat, subject))


@_casts(Spell.MESMERISM)
def _mesmerise(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(
        possessions.ChooseLoot(
            cast.seat, subject.seat, tuple(card.id for card in subject.followers)
        )
    )


@_casts(Spell.DIVINATION)
def _divine(play: Play[State], cast: Casting, subject: Character) -> None:
    state = play.state
    possessions.renew_deck(play)
    state.foreseen, state.foreseen_by = min(DIVINED_CARDS, len(state.deck)), cast.seat
    for place, type_id in enumerate(state.deck[::-1][:DIVINED_CARDS], 1):
        play.whisper(
            [cast.seat],
            "Only you see card {place} from the top: {card}.",
            place=place,
            card=CARDS[type_id].term,
        )


@_casts(Spell.TEMPORAL_WARP)
def _warp(play: Play[State], cast: Casting, subject: Character) -> None:
    play.state.extra_turns += EXTRA_TURNS
    play.report(
        plural(
            "{player} gains {n} more turn.",
            "{player} gains {n} more turns.",
            EXTRA_TURNS,
            player=subject.player,
        )
    )


@_casts(Spell.SLEEP, Spell.IMMOBILITY)
def _stop(play: Play[State], cast: Casting, subject: Character) -> None:
    state = play.state
    if cast.target is None:
        play.then(spell_choices.ChooseFrozen(cast.seat))
    else:
        state.turn.over = True
        state.turn.closed = cast.spell is Spell.IMMOBILITY
        play.tell("{player} can do nothing more this turn.", player=subject.player)


@_casts(Spell.SLOW_MOTION)
def _slow(play: Play[State], cast: Casting, subject: Character) -> None:
    subject.slow_turns = 2 if subject.seat == play.state.active else 1
    play.report(
        plural(
            "{player} is slowed for {n} turn.",
            "{player} is slowed for {n} turns.",
            subject.slow_turns,
            player=subject.player,
        )
    )


@_casts(Spell.MISDIRECTION)
def _misdirect(play: Play[State], cast: Casting, subject: Character) -> None:
    play.state.turn.misdirected_by = cast.seat


@_casts(Spell.GUST_OF_WIND)
def _gust(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(
        *(card_rolls.Buffet(subject.seat, card.id, up_to=2, distance=6) for card in subject.objects)
    )


@_casts(Spell.TRANSMUTE)
def _transmute(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(
        *(possessions.Discard(subject.seat, card.id) for card in spell_targets.plain_arms(subject))
    )


@_casts(Spell.SHATTER)
def _shatter(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(spell_choices.ChooseShattered(cast.seat, subject.seat))


@_casts(Spell.HEX, Spell.BARRIER)
def _lay(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(
        spell_choices.ChooseSpellSpace(
            cast.seat, cast.spell, HEX_ROUNDS if cast.spell is Spell.HEX else 1
        )
    )


@_casts(Spell.DESTRUCTION, Spell.DISPLACEMENT)
def _meddle(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(spell_choices.ChooseBoardCard(cast.seat, cast.spell))


@_casts(Spell.ENCHANT_BLADE)
def _enchant(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(spell_choices.ChooseBlade(cast.seat))


@_casts(Spell.ALTERATION)
def _alter(play: Play[State], cast: Casting, subject: Character) -> None:
    play.then(spell_choices.ChooseAltered(cast.seat))


@_casts(Spell.SPEED)
def _speed(play: Play[State], cast: Casting, subject: Character) -> None:
    spell_choices.roll_speed(play, cast.seat)


@_casts(Spell.TRANSFERENCE)
def _transfer(play: Play[State], cast: Casting, subject: Character) -> None:
    caster = play.state.characters[cast.seat]
    here, there = caster.space, subject.space
    travel.teleport(play, subject, here)
    travel.teleport(play, caster, there)


@_casts(
    Spell.PSIONIC_BLAST, Spell.BLADESHARP, Spell.DOMINATE, Spell.FIREBALL, *spell_targets.SUMMONED
)
def _in_fight(play: Play[State], cast: Casting, subject: Character) -> None:
    fight = play.state.fight
    assert fight
    fight.committed = True
    for side in fight.fighters:
        side.ready = False
    fighter = fight.fighter(cast.seat)
    if cast.spell is Spell.FIREBALL and cast.target is not None:
        spell_choices.roll_fireball(
            play, cast.seat, powers.stat(play.state, subject, Asset.STRENGTH), target=subject.seat
        )
    elif cast.spell in (Spell.FIREBALL, Spell.DOMINATE):
        play.then(spell_choices.ChooseFoe(cast.seat, cast.spell))
    elif fighter and cast.spell in spell_targets.SUMMONED:
        summons = spell_targets.SUMMONED[cast.spell]
        fighter.stand_in = Foe(summons.creature, SPELLS[cast.spell].icon, summons.value)
        if fight.defender:
            # TA-42: a stand-in neither assassinates nor is assassinated.
            fight.defender.no_die = False
    elif fighter:
        fighter.spells.append(cast.spell)
