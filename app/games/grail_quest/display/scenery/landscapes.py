"""What each tile looks like. The pictures are in `props.svg` and `landmarks.svg`."""

from dataclasses import dataclass
from typing import NamedTuple

from app.text.messages import Text, say


class Prop(NamedTuple):
    """A picture, with its foot at this point of the tile."""

    picture: str
    x: int
    y: int
    size: float = 1
    colour: str = ""


class Clearing(NamedTuple):
    """A round patch, such as water, on which nothing is strewn."""

    x: int
    y: int
    radius: int


@dataclass(frozen=True)
class Landscape:
    light: str
    shade: str
    about: Text
    tall: str
    """The pictures that are strewn where there is room. Naming one twice makes it commoner."""
    low: str
    """Those that fill the gaps."""
    features: tuple[Prop, ...]
    spacing: int = 30
    clearings: tuple[Clearing, ...] = ()


RED, BLUE, FALLOW, WHITE = "#c2362a", "#2b50a8", "#96592a", "#ffffff"

LANDSCAPES = {
    "A": Landscape(
        "#bfdc74",
        "#8fbf55",
        say("Orchards and tourney fields under the king's walls."),
        "blossom oak daisies poppies",
        "daisies poppies tuft",
        (
            Prop("camelot", 84, 208, 1.05),
            Prop("faerie-ring", 262, 64),
            Prop("pavilion", 282, 240, 1.15, RED),
            Prop("pavilion", 314, 262, 1.15, BLUE),
            Prop("pavilion", 250, 266, 1.15, BLUE),
            Prop("sword-in-stone", 214, 180),
        ),
        clearings=(Clearing(48, 40, 38), Clearing(104, 34, 30), Clearing(262, 68, 44)),
    ),
    "B": Landscape(
        "#b4c68c",
        "#85a070",
        say("Sheep graze between the graves of old kings."),
        "down down down mound",
        "tuft sheep tuft menhir",
        (
            Prop("barrow", 270, 203, 1.1),
            Prop("trilithon", 262, 72, 1.3),
            Prop("menhir", 232, 80),
            Prop("menhir", 294, 80),
            Prop("mound", 78, 226, 1.6),
        ),
        spacing=29,
    ),
    "C": Landscape(
        "#5a9a6c",
        "#255844",
        say("The enchanted forest, where lights drift between the yews."),
        "yew yew yew fir",
        "bluebells wisp toadstool",
        (Prop("druid-grove", 122, 146, 1.1), Prop("stag", 236, 262, 1, WHITE)),
        spacing=21,
        clearings=(Clearing(288, 238, 34),),
    ),
    "D": Landscape(
        "#d9a066",
        "#a35c3c",
        say("Scorched red rock, and the reason for it."),
        "crag crag crag snag",
        "rock rock fissure",
        (Prop("crag-cave", 272, 54, 1.05), Prop("dragon", 274, 254, 1.2)),
        clearings=(Clearing(40, 256, 24), Clearing(90, 258, 26)),
    ),
    "E": Landscape(
        "#8f9f62",
        "#5c7350",
        say("Black pools, reeds and marsh lights."),
        "reeds reeds snag reeds",
        "reeds wisp tuft",
        (
            Prop("fen-hut", 164, 126, 1.1),
            Prop("eel", 278, 54, 1.2),
            Prop("eel", 62, 250),
            Prop("lily", 296, 32),
            Prop("lily", 34, 226),
            Prop("mist", 250, 84),
        ),
        spacing=22,
        clearings=(Clearing(278, 46, 40), Clearing(54, 236, 38), Clearing(168, 140, 52)),
    ),
    "F": Landscape(
        "#c9c48e",
        "#9aa56c",
        say("Ivy pulls down what the legions built."),
        "column wall arch column cypress wall",
        "rock bush tuft",
        (Prop("crypt", 174, 126, 1.1), Prop("arch", 288, 70, 1.4), Prop("arch", 52, 256, 1.3)),
    ),
    "G": Landscape(
        "#a2d066",
        "#5ea046",
        say("A sunlit wood of oaks."),
        "oak",
        "bush daisies bluebells",
        (Prop("merlins-house", 106, 204, 1.1),),
        spacing=22,
        clearings=(Clearing(308, 202, 18), Clearing(276, 230, 18), Clearing(252, 268, 18)),
    ),
    "H": Landscape(
        "#c0a2b4",
        "#86688f",
        say("Ravens circle over the heather."),
        "heather heather snag heather menhir",
        "heather heather rock tuft",
        (Prop("dark-tower", 126, 152, 1.15), Prop("ravens", 214, 112, 1.2)),
        spacing=25,
    ),
    "I": Landscape(
        "#dfe6b4",
        "#b2ca84",
        say("Chalk hills, with a great horse cut into the turf."),
        "chalk chalk sheep oak",
        "sheep tuft daisies",
        (
            Prop("monastery", 220, 159),
            Prop("white-village", 78, 203, 1.05),
            Prop("white-horse", 272, 68, 1.1),
        ),
        spacing=33,
        clearings=(Clearing(268, 66, 58),),
    ),
    "J": Landscape(
        "#cfbd62",
        "#a08a3c",
        say("The royal hunting wood, in its autumn colours."),
        "beech beech lime",
        "toadstool tuft bush",
        (
            Prop("hollow-oak", 172, 128, 1.1),
            Prop("stag", 284, 250, 1.25, FALLOW),
            Prop("butt", 220, 160),
        ),
        spacing=23,
    ),
    "K": Landscape(
        "#b4b894",
        "#7f8c74",
        say("The high road winds between grey fells."),
        "fell fir fir fell",
        "rock tuft",
        (Prop("hermitage", 106, 205), Prop("turret", 214, 206, 1, RED)),
        spacing=27,
        clearings=(Clearing(250, 226, 16), Clearing(248, 264, 16)),
    ),
    "L": Landscape(
        "#b2d884",
        "#7db868",
        say("Still water, from which a sword was once raised."),
        "willow oak reeds",
        "daisies reeds tuft",
        (
            Prop("jetty", 122, 139, 0.9),
            Prop("east-jetty", 218, 139, 0.9),
            Prop("lady", 170, 114),
            Prop("swan", 150, 204),
            Prop("lily", 186, 198),
            Prop("ripple", 134, 102),
            Prop("ripple", 204, 100),
        ),
        clearings=(Clearing(170, 112, 62), Clearing(170, 168, 62)),
    ),
    "M": Landscape(
        "#d3dde8",
        "#97a8c4",
        say("Snow and cloud, where only eagles nest."),
        "peak peak snow-fir",
        "mist rock",
        (Prop("eyrie", 240, 208), Prop("peak", 92, 106, 1.6)),
        spacing=26,
    ),
    "N": Landscape(
        "#eede94",
        "#d2b95c",
        say("Cornfields and cypresses round an ancient shrine."),
        "cypress sheaf wheat poppies",
        "wheat wheat poppies",
        (Prop("temple", 200, 129, 1.15), Prop("sheaf", 52, 236), Prop("sheaf", 280, 44)),
        clearings=(Clearing(50, 228, 40), Clearing(110, 232, 30), Clearing(272, 34, 40)),
    ),
    "O": Landscape(
        "#c2d290",
        "#8fb07c",
        say("Willows lean over slow, clear water."),
        "willow willow reeds",
        "reeds tuft",
        (
            Prop("reed-isle", 250, 203, 1.1),
            Prop("heron", 272, 62, 1.2),
            Prop("lily", 248, 42),
            Prop("punt", 300, 48, 0.9),
            Prop("lily", 290, 260),
        ),
        spacing=26,
        clearings=(Clearing(262, 216, 66), Clearing(272, 50, 44)),
    ),
    "P": Landscape(
        "#b09c8c",
        "#6f5f5c",
        say("Nothing has grown here since the king was wounded."),
        "snag dune dune",
        "rock rock bones fissure tuft",
        (Prop("perilous-chapel", 168, 127, 1.05), Prop("ravens", 270, 56, 1.2)),
        spacing=34,
    ),
}
