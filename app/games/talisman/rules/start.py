"""TA-12, TA-16, TA-20: the start of a turn, and what may take the place of moving."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.phrases import Phrase, say
from app.engine.play import Play
from app.games.talisman import powers
from app.games.talisman.data.board import CROWN, SPACES, is_inner, place, region_of
from app.games.talisman.data.spells import Spell, Window
from app.games.talisman.data.terms import REACH_WORDS, Kind, Power, Reach, Region
from app.games.talisman.pieces import Character
from app.games.talisman.rules import asking, crown, holding, inner, movement, travel
from app.games.talisman.rules.checkpoint import Checkpoint
from app.games.talisman.state import State


class StartTurn(Checkpoint, frozen=True):
    def windows(self, state: State) -> tuple[Window, ...]:
        return (Window.OWN_START, Window.ANY_START, Window.MOVE)

    def always_asks(self, state: State) -> bool:
        return True

    def title(self, state: State) -> Phrase:
        character = self.who(state)
        return say(
            "{player} the {character} is up", player=character.player, character=character.term
        )

    def advice(self, state: State) -> Phrase:
        character = self.who(state)
        if is_inner(character.space):
            return say(_inner_advice(character))
        if character.enslaved:
            return say("You are enslaved. Roll 4 or more to break free.")
        if character.toad:
            return say("A Toad hops one space a turn. You change back after three.")
        if character.quest:
            return say("Your quest for a Talisman: {quest}.", quest=character.quest.term)
        if powers.has_talisman(character):
            return say("Grow strong, then pass the Portal of Power and make for the Crown.")
        if region_of(character.space) is Region.MIDDLE:
            return say("You need a Talisman. The Warlock gives one for a quest.")
        return say("Grow strong, find a Talisman, and reach the Crown in the middle.")

    def choices(self, state: State) -> Iterator[Offer]:
        character = self.who(state)
        if character.space == CROWN:
            yield from crown.offers(state, character)
        elif is_inner(character.space):
            yield from inner.offers(state, character)
        else:
            yield from movement.roll_offers(state, character)
        if travel.may_replace_move(character):
            yield from _replacements(state, character)
        if powers.has(state, character, Power.TRAMPLES):
            for card in state.cards_on(character.space):
                if card.type.kind is Kind.PLACE:
                    label = say("Have the Colossus flatten the {card}", card=card.term)
                    yield Offer(
                        self.seat,
                        label,
                        holding.Discard(self.seat, card.id),
                        menu=asking.CARDS_MENU,
                    )


def _inner_advice(character: Character) -> str:
    if character.space == CROWN:
        return "Hold the Crown, and outlive the others."
    if character.turning_back:
        return "You have turned back, and must go all the way to the Plain of Peril."
    if character.trial and not character.trial.cleared:
        return "You must pass this trial before you can go on."
    if not powers.has_talisman(character):
        return "Without a Talisman you cannot enter the Valley of Fire."
    return "One space a turn, by the Valley of Fire to the Crown."


def _replacements(state: State, character: Character) -> Iterator[Offer]:
    seat, here = character.seat, SPACES[character.space].name
    reaches = [state.turn.offer] if state.turn.offer else []
    rafts = [raft for raft in powers.cards_with(state, character, Power.RAFT) if raft.spent]
    if rafts or state.in_force(Spell.WATER_WALKING):
        reaches.append(Reach.ACROSS)
    if (
        here == "Woods"
        and powers.has(state, character, Power.WOOD_WALKER)
        and travel.may_replace_roll(state, character)
    ):
        reaches.append(Reach.WOODS)
    for reach in dict.fromkeys(reaches):
        if travel.within(state, character, reach):
            yield Offer(
                seat,
                say("Go {where}", where=REACH_WORDS[reach]),
                travel.ChooseTeleport(seat, reach),
            )

    if (
        here in ("Woods", "Forest")
        and powers.has(state, character, Power.BUILDS_RAFT)
        and state.stock["Raft"]
    ):
        yield Offer(seat, say("Build a Raft"), BuildRaft(seat), about="Cross the river next turn")
    home = character.type.start
    if home != character.space and not powers.is_barred(state, home):
        for rune in powers.cards_with(state, character, Power.HEARTH):
            yield Offer(
                seat,
                say("Drop the Hearth Rune and go to {home}", home=place(home)),
                GoHome(seat, rune.id),
                menu=asking.CARDS_MENU,
            )


class BuildRaft(asking.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        raft = holding.from_stock(play.state, "Raft")
        assert raft
        play.tell("{player} builds a {raft}.", player=character.player, raft=raft.term)
        holding.receive(play, character, raft)
        play.state.turn.over = True


class GoHome(asking.SeatStep, frozen=True):
    rune: int

    def apply(self, play: Play[State], character: Character) -> None:
        holding.drop(play.state, character, play.state.card(self.rune))
        travel.teleport(play, character, character.type.start)
