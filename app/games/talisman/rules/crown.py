"""TA-1, TA-54, TA-59, TA-60, TA-71: the Crown of Command, and the ways that a game ends."""

from collections.abc import Iterator, Sequence

from app.engine.log import Showcase
from app.engine.offers import Offer
from app.engine.play import Figure, Play, Result
from app.engine.seats import Seat
from app.engine.steps import Continuation
from app.games.talisman.data.board import CROWN, place
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import STATS
from app.games.talisman.queries import casters, endgame, powers, rolls
from app.games.talisman.rules import casting, common, losses, possessions, rolling
from app.games.talisman.state import Phase, Stage, State, Visit
from app.games.talisman.state.pieces import Character, Standing
from app.text.messages import Message, say


def reach(play: Play[State], character: Character) -> None:
    state = play.state
    play.tell(
        "{player} reaches the Crown of Command!",
        Showcase(place(CROWN), _what_it_means(state)),
        player=character.player,
    )
    state.crown_reached = True
    if state.rules.sudden_death:
        _end(play, [character], say("{player} reached the Crown first.", player=character.player))
        return
    for other in state.characters:
        if other.standing is Standing.WAITING:
            other.standing = Standing.OUT
            possessions.drop_everything(state, other)
            play.tell("No new character may enter, so {player} is out.", player=other.player)


def _what_it_means(state: State) -> Message:
    if state.rules.sudden_death:
        return say("The first one here wins")
    if state.crown_reached or state.rules.bloodbath:
        return say("Hold it, and outlive the others")
    return say("From now on, death is final")


def offers(state: State, character: Character) -> Iterator[Offer]:
    seat = character.seat
    if len(state.standing_on(CROWN)) > 1:
        yield Offer(seat, say("Fight for the Crown"), Contest(seat), likeliest=True)
    elif casters.is_barred(state, character):
        yield Offer(seat, say("Wait: you cannot cast"), Command(seat, able=False), likeliest=True)
    else:
        yield Offer(
            seat,
            say("Cast the {spell}", spell=Spell.COMMAND.term),
            Command(seat),
            likeliest=True,
            dice=1,
            about=say(
                "On a {least} or more, everyone else loses a life",
                least=endgame.least_to_hit(state),
            ),
        )


class Contest(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        turn = play.state.turn
        turn.phase, turn.visit = Phase.VISITING, Visit(Stage.CHOOSING)


class Command(common.SeatStep, frozen=True):
    able: bool = True

    def apply(self, play: Play[State], character: Character) -> None:
        play.state.tray, play.state.last_fight = [], None
        play.state.turn.over = True
        if self.able:
            play.then(casting.Cast(self.seat, Spell.COMMAND))


def roll_command(play: Play[State], reflected_at: Seat | None) -> None:
    state = play.state
    least = endgame.least_to_hit(state)
    others = tuple(other.seat for other in state.living if other.seat != state.active)
    if reflected_at is None:
        victims, bands = (
            others,
            rolls.at_least(least, say("everyone else loses a life"), say("nothing")),
        )
    else:
        victims, bands = (
            (reflected_at,),
            (
                rolls.Band(least - 1, say("nothing")),
                rolls.Band(least, say("its reflection costs a life")),
            ),
        )
    rolling.roll(
        play,
        state.active,
        rolls.Stakes(say("The Command Spell"), bands),
        AfterCommand(least, victims),
        ask=False,
    )


class AfterCommand(Continuation[State, int], frozen=True):
    least: int
    victims: tuple[Seat, ...]

    def resume(self, play: Play[State], result: int) -> None:
        if result >= self.least:
            play.then(*(losses.LoseLives(seat, 1) for seat in self.victims))
        else:
            play.tell("The Crown stays silent.")


def check_last_standing(play: Play[State]) -> None:
    match [
        character for character in play.state.characters if character.standing is not Standing.OUT
    ]:
        case []:
            _end(play, [], say("The last characters fell together."))
        case [last]:
            _end(play, [last], say("{player} is the last one left.", player=last.player))


def end_by_score(play: Play[State]) -> None:
    state = play.state
    scores = {
        character.seat: endgame.score(state, character, len(state.hands[character.seat]))
        for character in state.characters
        if character.standing is not Standing.OUT
    }
    best = max(scores.values())
    winners = [state.characters[seat] for seat, points in scores.items() if points == best]
    _end(play, winners, say("Time is up. The best score is {best}.", best=best))


def _end(play: Play[State], winners: Sequence[Character], reason: Message) -> None:
    state = play.state
    figures = [Figure(say("Rounds"), state.round), Figure(say("Deaths"), state.deaths)]
    epilogue = None
    match winners:
        case []:
            title, epilogue = say("Nobody wins"), say("The Crown waits for other heads.")
        case [ruler] if ruler.alive:
            title = say("The {character} reigns", character=ruler.name)
            epilogue = say("From the Village to the Valley of Fire, the land bows.")
            figures += [Figure(stat.label, powers.stat(state, ruler, stat)) for stat in STATS]
        case _:
            title = say("The land is won")
    seats = tuple(winner.seat for winner in winners)
    play.end(Result(seats, title, reason, tuple(figures), epilogue))
