"""The ids by which the rules' cues and the display know pieces and clouds."""

DRAGON_PIECE = "dragon"
TROLL_PIECE = "troll"


def cloud_spot(cloud: int) -> str:
    return f"cloud-{cloud}"


def gor_piece(figure: int) -> str:
    return f"gor-figure-{figure}"


def seen_piece(space: str) -> str:
    return f"seen-{space}"
