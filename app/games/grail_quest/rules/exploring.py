"""GQ-11, GQ-12: stepping onto a face-down tile."""

from collections.abc import Iterator

from app.engine.graph import Route
from app.engine.log import Appear, Travel
from app.engine.offers import Offer, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data.board import GRAIL_PIECE, TILES, Side, Tile, place, tile_of
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import GRAIL
from app.games.grail_quest.queries import land, routes
from app.games.grail_quest.queries.arrival import ferry_note
from app.games.grail_quest.rules import lessons, movement, piles
from app.games.grail_quest.state import State
from app.text.messages import say, sentences


def offers(state: State, reach: int) -> Iterator[Offer]:
    """One for each face-down tile in reach. Going step by step leads to its other sides."""
    if all(state.grid):
        return
    offered = set()
    for route in routes.lead_ups(state, state.covered, reach):
        for side, cell in land.frontier(state, route[-1]):
            if cell in offered:
                continue
            offered.add(cell)
            spot = land.cell_spot(state.grid, cell)
            turns_over = say(
                "The tile turns over on step {step} of your {steps}.",
                step=len(route),
                steps=state.steps_left,
            )
            yield Offer(
                state.active,
                say(
                    "Explore {direction} of {space}",
                    direction=side.direction,
                    space=place(route[-1]),
                ),
                Explore(route, side, cell),
                target=Target(spot, route=(*route, spot)),
                about=sentences(ferry_note(state, route), turns_over),
            )


class Explore(Step[State], frozen=True):
    route: Route
    side: Side
    cell: int

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        movement.walk(play, self.route)
        tile = TILES[play.draw("tile", state.unseen_tiles)]
        state.grid[self.cell] = tile.id
        movement.advance(state, tile.exits[self.side.opposite])
        play.tell(
            "{player} discovers {tile}.",
            Travel(hero.piece, (self.route[-1], hero.space)),
            player=hero.player,
            tile=tile.term,
        )
        self._lay_counters(state, tile)
        _bring_what_waited(play, tile)
        lessons.teach(play, Lesson.EXPLORING)
        movement.go_on(play)

    def _lay_counters(self, state: State, tile: Tile) -> None:
        across = self.side in (Side.EAST, Side.WEST)
        sides = (Side.NORTH, Side.SOUTH) if across else (Side.WEST, Side.EAST)
        for side, counter in zip(sides, state.unexplored[self.cell], strict=False):
            piles.lay_covered(state, counter, tile.exits[side])
        state.unexplored[self.cell] = []


def _bring_what_waited(play: Play[State], tile: Tile) -> None:
    state = play.state
    for counter in list(state.waiting):
        home = COUNTERS[counter].home
        if home and tile_of(home) == tile.id:
            state.waiting.remove(counter)
            line = say(
                "At {home} waits {counter}.", home=place(home), counter=COUNTERS[counter].term
            )
            piles.send_home(play, counter, home, line)
    if tile_of(state.site) == tile.id:
        arrival = Appear(GRAIL_PIECE, state.site)
        play.tell(
            "Here lies {site}, where {grail} is said to be.",
            arrival,
            site=place(state.site),
            grail=GRAIL,
        )
