"""GQ-47, GQ-49, GQ-55: the Compass, the Geese and the Land Portal."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.log import Travel
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.board import CELLS, TILES, WIDTH, place
from app.games.grail_quest.data.counters import ENCOUNTERS
from app.games.grail_quest.data.encounters import GEESE_RANGE
from app.games.grail_quest.queries import challenges, land, routes
from app.games.grail_quest.queries.arrival import about_landing, what_awaits
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules import common, items, movement, piles, trials
from app.games.grail_quest.state import Stage, State
from app.text.messages import Term, noun, say, sentences


def compass_offers(state: State) -> Iterator[Offer]:
    for space in routes.compass_jumps(state):
        yield Offer(
            state.active,
            say("Follow the Compass to {space}", space=place(space)),
            FollowCompass(space),
            target=Target(space, route=(state.hero.space, space), with_button=True),
            about=sentences(say("It is your whole move."), what_awaits(state, (space,))),
        )


class FollowCompass(Step[State], frozen=True):
    space: str

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        travel = Travel(hero.piece, (hero.space, self.space))
        movement.advance(play.state, self.space)
        play.tell(
            "{player} follows the Compass to {space}.",
            travel,
            player=hero.player,
            space=place(self.space),
        )
        play.then(movement.Arrive())


class ChooseLanding(ActiveDecision[State], frozen=True):
    geese: str

    def prompt(self, state: State) -> Prompt:
        reason = say(
            "The Geese land on beige spaces, at most {tiles} tiles away.", tiles=GEESE_RANGE
        )
        return Prompt(
            say("Where shall the Geese land?"),
            say("Tap a ring. You may still act where you land, unless something there stops you."),
            say("{player} is about to fly with the Geese.", player=state.hero.player),
            barred=(Barred("", "", reason),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        for space in routes.landings(state, hero.space):
            yield Offer(
                hero.seat,
                say("Fly to {space}", space=place(space)),
                Fly(self.geese, space),
                target=Target(space, route=(hero.space, space)),
                about=about_landing(state, space),
            )
        yield Offer(hero.seat, say("Back"), Nothing())


class Fly(Step[State], frozen=True):
    geese: str
    space: str

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        geese = common.visit(play, self.geese)
        items.leave_cart(play)
        piles.lift(state, geese.id)
        piles.lay(state, geese.id, self.space)
        flight = Travel(hero.piece, (hero.space, self.space))
        hero.space = self.space
        play.tell(
            "{player} flies to {space}, and {geese} settles there.",
            flight,
            player=hero.player,
            geese=geese.term,
            space=place(self.space),
        )
        if routes.stops_at(state, state.covered, self.space):
            # GQ-32: the time to turn up and to fight is past, and no action may come before them.
            state.turn.stage = Stage.OVER
            play.tell("What lies there must wait for the next turn.")


class OpenPortal(Step[State], frozen=True):
    portal: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        common.visit(play, self.portal)
        portal = ENCOUNTERS[self.portal]
        if trials.make(play, challenges.against(play.state.hero, portal), self.approach):
            play.then(ChooseTiles())
        else:
            play.tell("Nothing stirs in {portal}.", portal=portal.term)


def _tile_in(state: State, cell: int) -> Term:
    if tile := state.grid[cell]:
        return TILES[tile].term
    row, column = divmod(cell, WIDTH)
    name = noun("the face-down tile in row {row}, column {column}", row=row + 1, column=column + 1)
    return Term(name, tone="place")


class ChooseTiles(ActiveDecision[State], frozen=True):
    first: int | None = None

    def prompt(self, state: State) -> Prompt:
        if self.first is None:
            advice = say("Two tiles may change places, with all that is on them. Tap the first.")
        else:
            first = _tile_in(state, self.first)
            advice = say("Tap the tile that changes places with {tile}.", tile=first)
        return Prompt(
            say("The Land Portal opens"),
            advice,
            say("{player} is choosing two tiles to swap.", player=state.hero.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        seat = state.active
        for cell in CELLS:
            tile, target = _tile_in(state, cell), Target(land.cell_spot(state.grid, cell))
            if self.first is None:
                yield Offer(seat, say("Move {tile}", tile=tile), ChooseTiles(cell), target=target)
            elif cell != self.first:
                label = say("Swap it with {tile}", tile=tile)
                yield Offer(seat, label, SwapTiles(self.first, cell), target=target)
        if self.first is None:
            yield Offer(seat, say("Leave the land as it is"), Nothing())
        else:
            yield Offer(seat, say("Back"), ChooseTiles())


class SwapTiles(Step[State], frozen=True):
    one: int
    other: int

    def run(self, play: Play[State]) -> None:
        state, one, other = play.state, self.one, self.other
        play.tell(
            "The land heaves, as {player} swaps {one} with {other}.",
            player=state.hero.player,
            one=_tile_in(state, one),
            other=_tile_in(state, other),
        )
        grid, counters = state.grid, state.unexplored
        grid[one], grid[other] = grid[other], grid[one]
        counters[one], counters[other] = counters[other], counters[one]
