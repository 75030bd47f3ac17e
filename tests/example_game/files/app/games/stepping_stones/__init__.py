"""Stepping Stones. Comments cite the numbered rules in `rules.md`."""

from pathlib import Path

from app.engine.game import Box, Display, Game
from app.engine.options import FIRST_SEAT
from app.engine.steps import steps_under
from app.games.stepping_stones import account, bot, display, rules, setup, view
from app.games.stepping_stones.state import DIE, State

GAME = Game(
    id="stepping-stones",
    box=Box(
        name="Stepping Stones",
        blurb="Race across the river. One of the stones is loose.",
        publisher="Questroom",
        min_players=2,
        max_players=3,
        minutes=3,
        cooperative=False,
    ),
    options=(FIRST_SEAT,),
    rules_page=Path(__file__).with_name("rules.md"),
    state_type=State,
    steps=steps_under(rules),
    set_up=setup.set_up,
    public_view=view.public_view,
    private_view=view.private_view,
    open_view=view.open_view,
    dice={"hop die": DIE},
    bot=bot.choose,
    display=Display(display.PARTS, display.spots, display.CENTRES, account.account),
)
