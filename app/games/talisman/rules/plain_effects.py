"""The effects without parameters."""

from collections.abc import Callable

from app.engine.play import Play
from app.games.talisman.data.board import OASIS, along, place, region_of
from app.games.talisman.data.cards import TALISMAN_CARD
from app.games.talisman.data.effects import Deed
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import assets, encounters, held_cards
from app.games.talisman.rules import (
    card_choices,
    card_rolls,
    drawing,
    gains,
    hand,
    inner_region,
    losses,
    possessions,
    quests,
    reaper,
    rolling,
    shopping,
    travel,
)
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character
from app.text.messages import noun

LINGERS_ROUNDS = 2
POTION_STRENGTH = 2


def perform(deed: Deed, play: Play[State], character: Character, card: Card | None) -> None:
    """`card` is the one whose effect this is, if it is still in play."""
    if deed not in _ON_THE_CARD:
        _on_the_character(play, character)[deed]()
    elif card:
        _ON_THE_CARD[deed](play, character, card)


def _on_the_character(play: Play[State], character: Character) -> dict[Deed, Callable[[], object]]:
    seat, state = character.seat, play.state
    return {
        Deed.NOTHING: lambda: None,
        Deed.MISS: lambda: gains.miss_turn(play, character),
        Deed.TOAD: lambda: gains.become_toad(play, character),
        Deed.REFILL: lambda: gains.restore(play, character, Asset.FATE),
        Deed.FILL_SPELLS: lambda: gains.gain(
            play, character, Asset.SPELL, assets.spell_room(state, character)
        ),
        Deed.TALISMAN: lambda: give_talisman(play, character),
        Deed.FREE_ITEM: lambda: play.then(shopping.ChooseFreeItem(seat)),
        Deed.BARTER: lambda: play.then(shopping.ChooseBarter(seat)),
        Deed.ENSLAVE: lambda: _enslave(play, character),
        Deed.DIE: lambda: losses.die(play, character),
        Deed.GOLD_BY_DIE: lambda: card_rolls.roll_for_gold(play, seat),
        Deed.LOSE_CHOSEN_FOLLOWER: lambda: play.then(losses.ChooseLostFollower(seat)),
        Deed.LOSE_RANDOM_FOLLOWER: lambda: _lose_random_follower(play, character),
        Deed.GO_HOME: lambda: travel.teleport(play, character, character.type.start),
        Deed.CHASM: lambda: play.then(
            card_rolls.CrossChasm(seat),
            *(card_rolls.CrossChasm(seat, c.id) for c in character.followers),
        ),
        Deed.QUEST: lambda: play.then(quests.ChooseQuest(seat)),
        Deed.TRIAL: lambda: inner_region.face_trial(play, character),
        Deed.REAPERS_DICE: lambda: inner_region.dice_with_death(
            play, character, noun("the Reaper")
        ),
        Deed.REAPER_JUMPS: lambda: play.then(reaper.ChooseNextVictim(seat)),
        Deed.RAID: lambda: _raid(play, character),
        Deed.STEAL_HORSES: lambda: play.then(
            *(losses.LoseFollower(seat, horse.id) for horse in held_cards.horses(character))
        ),
        Deed.GATHER: lambda: play.then(
            *(
                drawing.MoveCard(card.id, character.space)
                for card in encounters.far_spirits(state, character)
            )
        ),
        Deed.WHIRLWIND: lambda: play.then(
            *(card_rolls.Buffet(seat, c.id, up_to=3) for c in character.objects)
        ),
        Deed.ROB_CRYPT: lambda: card_choices.rob_crypt(play, character),
        Deed.DEMIGOD: lambda: hand.search_deck(play, seat),
        Deed.TRANSMUTE_COUNTERS: lambda: play.then(card_choices.ChooseTransmuting(seat)),
        Deed.POTION: lambda: _drink_potion(play, character),
        Deed.RUIN: lambda: play.then(card_choices.ChooseRuin(seat)),
        Deed.ACADEMY: lambda: play.then(card_choices.ChooseCourses(seat)),
    }


def give_talisman(play: Play[State], character: Character) -> None:
    if talisman := possessions.from_stock(play.state, TALISMAN_CARD):
        play.tell(
            "{player} gains a {card}!",
            drawing.showcase(talisman.type_id),
            player=character.player,
            card=talisman.term,
        )
        possessions.receive(play, character, talisman)
    else:
        play.tell("No Talisman is left for {player}.", player=character.player)


def _enslave(play: Play[State], character: Character) -> None:
    character.enslaved = True
    play.tell("{player} is enslaved.", player=character.player)


def _lose_random_follower(play: Play[State], character: Character) -> None:
    if character.followers:
        play.then(
            losses.LoseFollower(character.seat, play.draw("Followers", character.followers).id)
        )


def _raid(play: Play[State], character: Character) -> None:
    gold, character.gold = character.gold, 0
    possessions.lay_gold(play.state, OASIS, gold)
    play.tell(
        "The Raiders carry {gold} off to {oasis}.", gold=Asset.GOLD.term(gold), oasis=place(OASIS)
    )


def _drink_potion(play: Play[State], character: Character) -> None:
    character.potion += POTION_STRENGTH
    more = Asset.STRENGTH.term(POTION_STRENGTH)
    play.tell("{player} gains {more} for this turn.", player=character.player, more=more)


def _gone(play: Play[State], character: Character, card: Card) -> None:
    possessions.discard(play.state, card)
    play.tell("The {card} is gone.", card=card.term)


def _drain(play: Play[State], character: Character, card: Card) -> None:
    card.counters -= 1
    if not card.counters:
        play.then(possessions.Discard(character.seat, card.id))


def _linger(play: Play[State], character: Character, card: Card) -> None:
    card.started_by, card.counters = character.seat, LINGERS_ROUNDS


def _feed(play: Play[State], character: Character, card: Card) -> None:
    card.counters += 1
    play.tell("The {card} gains {craft}.", card=card.term, craft=Asset.CRAFT.term(1))


def _flee(play: Play[State], character: Character, card: Card) -> None:
    play.then(drawing.MoveCard(card.id, along(character.space, 1)))


def _wander(play: Play[State], character: Character, card: Card) -> None:
    if space := held_cards.space_of(play.state, card):
        play.then(drawing.MoveCard(card.id, along(space, rolling.throw(play, None)[0][0])))


def _falls(die: list[int]) -> bool:
    return die[0] <= 3


def _earthquake(play: Play[State], character: Character, card: Card) -> None:
    region = region_of(character.space)
    shaken = [
        other
        for space, other in play.state.board_cards()
        if region_of(space) is region and other is not card
    ]
    fallen = [other for other in shaken if _falls(rolling.throw(play, None, 1, _falls)[0])]
    if not fallen:
        play.tell("The {card} swallows nothing.", card=card.term)
    play.then(*(possessions.Discard(character.seat, other.id) for other in fallen))


_ON_THE_CARD: dict[Deed, Callable[[Play[State], Character, Card], None]] = {
    Deed.GONE: _gone,
    Deed.DRAIN: _drain,
    Deed.LINGER: _linger,
    Deed.FEED: _feed,
    Deed.FLEE: _flee,
    Deed.WANDER: _wander,
    Deed.EARTHQUAKE: _earthquake,
    Deed.TRAP: lambda play, character, card: card_rolls.spring_trap(play, character, card),
    Deed.DRYAD: lambda play, character, card: card_rolls.meet_dryad(play, character, card),
    Deed.LEPER: lambda play, character, card: card_rolls.meet_leper(play, character, card),
    Deed.ARENA: lambda play, character, card: play.then(
        card_choices.ChooseChallenged(character.seat, card.id)
    ),
}
