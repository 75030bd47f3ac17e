"""TA-31: the end step, in which trophies buy counters."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.stakes import Lull
from app.engine.steps import Step
from app.games.talisman.data.cards import names_of
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import dangers, trophies
from app.games.talisman.rules import common, gains
from app.games.talisman.rules.checkpoint import Fleeting
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, commas, say, with_counts


def hand_in(play: Play[State], character: Character, type_ids: tuple[str, ...]) -> None:
    for type_id in type_ids:
        character.trophies.remove(type_id)
    play.state.discards += type_ids
    play.tell(
        "{player} hands in trophies: {cards}.",
        player=character.player,
        cards=with_counts(names_of(type_ids)),
    )


class EndStep(Fleeting, Lull[State], frozen=True):
    def is_safe(self, state: State) -> bool:
        return not dangers.time_may_run_out(state)

    def windows(self) -> tuple[Window, ...]:
        return (Window.OWN_END,)

    def title(self, state: State) -> Message:
        return say("{player} is nearly done", player=self.who(state).player)

    def question(self, state: State) -> Message:
        return say(
            "Trophies worth {rate} buy 1 Strength or Craft. You get no change.",
            rate=state.rules.trophy_rate,
        )

    def choices(self, state: State) -> Iterator[Offer]:
        held, rate = self.who(state).trophies, state.rules.trophy_rate
        trades = [
            (stat, count)
            for stat in STATS
            for count in range(trophies.worth(held, stat) // rate, 0, -1)
        ]
        for stat, count in trades:
            type_ids = trophies.cheapest(held, stat, count * rate) or ()
            label = say("Trade trophies for {gain}", gain=stat.term(count))
            yield Offer(
                self.seat,
                label,
                Trade(self.seat, stat, type_ids),
                likeliest=(stat, count) == trades[0],
                about=commas(names_of(type_ids)),
            )
        yield Offer(self.seat, say("End turn"), Close(), likeliest=not trades)


class Trade(common.SeatStep, frozen=True):
    stat: Asset
    type_ids: tuple[str, ...]

    def apply(self, play: Play[State], character: Character) -> None:
        hand_in(play, character, self.type_ids)
        gains.gain(
            play,
            character,
            self.stat,
            trophies.worth(self.type_ids, self.stat) // play.state.rules.trophy_rate,
        )


class Close(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.turn.closed = True
