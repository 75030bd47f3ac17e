"""The characters that a player may choose among, on the stage."""

from collections.abc import Iterator

from app.engine.drawing import Region
from app.engine.parts import part
from app.games.talisman.display import faces
from app.games.talisman.view import View


def _candidates(view: View) -> Iterator[Region]:
    # A replay's view has no seats, and nobody there can choose.
    shown = tuple(map(faces.of_character, view.dealt)) if view.dealt and view.seats else ()
    yield Region("candidates", "candidates", shown)
    yield Region("candidate-cards", "candidate_cards", shown)


PARTS = (part(_candidates),)
