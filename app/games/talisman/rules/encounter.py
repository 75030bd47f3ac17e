"""TA-22 to TA-27: what happens on the space where the active character has landed."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import CROWN, SPACES, is_inner, place
from app.games.talisman.data.card_types import THINGS
from app.games.talisman.data.cards import CARDS, UNFRIENDLY, UNFRIENDLY_SITES
from app.games.talisman.data.sites import Site
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import STATS, Asset, Kind, Power
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import encounters, held_cards, powers
from app.games.talisman.rules import (
    common,
    drawing,
    effects,
    fight,
    gains,
    lessons,
    losses,
    possessions,
    quests,
    rivals,
)
from app.games.talisman.rules.checkpoint import Checkpoint, Fleeting
from app.games.talisman.state import Foe, Stage, State
from app.games.talisman.state.pieces import Card
from app.text.messages import Message, plural, say


def next_step(state: State) -> Step[State] | None:
    """None once the encounter is over."""
    match state.turn.visit.stage:
        case Stage.LANDED:
            return Landed()
        case Stage.CHOOSING:
            return ChooseEncounter(state.active)
        case Stage.CONFRONTING:
            return rivals.next_step(state)
        case Stage.DRAWING:
            return drawing.Draw()
        case Stage.DRAWN:
            return drawing.LookAtCards(state.active)
        case Stage.MEETING:
            return _next_meeting(state)


class Landed(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, character, turn = play.state, play.state.character, play.state.turn
        turn.visit.stage, turn.visit.again = Stage.CHOOSING, character.space in turn.visited
        turn.visited.append(character.space)
        quests.note_landing(character)
        lessons.teach_region(play, character)
        if SPACES[character.space].site is Site.WOODS and not turn.visit.again:
            play.then(effects.Do(character.seat, fx.Perks(Site.WOODS)))
        hexed = any(hex_.space == character.space for hex_ in state.in_force(Spell.HEX))
        if turn.visit.again:
            play.tell("{player} has been here this turn already.", player=character.player)
        elif hexed and powers.has(state, character, Power.AMULET):
            play.tell("The Amulet wards off a {hex}.", hex=Spell.HEX.term)
        elif hexed:
            play.tell("A {hex} strikes!", hex=Spell.HEX.term)
            play.then(losses.LoseLives(character.seat, 1))


class ChooseEncounter(Fleeting, frozen=True):
    def windows(self) -> tuple[Window, ...]:
        return (Window.ARRIVED,)

    def title(self, state: State) -> Message:
        character = self.who(state)
        return say("{player} is at {space}", player=character.player, space=place(character.space))

    def question(self, state: State) -> Message:
        return say("Encounter either the space or someone on it.")

    def choices(self, state: State) -> Iterator[Offer]:
        character = self.who(state)
        if not (character.space == CROWN and any(rivals.offers(state, character))):
            due = encounters.cards_due(state, character, character.space)
            label = (
                plural("Draw a card", "Draw {n} cards", due) if due else say("Explore the space")
            )
            yield Offer(self.seat, label, Explore(), likeliest=True)
        yield from rivals.offers(state, character)


class Explore(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, visit = play.state, play.state.turn.visit
        visit.stage = Stage.DRAWING
        terrain = SPACES[state.character.space]
        if terrain.draw and terrain.effect and not visit.again:
            play.then(effects.Do(state.active, terrain.effect))


def _next_meeting(state: State) -> Step[State] | None:
    character, turn = state.character, state.turn
    cards = encounters.still_to_meet(state)
    if cards and cards[0].type.number == 1:
        return _meeting(state, cards[0])
    if enemies := [card for card in cards if card.is_enemy]:
        return _next_enemies(state, enemies)
    if any(
        card.is_enemy and card.id not in turn.evaded for card in state.cards_on(character.space)
    ):
        return Blocked()
    for card in cards:
        if card.type.number <= THINGS and not encounters.is_optional_thing(card):
            return _meeting(state, card)
    if character.space in state.gold_lying and not character.toad:
        return PocketGold()
    if not turn.visit.things_left:
        return TakeThings(character.seat)
    if cards:
        return _meeting(state, cards[0])
    return None if turn.visit.space_met else _meeting(state, None)


def _meeting(state: State, card: Card | None) -> Step[State]:
    """With no card, it is the space's own effect."""
    character, site = state.character, SPACES[state.character.space].site
    unfriendly = card.type_id in UNFRIENDLY if card else site in UNFRIENDLY_SITES
    avoidable = state.rules.evade_unfriendly and unfriendly and not is_inner(character.space)
    card_id = card.id if card else None
    if avoidable and powers.may_evade(state, character):
        return AvoidOrMeet(character.seat, card_id)
    return Meet(card_id)


class AvoidOrMeet(common.Ask, frozen=True):
    card: int | None

    def title(self, state: State) -> Message:
        character = self.who(state)
        met = state.find(self.card) or SPACES[character.space]
        return say("{player} may evade the {foe}", player=character.player, foe=met.name)

    def choices(self, state: State) -> Iterator[Offer]:
        yield Offer(self.seat, say("Evade"), Meet(self.card, evaded=True), likeliest=True)
        yield self.offer(say("Face it"), Meet(self.card))


class Meet(Step[State], frozen=True):
    card: int | None
    evaded: bool = False

    def run(self, play: Play[State]) -> None:
        state, character, visit = play.state, play.state.character, play.state.turn.visit
        if self.card is None:
            visit.space_met = True
            terrain = SPACES[character.space]
            if terrain.effect and not (terrain.draw or visit.again or self.evaded):
                play.then(effects.Do(character.seat, terrain.effect))
            return
        card = state.card(self.card)
        state.turn.met.append(card.id)
        if card.type.kind is Kind.EVENT:
            play.then(Spent(card.id))
        if self.evaded:
            play.tell("{player} slips past the {card}.", player=character.player, card=card.term)
        elif card.type.meet:
            if card.id not in visit.drawn:
                play.tell(
                    "{player} meets the {card}.",
                    drawing.showcase(card.type_id),
                    player=character.player,
                    card=card.term,
                )
            play.then(effects.Do(character.seat, card.type.meet, card.id))
        elif held_cards.can_pick_up(state, character, card):
            play.then(possessions.PickUp(character.seat, card.id))
        elif card.is_object or card.is_follower:
            _tell_cannot_take(play, card)


def _tell_cannot_take(play: Play[State], card: Card) -> None:
    player = play.state.character.player
    play.tell("{player} cannot take the {card}.", player=player, card=card.term)


class Spent(Step[State], frozen=True):
    """TA-27: an Event goes, unless it lasts."""

    card: int

    def run(self, play: Play[State]) -> None:
        card = play.state.find(self.card)
        if card and card.started_by is None:
            possessions.discard(play.state, card)


def _next_enemies(state: State, enemies: list[Card]) -> Step[State]:
    """TA-37: those that share a stat and a number fight as one."""
    peers = [card for card in enemies if card.type.number == enemies[0].type.number]
    for card in peers:
        if card.id in state.turn.frozen:
            return PassFrozen(card.id)
        if card.type.meet and card.id not in state.turn.met:
            return Meet(card.id)
        if encounters.stat_of(state, card) is None:
            return ChooseStat(state.active, card.type_id)
    stat = (
        Asset.STRENGTH
        if any(encounters.stat_of(state, card) is Asset.STRENGTH for card in peers)
        else Asset.CRAFT
    )
    group = (card for card in peers if encounters.stat_of(state, card) is stat)
    foes = (
        Foe(
            card.type_id,
            card.type.icon,
            card.type.value(stat) + card.counters,
            card.type.kind,
            card.id,
        )
        for card in group
    )
    return fight.Engage(stat, tuple(foes))


class PassFrozen(Step[State], frozen=True):
    card: int

    def run(self, play: Play[State]) -> None:
        play.state.turn.evaded.append(self.card)
        card = play.state.card(self.card).term
        play.tell(
            "The {card} is frozen, and lets {player} pass.",
            card=card,
            player=play.state.character.player,
        )


class ChooseStat(common.Question, frozen=True):
    type_id: str

    def title(self, state: State) -> Message:
        return say(
            "How does {player} fight the {foe}?",
            player=self.who(state).player,
            foe=CARDS[self.type_id].term,
        )

    def presumed(self, state: State) -> Step[State]:
        def lead(stat: Asset) -> int:
            return powers.stat(state, self.who(state), stat) - CARDS[self.type_id].value(stat)

        return SetStat(self.type_id, max(STATS, key=lead))

    def choices(self, state: State) -> Iterator[Offer]:
        enemy = CARDS[self.type_id]
        for stat in STATS:
            own = stat.term(powers.stat(state, self.who(state), stat))
            yield Offer(
                self.seat,
                say("With your {stat}", stat=own),
                SetStat(self.type_id, stat),
                about=say("Against its {value}", value=enemy.value(stat)),
            )


class SetStat(Step[State], frozen=True):
    type_id: str
    stat: Asset

    def run(self, play: Play[State]) -> None:
        play.state.turn.stats[self.type_id] = self.stat


class Blocked(Step[State], frozen=True):
    """TA-25."""

    def run(self, play: Play[State]) -> None:
        play.state.turn.over = True
        play.tell(
            "An Enemy keeps {player} from the rest of the space.",
            player=play.state.character.player,
        )


class PocketGold(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        character = play.state.character
        gains.gain(play, character, Asset.GOLD, play.state.gold_lying.pop(character.space))


class TakeThings(Checkpoint, frozen=True):
    def title(self, state: State) -> Message:
        return say("{player} finds something", player=self.who(state).player)

    def advice(self, state: State) -> Message:
        character = self.who(state)
        carried, limit = len(powers.exposed(character)), powers.object_limit(state, character)
        if not any(card.is_object for card in self._things(state)):
            return say("You may have any number of Followers.")
        if carried >= limit:
            return plural(
                "You carry {n} Object. To take one, you must drop one.",
                "You carry {n} Objects. To take one, you must drop one.",
                limit,
            )
        return plural(
            "You carry {carried} of {n} Object.",
            "You carry {carried} of {n} Objects.",
            limit,
            carried=carried,
        )

    def presumed(self, state: State) -> Step[State]:
        """Stakes look past this question, since a Place on the same space may still kill."""
        free = [card for card in self._things(state) if not card.type.cost]
        return possessions.PickUp(self.seat, free[0].id) if free else LeaveThings()

    def _things(self, state: State) -> list[Card]:
        character = self.who(state)
        return [
            card
            for card in encounters.still_to_meet(state)
            if held_cards.can_pick_up(state, character, card)
        ]

    def choices(self, state: State) -> Iterator[Offer]:
        character, things = self.who(state), self._things(state)
        for card in things:
            yield possessions.pick_up_offer(character, card, likeliest=card is things[0])
        yield self.offer(say("Leave it") if len(things) == 1 else say("Leave them"), LeaveThings())


class LeaveThings(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.character
        for card in filter(encounters.is_optional_thing, encounters.still_to_meet(state)):
            if not held_cards.can_pick_up(state, character, card):
                _tell_cannot_take(play, card)
        state.turn.visit.things_left = True
