"""Cauldron Quest. Comments cite the numbered rules in `rules.md`."""

from pathlib import Path

from app.engine.game import Box, Display, Game
from app.engine.odds import D6
from app.engine.options import FIRST_SEAT
from app.engine.steps import steps_under
from app.games.cauldron_quest import account, bot, display, rules, scenery, setup, view
from app.games.cauldron_quest.data.components import ACTION_FACES, ACTOR_DIE
from app.games.cauldron_quest.rules import blockers, turn
from app.games.cauldron_quest.state import State

GAME = Game(
    id="cauldron-quest",
    box=Box(
        name="Cauldron Quest",
        blurb="Six mystery bottles, one potion to brew, and a Wizard closing in. "
        "Easy to learn, and everyone is on one team.",
        publisher="Peaceable Kingdom",
        min_players=1,
        max_players=4,
        minutes=20,
        cooperative=True,
    ),
    options=(FIRST_SEAT,),
    rules_page=Path(__file__).with_name("rules.md"),
    state_type=State,
    steps=steps_under(rules),
    set_up=setup.set_up,
    side_offers=blockers.spell_breaker_offers,
    at_risk=turn.at_risk,
    forget=view.forget,
    public_view=view.public_view,
    open_view=view.open_view,
    dice={"actor die": ACTOR_DIE, "action die": ACTION_FACES, "magic die": D6},
    when=turn.counted_at,
    bot=bot.choose,
    display=Display(display.PARTS, display.spots, scenery.SCENERY, account.account),
)
