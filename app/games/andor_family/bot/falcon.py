"""AF-43: the fog that has to be lifted from the falcon's way."""

from app.engine.graph import Route
from app.games.andor_family.queries import falcon
from app.games.andor_family.view import View


def way_home(view: View) -> Route:
    return falcon.way_home(view, view.fog)


def fog_in_the_way(view: View) -> list[str]:
    return [space for space in way_home(view) if space in view.fog]


def can_set_out(view: View) -> bool:
    return not any(space in view.fog for space in way_home(view)[:2])
