"""TA-68: the Grim Reaper's card."""

from app.games.talisman.data import effects as fx
from app.games.talisman.data.terms import Reach
from app.text.messages import Term

REAPER = Term("Grim Reaper", "grim-reaper", "reaper")

CHART = fx.Table(
    "The Reaper has come",
    (
        fx.Row(1, fx.Plain(fx.Deed.DIE)),
        fx.Row(
            2,
            fx.If(fx.HasFollowers(), fx.Plain(fx.Deed.LOSE_RANDOM_FOLLOWER), fx.WOUND),
            "lose a Follower, or else a life",
        ),
        fx.Row(3, fx.Plain(fx.Deed.REAPERS_DICE), "play dice with him for a life"),
        fx.Row(4, fx.MISS),
        fx.Row(5, fx.Plain(fx.Deed.REAPER_JUMPS), "send him to another"),
        fx.Row(
            6,
            fx.boon(
                "The Reaper grants a favour",
                fx.Choice("Teleport next turn", fx.OfferMove(Reach.REGION)),
            ),
            "gain a favour",
        ),
    ),
)
