from itertools import combinations

from app.games.talisman.display.landscape import EDGE
from app.games.talisman.display.scenery import SCENERY


def holds(box, at):
    return box.left < at.x < box.left + box.width and box.top < at.y < box.top + box.height


def overlap(one, other):
    across = one.left < other.left + other.width and other.left < one.left + one.width
    down = one.top < other.top + other.height and other.top < one.top + one.height
    return across and down


def test_every_point_of_the_board_taps_exactly_one_space():
    boxes = [tile.box for tile in SCENERY.tiles]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert sum(box.width * box.height for box in boxes) == 4 * EDGE.x * EDGE.y


def test_a_paving_stone_lies_on_its_road_and_in_its_space():
    land = SCENERY.landscape
    boxes = {tile.space: tile.box for tile in SCENERY.tiles}
    assert len(land.stops) == 48
    for space, stop in land.stops.items():
        assert stop in land.roads[space[0]]
        assert holds(boxes[space], stop)
