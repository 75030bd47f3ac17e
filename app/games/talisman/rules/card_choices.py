"""The cards that have a choice of their own."""

from collections.abc import Iterator

from app.engine.chance import none_of_it
from app.engine.decisions import Nothing
from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.games.talisman.data.reaper_cards import COURSE_PRICE
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.queries import approaches, drawbacks, powers
from app.games.talisman.rules import common, gains, possessions, rivals, travel
from app.games.talisman.state import Approach, State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, Text, all_of, commas, plural, say

CRYPT_CARDS = 5

RUINED_COUNTERS = 2
CHANGE_MENU = Menu("change", say("Change"))
VICTIMS_MENU = Menu("pick-a-victim", say("Pick a victim"))
STUDY_MENU = Menu("study", say("Study"))


class Counters(common.SeatStep, frozen=True):
    strength: int
    craft: int

    def apply(self, play: Play[State], character: Character) -> None:
        gains.gain(play, character, Asset.STRENGTH, self.strength)
        gains.gain(play, character, Asset.CRAFT, self.craft)


class ChooseTransmuting(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("The Magician offers a change")

    def choices(self, state: State) -> Iterator[Offer]:
        yield self.offer(say("No, thanks"), Nothing())
        for stat, other in (STATS, STATS[::-1]):
            for count in range(1, self.who(state).counters(stat) + 1):
                change = -count if stat is Asset.STRENGTH else count
                label = say("Turn {old} into {new}", old=stat.term(count), new=other.term())
                yield Offer(
                    self.seat,
                    label,
                    Counters(self.seat, change, -change),
                    menu=CHANGE_MENU,
                    unfolded=True,
                )


def _counters(strength: int, craft: int) -> Text:
    """Names only the kinds that there are some of."""
    amounts = zip(STATS, (strength, craft), strict=True)
    return all_of(stat.term(amount) for stat, amount in amounts if amount)


class ChooseRuin(common.Question, frozen=True):
    def title(self, state: State) -> Message:
        return say("Whom does the Rod of Ruin strike?")

    def choices(self, state: State) -> Iterator[Offer]:
        for victim in state.living:
            strength, craft = (victim.counters(stat) for stat in STATS)
            total = min(RUINED_COUNTERS, strength + craft)
            if not total:
                continue
            for lost in range(max(total - craft, 0), min(total, strength) + 1):
                label = say(
                    "{victim} loses {counters}",
                    victim=victim.player,
                    counters=_counters(lost, total - lost),
                )
                yield Offer(
                    self.seat,
                    label,
                    Counters(victim.seat, -lost, lost - total),
                    menu=VICTIMS_MENU,
                    unfolded=True,
                )


class ChooseCourses(common.Ask, frozen=True):
    def title(self, state: State) -> Message:
        return say("The Academy")

    def advice(self, state: State) -> Message:
        return say("Each point costs 3 gold and a missed turn.")

    def choices(self, state: State) -> Iterator[Offer]:
        yield self.offer(say("No, thanks"), Nothing())
        for courses in range(1, self.who(state).gold // COURSE_PRICE + 1):
            for strength in range(courses + 1):
                label = say("Learn {counters}", counters=_counters(strength, courses - strength))
                yield Offer(
                    self.seat,
                    label,
                    Study(self.seat, strength, courses - strength),
                    about=plural(
                        "{price} and {n} missed turn",
                        "{price} and {n} missed turns",
                        courses,
                        price=Asset.GOLD.counted(courses * COURSE_PRICE),
                    ),
                    menu=STUDY_MENU,
                    unfolded=True,
                )


class Study(common.SeatStep, frozen=True):
    strength: int
    craft: int

    def apply(self, play: Play[State], character: Character) -> None:
        courses = self.strength + self.craft
        gains.gain(play, character, Asset.GOLD, -COURSE_PRICE * courses)
        for _ in range(courses):
            gains.miss_turn(play, character)
        play.then(Counters(self.seat, self.strength, self.craft))


class ChooseChallenged(common.Ask, frozen=True):
    arena: int

    def title(self, state: State) -> Message:
        return say("{player} may call someone to the Arena", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        yield self.offer(say("No, thanks"), Nothing())
        for rival, approach in approaches.challenges(state, self.who(state)):
            step = Challenge(self.seat, self.arena, rival.seat, approach)
            yield self.offer(rivals.label(approach, rival.player), step)


class Challenge(common.SeatStep, frozen=True):
    arena: int
    rival: Seat
    approach: Approach

    def apply(self, play: Play[State], character: Character) -> None:
        travel.teleport(play, play.state.characters[self.rival], character.space)
        play.then(
            possessions.Discard(self.seat, self.arena), rivals.Confront(self.rival, self.approach)
        )


def rob_crypt(play: Play[State], character: Character) -> None:
    """The five cards lie on the space only while the choice is made."""
    cards = [
        card for _ in range(CRYPT_CARDS) if (card := possessions.draw_adventure(play, none_of_it))
    ]
    for card in cards:
        possessions.lay(play.state, card, character.space)
    play.tell("The crypt holds: {cards}.", cards=commas(card.name for card in cards))
    play.then(ChooseGraveGood(character.seat, tuple(card.id for card in cards)))


class ChooseGraveGood(common.Ask, frozen=True):
    cards: tuple[int, ...]

    def title(self, state: State) -> Message:
        return say("{player} may keep one Object from the crypt", player=self.who(state).player)

    def choices(self, state: State) -> Iterator[Offer]:
        for card in map(state.card, self.cards):
            if card.is_object and powers.may_hold(state, self.who(state), card):
                yield Offer(
                    self.seat,
                    say("Take the {card}", card=card.term),
                    TakeGraveGood(self.seat, self.cards, card.id),
                    about=drawbacks.drawback(self.who(state), card.type),
                )
        yield self.offer(say("Take nothing"), TakeGraveGood(self.seat, self.cards, None))


class TakeGraveGood(common.SeatStep, frozen=True):
    cards: tuple[int, ...]
    kept: int | None

    def apply(self, play: Play[State], character: Character) -> None:
        for card in self.cards:
            if card != self.kept:
                possessions.discard(play.state, play.state.card(card))
        if self.kept is not None:
            play.then(possessions.PickUp(self.seat, self.kept))
