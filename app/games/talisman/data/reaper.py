"""TA-68: the Grim Reaper's card."""

from app.games.talisman.data import effects as fx
from app.games.talisman.data.terms import Reach
from app.text.messages import Term, noun, say

REAPER = Term(noun("Grim Reaper"), "grim-reaper", "reaper")

CHART = fx.Table(
    say("The Reaper has come"),
    (
        fx.Row(1, fx.Plain(fx.Deed.DIE)),
        fx.Row(
            2,
            fx.If(fx.HasFollowers(), fx.Plain(fx.Deed.LOSE_RANDOM_FOLLOWER), fx.WOUND),
            say("lose a Follower, or else a life"),
        ),
        fx.Row(3, fx.Plain(fx.Deed.REAPERS_DICE), say("play dice with him for a life")),
        fx.Row(4, fx.MISS),
        fx.Row(5, fx.Plain(fx.Deed.REAPER_JUMPS), say("send him to another")),
        fx.Row(
            6,
            fx.boon(
                say("The Reaper grants a favour"),
                fx.Choice(say("Teleport next turn"), fx.OfferMove(Reach.REGION)),
            ),
            say("gain a favour"),
        ),
    ),
)


def is_chart(table: fx.Table) -> bool:
    """It goes by the effects, since a stored table may have an older wording."""
    return any(row.effect == fx.Plain(fx.Deed.REAPER_JUMPS) for row in table.rows)
