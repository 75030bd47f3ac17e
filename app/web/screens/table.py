"""The room once its game has started."""

from app.engine.drawing import Region
from app.engine.match import AnyMatch
from app.rooms.people import seating
from app.rooms.people.young import young_seats
from app.rooms.play import suggestions
from app.rooms.play.clock import Clock
from app.rooms.room import Room
from app.web.render.regions import Regions, shared
from app.web.render.shared_display import ViewerDisplay
from app.web.screens import (
    alerts,
    company,
    controls,
    ending,
    groups,
    people,
    prompt,
    table_menu,
    teammates,
    tempo,
    tutorial,
    young,
)
from app.web.screens.buttons import Look
from app.web.visitors import Visitor


class Table:
    """What one viewer is shown, for as long as they hold the same seats."""

    def __init__(self, room: Room, visitor: Visitor) -> None:
        self._room = room
        self._visitor = visitor
        self._language = visitor.language(room.game)
        self._clock: Clock | None = None
        self._countdown = prompt.countdown(None, 0)
        self.seats = seating.seats_of(room.roster, visitor.person)
        self._controls = controls.Controls(self.seats)
        self._display = ViewerDisplay(room, self.seats)
        self._update_people()

    def seats_have_changed(self) -> bool:
        roster = self._room.roster
        if roster is self._roster:
            return False
        return self.seats != seating.seats_of(roster, self._visitor.person)

    def regions(self, match: AnyMatch) -> list[Regions]:
        """In groups. A group that has not changed is the same tuple as last time."""
        room, seats = self._room, self.seats
        if room.roster is not self._roster or room.online != self._online:
            self._update_people()
        if room.roster.settings.over_days and room.waits is not self._waits:
            self._update_wait_line()
        if room.clock is not self._clock:
            self._clock, self._countdown = room.clock, prompt.countdown(room.clock, match.move)
        view, display = self._display.draw(match)
        pictures = None
        if self._young_seats and young.is_shown(match, seats, self._young_seats):
            pictures = young.YoungTable(match, view, self.cast, self._language)
            display = [pictures.display(group) for group in display]
        return [
            self._people,
            *display,
            teammates.regions(match, room.roster, bool(seats), self.cast, self._language),
            self._countdown,
            self._wait_line,
            *self._dock(match, view, pictures),
        ]

    def _dock(
        self, match: AnyMatch, view: object, pictures: young.YoungTable | None
    ) -> list[Regions]:
        room, seats = self._room, self.seats
        if room.roster.settings.chapter:
            return [tutorial.regions(room, view, self.cast, self._language)]
        if match.result:
            offered = ending.regions(room, match.result, self._visitor, self.cast)
        else:
            may_suggest = bool(suggestions.advisees(match, room.roster, seats))
            offered = self._controls.regions(match, view, pictures or self._look, may_suggest)
        if pictures:
            return [pictures.words(seats, self._players), pictures.ending(offered)]
        return [prompt.words(match, seats, self.cast, self._language), offered]

    def _update_wait_line(self) -> None:
        self._waits, self._wait_line = self._room.waits, tempo.wait_line(self._room, self._visitor)

    def _update_people(self) -> None:
        """Rebuilds the regions that no move changes: people, invitations, menus and notices."""
        room, visitor = self._room, self._visitor
        self._roster, self._online = room.roster, room.online
        self._update_wait_line()
        self.cast = people.cast_of(room)
        self._look = Look(self.cast, self._language)
        players = people.people(room, visitor, room.roster.players)
        self._players = players
        self._young_seats = young_seats(room.roster, room.game)
        regions = (
            *people.regions(room, visitor),
            *table_menu.regions(room, visitor),
            *company.regions(room, visitor),
            *groups.regions(room, visitor),
            *alerts.regions(room, visitor),
            *young.switches(room, visitor),
            Region("next-screen", "next_screen", room.roster.next_room, template=ending.TEMPLATE),
            *(
                Region(f"{name}-{each.seat}", macro, each, template=people.TEMPLATE)
                for each in players
                for name, macro in (("seat", "player"), ("portrait", "portrait"))
            ),
        )
        self._people = tuple(map(shared, regions))
