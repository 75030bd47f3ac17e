"""GQ-42: the enemies."""

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.data.types import Asset, Back, Dots, Enemy, Reward
from app.text.messages import noun

GREY: Dots = {}

ALL = (
    Enemy("wolves", noun("Wolves"), "wolf-head", {RANGED: 0, MELEE: 0}, Reward(cubes=1)),
    Enemy(
        "goblin",
        noun("Goblin"),
        "goblin-head",
        {MAGIC: 0, RANGED: 0, MELEE: 0},
        Reward(cubes=1, gold=1),
        Asset.GOLD,
    ),
    Enemy(
        "highwayman",
        noun("Highwayman"),
        "bandit",
        {RANGED: 0, MELEE: -1},
        Reward(cubes=1, gold=2),
        Asset.GOLD,
    ),
    Enemy("wild-boar", noun("Wild Boar"), "boar", {RANGED: 0, MELEE: -1}, Reward(cubes=2)),
    Enemy("wisp", noun("Wisp"), "spark-spirit", {MAGIC: 0}, Reward(cubes=2), Asset.CUBE),
    Enemy("skeleton", noun("Skeleton"), "skeleton", {MAGIC: 0, MELEE: 0}, Reward(cubes=1, gold=1)),
    Enemy("harpy", noun("Harpy"), "harpy", {MAGIC: -1, RANGED: 0}, Reward(cubes=1, gold=1)),
    Enemy(
        "saxon-raiders",
        noun("Saxon Raiders"),
        "viking-head",
        {RANGED: -1, MELEE: 0},
        Reward(cubes=1, gold=2),
    ),
    Enemy(
        "bog-hag",
        noun("Bog Hag"),
        "witch-face",
        {MAGIC: -1, RANGED: -2},
        Reward(cubes=2, gold=2),
        Asset.CUBE,
    ),
    Enemy("troll", noun("Troll"), "troll", {MAGIC: -1, MELEE: -2}, Reward(cubes=2, gold=2)),
    Enemy("ogre", noun("Ogre"), "ogre", {RANGED: -1, MELEE: -1}, Reward(cubes=2, gold=1)),
    Enemy(
        "sorcerer",
        noun("Sorcerer"),
        "warlock-hood",
        {MAGIC: -1, MELEE: -2},
        Reward(cubes=2, gold=2),
    ),
    Enemy(
        "giant",
        noun("Giant"),
        "giant",
        {MAGIC: -2, RANGED: -2, MELEE: -3},
        Reward(cubes=3, gold=3),
        penalty=2,
    ),
    Enemy("wyvern", noun("Wyvern"), "wyvern", {MAGIC: -2, RANGED: -1}, Reward(cubes=2, gold=3)),
    Enemy(
        "doppelganger", noun("Doppelganger"), "duality", GREY, Reward(cubes=2, gold=1), Asset.CUBE
    ),
    Enemy("nightmare", noun("Nightmare"), "evil-moon", GREY, Reward(cubes=2, gold=2)),
    Enemy(
        "red-knight",
        noun("Red Knight"),
        "black-knight-helm",
        {MAGIC: -1, RANGED: -1, MELEE: 0},
        Reward(counter="red-shield"),
        trials=2,
        back=Back.SITE,
    ),
    Enemy(
        "shade",
        noun("Shade"),
        "shadow-follower",
        {MAGIC: 0, MELEE: -2},
        Reward(gold_dice=1),
        back=Back.SITE,
    ),
    Enemy(
        "green-knight",
        noun("Green Knight"),
        "barbute",
        {MAGIC: -2, MELEE: -1},
        Reward(cubes=1, counter="clue-15"),
        back=Back.SITE,
        home="J7",
    ),
    Enemy(
        "questing-beast",
        noun("Questing Beast"),
        "hydra",
        {MAGIC: -2, RANGED: -1},
        Reward(cubes=1, counter="clue-16"),
        back=Back.SITE,
        home="M6",
    ),
    Enemy(
        "abbey-wraith",
        noun("Abbey Wraith"),
        "spectre",
        GREY,
        Reward(cubes=1, counter="clue-18"),
        back=Back.SITE,
        in_reserve=True,
    ),
)
