"""GQ-43 to GQ-52: the encounters, and the rewards that some of them hide."""

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.data.types import Encounter, Reward, Service
from app.text.messages import noun

ALL = (
    Encounter("boat", noun("Boat"), "sailboat", Service.BOAT, home="L4"),
    Encounter("ranger", noun("Ranger"), "hooded-figure", Service.RANGER, home="I5"),
    Encounter("cart-maker", noun("Cart Maker"), "cartwheel", Service.CART_MAKER, cost=4),
    Encounter(
        "don-hobiro",
        noun("Don Hobiro"),
        "archery-target",
        Service.TEACHER,
        cost=1,
        dots={RANGED: 0},
        proper=True,
    ),
    Encounter(
        "gasconier",
        noun("Gasconier"),
        "fencer",
        Service.TEACHER,
        cost=1,
        dots={MELEE: 0},
        proper=True,
    ),
    Encounter(
        "mirabar",
        noun("Mirabar"),
        "spell-book",
        Service.TEACHER,
        cost=1,
        dots={MAGIC: 0},
        proper=True,
    ),
    Encounter("fountain-of-life", noun("Fountain of Life"), "fountain", Service.FOUNTAIN),
    Encounter(
        "land-portal", noun("Land Portal"), "magic-portal", Service.PORTAL, cost=1, dots={MAGIC: 0}
    ),
    Encounter("small-market", noun("Small Market"), "shop", Service.MARKET, wares=3),
    Encounter("large-market", noun("Large Market"), "medieval-pavilion", Service.MARKET, wares=6),
    Encounter("flock-of-geese", noun("Flock of Geese"), "goose", Service.GEESE, cost=1),
    Encounter("game-of-chance", noun("Game of Chance"), "rolling-dices", Service.CHANCE),
    Encounter("riddle-1", noun("Riddle"), "stone-tablet", Service.RIDDLE, home="C7"),
    Encounter("riddle-2", noun("Riddle"), "stone-tablet", Service.RIDDLE, home="E7"),
    Encounter("riddle-3", noun("Riddle"), "stone-tablet", Service.RIDDLE, home="G2"),
    Encounter("riddle-4", noun("Riddle"), "stone-tablet", Service.RIDDLE, home="O7"),
    Encounter(
        "abbey-1",
        noun("Old Abbey"),
        "church",
        Service.ABBEY,
        dots={MAGIC: -1, MELEE: -1},
        home="B5",
    ),
    Encounter(
        "abbey-2",
        noun("Old Abbey"),
        "church",
        Service.ABBEY,
        dots={RANGED: -1, MELEE: -1},
        home="F4",
    ),
    Encounter(
        "abbey-3",
        noun("Old Abbey"),
        "church",
        Service.ABBEY,
        dots={MAGIC: -1, RANGED: -1},
        home="P5",
    ),
)

RIDDLE_REWARDS = (
    Reward(counter="clue-13"),
    Reward(counter="clue-14"),
    Reward(improvements=1, gold=2),
    Reward(cubes=3, gold=2),
)
ABBEY_REWARDS = (
    Reward(counter="clue-17"),
    Reward(counter="excalibur"),
    Reward(counter="abbey-wraith"),
)

GEESE_RANGE = 2
CHANCE_PRIZE = 3
COMMISSION = 1
