"""TA-6, TA-32 to TA-34: where cards go, and picking them up, dropping them and taking them."""

from collections.abc import Iterator

from app.engine.chance import Matters
from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.games.talisman.data.card_texts import card_text
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.queries import drawbacks, held_cards, powers
from app.games.talisman.rules import common, gains, hand, losses
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Bond, Card, Character
from app.text.messages import Message, plural, say, sentences


def renew_deck(play: Play[State]) -> None:
    state = play.state
    if not state.deck:
        state.deck, state.discards = play.shuffled_face_down("Adventure deck", state.discards), []


def draw_adventure(play: Play[State], matters: Matters[str]) -> Card | None:
    renew_deck(play)
    state, deck = play.state, play.state.deck
    if not deck:
        return None
    type_id = play.turn_up(
        "Adventure deck", deck[-1], lambda: deck[-1:] if state.foreseen else deck, matters
    )
    state.foreseen = max(state.foreseen - 1, 0)
    # The topmost copy, which in a real game is the top card.
    del deck[-1 - deck[::-1].index(type_id)]
    return Card(state.next_serial(), type_id)


def from_stock(state: State, type_id: str) -> Card | None:
    if not state.stock[type_id]:
        return None
    state.stock[type_id] -= 1
    return Card(state.next_serial(), type_id, stocked=True)


def lift(state: State, card: Card) -> None:
    """Takes it from wherever it is. A card that was just turned up is nowhere yet."""
    if space := held_cards.space_of(state, card):
        state.lying[space].remove(card)
        if not state.lying[space]:
            del state.lying[space]
    for holder in state.characters:
        if card in holder.cards:
            holder.cards.remove(card)
            _let_go(state, holder, card)


def _let_go(state: State, holder: Character, card: Card) -> None:
    card.pouched = False
    if Power.POUCH in card.type.traits.powers:
        for other in holder.cards:
            other.pouched = False
    if card.bond is Bond.MASTERED:
        card.bond = Bond.THRALL
        held = (other for character in state.characters for other in character.cards)
        for staff in [*held, *(lying for _, lying in state.board_cards())]:
            if Power.MASTERY in staff.type.traits.powers and staff.spent:
                discard(state, staff)


def lay(state: State, card: Card, space: str) -> None:
    lift(state, card)
    state.lying.setdefault(space, []).append(card)


def lay_gold(state: State, space: str, amount: int) -> None:
    if amount:
        state.gold_lying[space] = state.gold_lying.get(space, 0) + amount


def discard(state: State, card: Card) -> None:
    lift(state, card)
    if card.enchanted:
        state.spell_discards.append(Spell.ENCHANT_BLADE)
    if Power.GENIE in card.type.traits.powers:
        state.spell_discards += sorted(state.genie)
        state.genie = []
    if card.stocked:
        state.stock[card.type_id] += 1
    else:
        state.discards.append(card.type_id)


def receive(play: Play[State], character: Character, card: Card) -> None:
    """What the character cannot hold is left on their space."""
    state = play.state
    if not powers.may_hold(state, character, card):
        lay(state, card, character.space)
        play.tell(
            "{player} cannot hold the {card}. It stays on the space.",
            player=character.player,
            card=card.term,
        )
        return
    lift(state, card)
    if Power.NO_FOLLOWERS in card.type.traits.powers:
        play.then(*(losses.LoseFollower(character.seat, other.id) for other in character.followers))
    if Power.RAFT in card.type.traits.powers:
        card.spent = False
    if Power.GENIE in card.type.traits.powers and not card.spent:
        card.spent = True
        hand.fill_genie(play)
    character.cards.append(card)


def drop(state: State, character: Character, card: Card) -> None:
    """A freed thrall is no longer anyone's Follower, so it leaves play."""
    if card.bond or (card.type.forced and (character.toad or not character.alive)):
        discard(state, card)
    else:
        lay(state, card, character.space)
        # TA-33 binds only the one who dropped it, and only the active character picks up.
        if character.seat == state.active:
            state.turn.dropped.append(card.id)


def drop_everything(state: State, character: Character) -> None:
    while character.cards:
        drop(state, character, character.cards[0])
    lay_gold(state, character.space, character.gold)
    character.gold = 0


class Drop(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        drop(play.state, character, card)
        play.tell("{player} drops the {card}.", player=character.player, card=card.term)


class Discard(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        discard(play.state, card)
        play.tell("The {card} is discarded.", card=card.term)


class Pouch(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        for card in character.cards:
            card.pouched = card.id == self.card
        play.tell(
            "{player} hides the {card} in the Pouch.",
            player=character.player,
            card=play.state.card(self.card).term,
        )


def stowing_offers(state: State, character: Character, menu: Menu) -> Iterator[Offer]:
    if powers.has(state, character, Power.POUCH):
        for card in powers.exposed(character):
            label = say("Put the {card} in the Pouch", card=card.term)
            yield Offer(character.seat, label, Pouch(character.seat, card.id), menu=menu)


def drop_offers(character: Character, cards: list[Card], menu: Menu | None) -> Iterator[Offer]:
    for card in cards:
        yield Offer(
            character.seat,
            say("Drop the {card}", card=card.term),
            Drop(character.seat, card.id),
            menu=menu,
        )


class DropExcess(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("{player} is carrying too much", player=self.who(state).player)

    def advice(self, state: State) -> Message:
        return plural(
            "You can carry {n} Object. Drop one.",
            "You can carry {n} Objects. Drop one.",
            powers.object_limit(state, self.who(state)),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        character = self.who(state)
        if not any(card.pouched for card in character.cards):
            yield from stowing_offers(state, character, menu=common.CARDS_MENU)
        yield from drop_offers(character, powers.exposed(character), menu=None)


def pick_up_offer(character: Character, card: Card, likeliest: bool) -> Offer:
    label = say("Take the {card}", card=card.term)
    about = sentences(card_text(card.type_id), drawbacks.drawback(character, card.type))
    step = PickUp(character.seat, card.id)
    return Offer(character.seat, label, step, likeliest=likeliest, about=about)


class PickUp(common.SeatStep, frozen=True):
    card: int

    def apply(self, play: Play[State], character: Character) -> None:
        card = play.state.card(self.card)
        if card.type.gold:
            discard(play.state, card)
            gains.gain(play, character, Asset.GOLD, card.type.gold)
            return
        if card.type.forced:
            play.tell(
                "The {card} attaches itself to {player}!", player=character.player, card=card.term
            )
        else:
            play.tell("{player} takes the {card}.", player=character.player, card=card.term)
        receive(play, character, card)
        if card.type.cost:
            gains.gain(play, character, card.type.cost, -1)


class Take(common.SeatStep, frozen=True):
    """From another character. With no card, it is 1 gold."""

    victim: Seat
    card: int | None = None

    def apply(self, play: Play[State], character: Character) -> None:
        victim = play.state.characters[self.victim]
        card = play.state.find(self.card)
        loot = card.term if card else Asset.GOLD.term(1)
        play.tell(
            "{player} takes from {victim}: {loot}.",
            player=character.player,
            loot=loot,
            victim=victim.player,
        )
        if card:
            receive(play, character, card)
        else:
            victim.gold -= 1
            gains.add_gold(play, character, 1)


def take_offers(
    taker: Character, victim: Character, cards: list[Card], gold: bool
) -> Iterator[Offer]:
    seat = taker.seat
    for card in cards:
        label, about = say("Take the {card}", card=card.term), drawbacks.drawback(taker, card.type)
        yield Offer(seat, label, Take(seat, victim.seat, card.id), about=about)
    if gold and victim.gold:
        label = say("Take {gold}", gold=Asset.GOLD.term(1))
        yield Offer(
            seat, label, Take(seat, victim.seat), about=drawbacks.TOAD if taker.toad else None
        )


class ChooseLoot(common.Ask, frozen=True):
    victim: Seat
    cards: tuple[int, ...]
    gold: bool = False

    def title(self, state: State) -> Message:
        return say("{player} helps themself", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        victim = state.characters[self.victim]
        held = [card for card in victim.cards if card.id in self.cards]
        cards = powers.takeable(state, self.who(state), held)
        return take_offers(self.who(state), victim, cards, self.gold)


def rob(seat: Seat, victim: Character) -> ChooseLoot:
    """An Object or 1 gold."""
    return ChooseLoot(
        seat, victim.seat, tuple(card.id for card in powers.exposed(victim)), gold=True
    )
