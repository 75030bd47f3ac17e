"""What it is worth to the active hero to end a move on a space, counted in the dragon's clouds."""

from app.games.andor_family.bot import dice, falcon, jobs, plan, supplies
from app.games.andor_family.bot.distances import steps_to
from app.games.andor_family.data.board import LAST_CLOUD, MERCHANT, SPACES, WATCHTOWER
from app.games.andor_family.data.tokens import BEACON_SLOTS, WELL_DISCS, Fog, Thing
from app.games.andor_family.view import View

RED_ROLL = 2.0
DAY = 3.0
"""A night's red roll, and what the Gors do meanwhile."""
HURRY = 1.2
"""How much dearer the discs are of the hero whom the team is waiting for."""
LEISURE = 0.2
"""How much cheaper they are for a hero with a day in hand."""
WHILE_SEARCHING = 0.7
"""And for everyone, while nobody knows where the work is."""
MINE_TOKEN = 0.26
"""Turning one up. A hero who needs many turns for that is of more use against Gors."""
DAYS_IN_THE_MINE = 1.0
DAYS_FOR_A_SEARCH = 2.0

UNKNOWN_FOG = -0.2
SEARCHED_FOG = 0.2
PLANT = 0.1
STEP_IN_A_TASK = 0.4
CLEANED_WELL = 1.0
FINDS = {Thing.SWORD: 0.2, Thing.HOURGLASS: 0.5, Thing.WOOD: 0.3, Thing.GOLD: 0.1, Thing.TORCH: 0.3}

FEWEST_DISCS_TO_DRINK = 2
"""For less, the well is left to the next hero."""
LAST_STAND = 3
"""From this cloud one roll can end the game, so even the bridge's wood is burnt."""


class Outlook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hero = view.hero
        self.tours = plan.plan(view)
        self.tour = self.tours[view.active]
        self.searching = bool(supplies.sought(view))
        self._falcons_fog = falcon.fog_in_the_way(view)
        self.days_to_bridge = max(tour.days for tour in self.tours)
        self.days_left = self.days_to_bridge + DAYS_IN_THE_MINE + DAYS_FOR_A_SEARCH * self.searching
        self.disc = self._disc()

    def _disc(self) -> float:
        """What one of this hero's sun discs is worth."""
        if self.view.bridge_open:
            return MINE_TOKEN / dice.turns_for_a_torch(self.hero)
        usual = DAY / sum(hero.board.discs for hero in self.view.heroes)
        if self.searching:
            return usual * WHILE_SEARCHING
        days_in_hand = min(self.days_to_bridge - self.tour.days, 1.0)
        return usual * (HURRY + (LEISURE - HURRY) * days_in_hand)

    def of_stopping(self, space: str) -> float:
        view = self.view
        cost = max(steps_to(self.hero, space), 1)
        left = view.steps_left(self.hero) - cost
        worth = self._of_errands(space) + self._of_supplies(space)
        if space in view.fog:
            worth += self._of_fog(space)
        if space in view.full_wells:
            gained = min(WELL_DISCS, self.hero.board.discs - left)
            worth += self.disc * gained if gained >= FEWEST_DISCS_TO_DRINK else 0.0
        if view.has_gor(space) and space not in view.forts and left >= 0:
            odds, rolls = dice.forecast(view, self.hero, space, left + 1)
            worth += max(odds * self._of_gor(space) - self.disc * max(rolls - 1, 0), 0.0)
        return worth

    def _of_gor(self, space: str) -> float:
        """A Gor raises the alarm after as many nights as its space's number."""
        nights = self.days_left - 0.5
        # The end is only a guess, so the odds rise from a night too few to a night too many.
        alarm = min(max((nights - SPACES[space].number + 1) / 2, 0.0), 1.0)
        return (self.view.dragon < LAST_CLOUD) + RED_ROLL * alarm

    def _of_fog(self, space: str) -> float:
        face = self.view.fog[space]
        if face is Fog.DRAGON:
            return -RED_ROLL
        if space in self._falcons_fog:
            return SEARCHED_FOG
        if face is None:
            return SEARCHED_FOG if self.searching else UNKNOWN_FOG
        if face.gor_number:
            return -1.0 if face.gor_number < self.days_left else 0.0
        if face is Fog.TELESCOPE:
            return STEP_IN_A_TASK * self.searching
        return FINDS.get(face.thing, 0.0) if face.thing else 0.0

    def _of_errands(self, space: str) -> float:
        """Steps in a task that happen to lie close, whoever was to take them."""
        view, hero = self.view, self.hero
        helper_there = any(other.space == space for other in view.heroes if other is not hero)
        if space in view.dirty_wells and helper_there:
            return CLEANED_WELL
        if space in view.plants:
            return PLANT
        return STEP_IN_A_TASK * (space in jobs.unread_letters(view, hero))

    def _of_supplies(self, space: str) -> float:
        view, hero = self.view, self.hero
        worth = sum(
            FINDS.get(thing, 0.0)
            for thing in view.lying_on(space)
            if supplies.wanted_at(view, thing) != space
        )
        if space == WATCHTOWER:
            worth += wood_to_burn(view)
        if space in (MERCHANT, view.reka):
            worth += torches_to_buy(view) * dice.rolls_for_a_torch(hero.kind) * self.disc
        return worth


def wood_to_burn(view: View) -> int:
    return max(
        min(
            view.hero.bag.count(Thing.WOOD),
            supplies.spare(view, Thing.WOOD) if view.dragon > LAST_STAND else BEACON_SLOTS,
            BEACON_SLOTS - view.wood_burnt,
            LAST_CLOUD - view.dragon,
        ),
        0,
    )


def torches_to_buy(view: View) -> int:
    gold = min(view.hero.bag.count(Thing.GOLD), supplies.spare(view, Thing.GOLD))
    return max(min(gold, view.torches_on_sale), 0)
