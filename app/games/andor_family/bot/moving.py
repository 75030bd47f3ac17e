"""Where to end this turn's move."""

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.andor_family.bot import dice, falcon, supplies
from app.games.andor_family.bot.distances import distances, steps_to
from app.games.andor_family.bot.worth import Outlook
from app.games.andor_family.data.board import SPACES
from app.games.andor_family.data.tokens import MineToken, Thing
from app.games.andor_family.rules import movement
from app.games.andor_family.view import View

MOST_STAYS = 5
"""In a row, with nothing to do."""
STEPS_FOR_A_TAKEN_TOKEN = 2
"""A mine token where another hero stands counts as this much further off."""


def move(view: View, menu: OfferIndex) -> Offer | None:
    walks = {walk.route[-1]: walk for walk in menu.steps(movement.Walk)}
    if Thing.FALCON in view.hero.bag:
        return menu.offer(walks[_carrying_the_falcon(view, list(walks))])
    journey = Journey(view, list(walks))
    if movement.ChooseMove in menu:
        return menu.offer(walks[journey.camp()])
    if space := journey.next_stop():
        return menu.offer(walks[space])
    return menu.first(movement.ChooseLongWay) or menu.offer(walks[view.hero.space])


def _carrying_the_falcon(view: View, reach: list[str]) -> str:
    """As far along its way as the fog allows. A carrier who has to stay puts it down."""
    way = falcon.way_home(view)
    on_the_way = [space for space in way if space in reach]
    if not on_the_way:
        return reach[0]
    outlook = Outlook(view)
    return next(
        (space for space in on_the_way[1:] if outlook.of_stopping(space) > 0), on_the_way[-1]
    )


class Journey:
    def __init__(self, view: View, reach: list[str]) -> None:
        self.view = view
        self.hero = view.hero
        self.steps = distances(self.hero.kind)
        self.outlook = Outlook(view)
        self.worth = {space: self.outlook.of_stopping(space) for space in reach}
        self.goal = self._goal()

    def next_stop(self) -> str | None:
        """None when the hero has no use for the rest of the day."""
        here = self.hero.space
        side_trip = max(self.worth, key=self._gain)
        if self._gain(side_trip) > 0:
            return self._first_stop_towards(side_trip)
        if self.goal == here:
            return here if self._has_work_here() else self._wait()
        if self.goal in self.worth:
            return self._first_stop_towards(self.goal)
        camp = self.camp()
        return None if camp == here else self._first_stop_towards(camp)

    def camp(self) -> str:
        """The best place to spend the night."""
        to_goal, disc = self.steps[self.goal], self.outlook.disc
        return max(self.worth, key=lambda space: self.worth[space] - disc * to_goal[space])

    def _goal(self) -> str:
        if self.view.bridge_open:
            return self._mine_token()
        tour = self.outlook.tour
        if tour.stops:
            return tour.stops[0]
        fog = supplies.unknown_fog(self.view)
        if self.outlook.searching and fog:
            return min(fog, key=lambda space: steps_to(self.hero, space))
        return tour.end

    def _mine_token(self) -> str:
        taken = {hero.space for hero in self.view.heroes if hero is not self.hero}
        hopeful = [space for space, face in self.view.mine.items() if face in (None, MineToken.CUB)]
        return min(
            hopeful,
            key=lambda space: (
                steps_to(self.hero, space) + STEPS_FOR_A_TAKEN_TOKEN * (space in taken),
                self.view.mine[space] is None,
            ),
        )

    def _detour(self, space: str, goal: str) -> int:
        from_here = self.steps[self.hero.space]
        return max(from_here[space], 1) + self.steps[space][goal] - from_here[goal]

    def _gain(self, space: str) -> float:
        return self.worth[space] - self.outlook.disc * self._detour(space, self.goal)

    def _first_stop_towards(self, target: str) -> str:
        """Stopping on the way costs no sun disc."""
        stops = [
            space
            for space, worth in self.worth.items()
            if worth > 0 and self._detour(space, target) == 0
        ]
        return min(stops, key=lambda space: steps_to(self.hero, space), default=target)

    def _has_work_here(self) -> bool:
        view, hero = self.view, self.hero
        if hero.space in view.forts:
            return dice.forecast(view, hero, hero.space, view.steps_left(hero)).odds > 0
        if hero.space in view.mine or (hero.space == view.troll and not hero.faced_troll):
            return view.dice_in_hand(hero) > 0 or Thing.TORCH in hero.bag
        return hero.space in self.outlook.tour.stops and hero.space not in view.dirty_wells

    def _wait(self) -> str | None:
        """Sun discs are worth keeping only if the others will be done today."""
        view, here = self.view, self.hero.space
        others = [tour for tour in self.outlook.tours if tour.hero is not self.hero]
        if here in view.dirty_wells:
            soon = any(steps_to(tour.hero, here) <= view.steps_left(tour.hero) for tour in others)
        else:
            soon = all(tour.days_to(tour.stops[-1]) <= 1 for tour in others if tour.stops)
        if not soon or all(tour.hero.asleep for tour in others):
            return None
        if view.steps_left(self.hero) <= MOST_STAYS:
            return here
        beside = [space for space in SPACES[here].adjacent if space in self.worth]
        return max(beside, key=self.worth.__getitem__)
