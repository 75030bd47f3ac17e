"""The Wizard leans away from the bottles beside him, so that his face stays in sight."""

import math
from collections.abc import Sequence
from itertools import product

from app.engine.drawing import Point
from app.games.cauldron_quest.display.scenery import CENTRES

FACE, FACE_RADIUS = Point(0, -20), 22
"""From where he stands. It takes in the brim of his hat and the top of his beard."""
FLASK = ((Point(0, 0), 34), (Point(0, -40), 14))
"""The discs that cover a bottle's belly and its neck."""
STEPS_ASIDE = sorted(
    (Point(x, y) for x, y in product(range(-120, 121, 4), repeat=2)),
    key=lambda step: math.hypot(*step),
)


def standing(space: str, bottles: Sequence[Point]) -> Point:
    """The nearest point to his space at which no bottle covers his face."""
    glass = [(bottle.shifted(part), radius) for bottle in bottles for part, radius in FLASK]

    def shows_his_face(at: Point) -> bool:
        face = at.shifted(FACE)
        return all(math.dist(face, middle) >= FACE_RADIUS + radius for middle, radius in glass)

    return next(filter(shows_his_face, map(CENTRES[space].shifted, STEPS_ASIDE)))
