"""TA-10, TA-55 to TA-58: moving in the Inner Region, and its trials."""

from __future__ import annotations

from collections.abc import Iterator

from app.engine.offers import Offer, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data import board
from app.games.talisman.data.board import PLAIN_OF_PERIL, VALLEY_OF_FIRE, along, place
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import fights, held_cards, labyrinths, powers, rolls
from app.games.talisman.rules import common, fight, losses, possessions, rolling, travel
from app.games.talisman.state import Foe, Outcome, Phase, State
from app.games.talisman.state.pieces import Character, Trial
from app.text.messages import Message, Player, plural, say


def offers(state: State, character: Character) -> Iterator[Offer]:
    seat, here = character.seat, character.space
    inward = 1 if int(here[1:]) < int(VALLEY_OF_FIRE[1:]) else -1
    if here == PLAIN_OF_PERIL:
        onward, back = [board.MINES, board.CRYPT], [board.PORTAL]
    elif here == VALLEY_OF_FIRE:
        onward, back = [board.CROWN], [board.PITS, board.WEREWOLF]
    else:
        onward, back = [along(here, inward)], [along(here, -inward)]
    if character.trial and not character.trial.cleared and not character.turning_back:
        onward = []
        yield Offer(seat, say("Try again"), Retry(seat), likeliest=True)
    if character.turning_back or (
        onward == [VALLEY_OF_FIRE] and not powers.has_talisman(character)
    ):
        onward = []
    for space in onward:
        stat, wins = (
            labyrinths.LABYRINTHS.get(space),
            space == board.CROWN and state.rules.sudden_death,
        )
        yield Offer(
            seat,
            say("On to {space}", space=place(space)),
            Advance(seat, space, back=False),
            likeliest=len(onward) == 1,
            target=Target(space, route=(here, space), with_button=True),
            odds=labyrinths.stakes(state, character, space).chance_of_good() if stat else None,
            about=_prospect(stat, wins),
        )
    back = [space for space in back if not powers.is_barred(state, space)]
    has_prospects = bool(onward) and powers.has_talisman(character)
    for space in back:
        label = say("Back to {space}", space=place(space))
        target = Target(space, route=(here, space), with_button=not has_prospects)
        yield Offer(seat, label, Advance(seat, space, back=True), target=target)


def _prospect(test: Asset | None, wins: bool) -> Message | None:
    if test:
        return say("A test of {stat}", stat=test.label)
    return say("You win the game") if wins else None


class Advance(common.SeatStep, frozen=True):
    space: str
    back: bool

    def apply(self, play: Play[State], character: Character) -> None:
        play.state.tray, play.state.last_fight = [], None
        step = travel.relocate(play, character, (character.space, self.space))
        character.turning_back = self.back and self.space in board.TRIALS
        play.tell(
            "{player} goes to {space}.", step, player=character.player, space=place(self.space)
        )
        travel.land(play, character)


class Retry(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        play.state.tray, play.state.last_fight = [], None
        play.state.turn.phase = Phase.DONE
        face_trial(play, character)


def face_trial(play: Play[State], character: Character) -> None:
    trial, seat = character.trial, character.seat
    if character.turning_back or trial is None or trial.cleared:
        return
    match character.space:
        case board.MINES | board.CRYPT:
            rolling.roll(
                play,
                seat,
                labyrinths.stakes(play.state, character, character.space),
                AfterLabyrinth(seat),
            )
        case board.VAMPIRE:
            bands = tuple(
                rolls.Band(
                    2 * lives, plural("he takes {n} life", "he takes {n} lives", lives), lives == 1
                )
                for lives in (1, 2, 3)
            )
            rolling.roll(play, seat, rolls.Stakes(say("The Vampire"), bands), AfterVampire(seat))
        case board.DEATH:
            dice_with_death(play, character, Site.DEATH.label)
        case _:
            _meet_guardian(play, character, trial)


def _meet_guardian(play: Play[State], character: Character, trial: Trial) -> None:
    in_pits = character.space == board.PITS
    if not trial.foes:
        values, tumble = rolling.throw(play, None, 1 if in_pits else 2, sum)
        trial.foes = sum(values)
        if in_pits:
            play.tell("Fiends in the Pits: {foes}.", tumble, foes=trial.foes)
        else:
            play.tell("The Werewolf has Strength {foes}.", tumble, foes=trial.foes)
    foe = fights.FIEND if in_pits else Foe("werewolf", "werewolf", trial.foes)
    play.call(fight.Begin(Asset.STRENGTH, (foe,)), AfterGuardian(character.seat))


def _clear(play: Play[State], character: Character) -> None:
    if character.trial:
        character.trial.cleared = True
        play.tell("{player} may go on next turn.", player=character.player)


class AfterGuardian(Continuation[State, Outcome], frozen=True):
    seat: Seat

    def resume(self, play: Play[State], result: Outcome) -> None:
        character = play.state.characters[self.seat]
        trial = character.trial
        if result is not Outcome.WON or trial is None:
            return
        trial.foes = trial.foes - 1 if character.space == board.PITS else 0
        if not trial.foes:
            _clear(play, character)
        elif not play.state.turn.over:
            play.tell("Fiends left: {foes}.", foes=trial.foes)
            _meet_guardian(play, character, trial)


class AfterLabyrinth(Continuation[State, int], frozen=True):
    seat: Seat

    def resume(self, play: Play[State], result: int) -> None:
        character = play.state.characters[self.seat]
        if result <= 0:
            _clear(play, character)
            return
        exits = labyrinths.exits(character.space)
        travel.teleport(
            play, character, exits[next((up_to for up_to in exits if result <= up_to), max(exits))]
        )


class AfterVampire(Continuation[State, int], frozen=True):
    seat: Seat

    def resume(self, play: Play[State], result: int) -> None:
        _clear(play, play.state.characters[self.seat])
        play.then(PayVampire(self.seat, (result + 1) // 2))


class PayVampire(common.Ask, frozen=True):
    lives: int

    def title(self, state: State) -> Message:
        return say("The Vampire wants {lives}", lives=Asset.LIFE.term(self.lives))

    def advice(self, state: State) -> Message:
        return say("Each Follower that you give up pays for one.")

    def presumed(self, state: State) -> Step[State]:
        """With Followers, for as long as there are any."""
        return list(self.choices(state))[-1].step

    def choices(self, state: State) -> Iterator[Offer]:
        if self.lives:
            yield self.offer(
                say("Lose {lives}", lives=Asset.LIFE.term(self.lives)),
                losses.LoseLives(self.seat, self.lives),
            )
            for card in held_cards.given_up_freely(self.who(state)):
                yield self.offer(
                    say("Give up the {card}", card=card.term),
                    FeedVampire(self.seat, card.id, self.lives),
                )


class FeedVampire(common.SeatStep, frozen=True):
    card: int
    lives: int

    def apply(self, play: Play[State], character: Character) -> None:
        play.then(possessions.Discard(self.seat, self.card), PayVampire(self.seat, self.lives - 1))


def dice_with_death(play: Play[State], character: Character, rival: Message) -> None:
    """The trial of I7, and a 3 on the Reaper's chart."""
    values, tumble = rolling.throw(play, None, 2, sum)
    his = sum(values)
    play.tell("{Rival} rolls {total}.", tumble, rival=rival, total=his)
    is_trial = character.space == board.DEATH
    bands = (
        rolls.Band(his - 1, say("lose a life")),
        rolls.Band(his, say("a draw"), not is_trial),
        rolls.Band(his + 1, say("you win"), good=True),
    )
    rolling.roll(
        play,
        character.seat,
        rolls.Stakes(say("{Rival} has {total}", rival=rival, total=his), bands, dice=2),
        AfterDeath(character.seat, his),
    )


class AfterDeath(Continuation[State, int], frozen=True):
    seat: Seat
    his: int

    def resume(self, play: Play[State], result: int) -> None:
        if result < self.his:
            play.then(losses.LoseLives(self.seat, 1))
            return
        if result > self.his:
            play.tell("{player} wins the throw.", player=Player(self.seat))
        else:
            play.tell("The throw is a draw.")
        if result > self.his:
            _clear(play, play.state.characters[self.seat])
