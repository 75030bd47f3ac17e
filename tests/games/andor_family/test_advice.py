"""What the table tells a player who has not read the rules."""

import pytest

from app.engine.odds import percent
from app.engine.offers import MORE
from app.games.andor_family import GAME
from app.games.andor_family.data.board import GOR_SPACES, SPACES, WELLS
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import MineToken, Thing
from app.games.andor_family.display.flags import task_flags
from app.games.andor_family.queries.rolls import odds_of_a_torch, odds_to_win
from app.games.andor_family.rules import battle, objects
from app.games.andor_family.state import Battle
from tests.games.andor_family.tables import (
    BLANK,
    arrange,
    hero,
    light_up,
    mine_table,
    night,
    offer,
    stay,
    stop_at,
    table_of,
    walk,
    walks,
)
from tests.support.text import english


def advice(table):
    return english(table.prompt.advice)


def staying(table, space, **fields):
    arrange(table, space=space, **fields)
    offer = walks(table)[space].offer
    return offer.menu or english(offer.about)


def test_staying_says_what_it_is_for():
    lair = GOR_SPACES[0]
    assert staying(table_of(gors=[SPACES[lair].number]), lair) == "To fight the Gor"
    table = mine_table()
    assert staying(table, min(table.state.mine)) == "To roll for a torch"


def test_staying_at_a_well_is_put_forward_only_when_a_drink_gains_something():
    table = table_of()
    assert staying(table, WELLS[0], discs=hero(table).board.discs) == MORE
    assert staying(table, WELLS[0], discs=2) == "To drink from the well"


@pytest.mark.parametrize(
    ("cloud", "gors", "ending"),
    [
        (4, [], "a bright space."),
        (3, [], "may reach Rietburg tonight!"),
        (1, [], "will reach Rietburg tonight!"),
        (7, [1], "a bright space."),
        (6, [1], "may reach Rietburg tonight!"),
        (2, [1], "will reach Rietburg tonight!"),
    ],
)
def test_what_may_be_the_last_day_is_announced(cloud, gors, ending):
    assert advice(table_of(dragon=cloud, gors=gors)).endswith(ending)


def test_the_magician_misses_a_flash_and_not_a_sword():
    table = table_of("magician archer", gors=[5])
    stop_at(table, "gor-5", bag=[Thing.SWORD])
    assert "or one flash" in advice(table)
    table.take_step(battle.Fight(), BLANK)
    assert table.told()[0] == "Ann rolls no flash."


@pytest.mark.parametrize(("tokens", "odds"), [(0, "4%"), (1, "26%"), (2, "70%"), (3, "100%")])
def test_the_odds_of_a_fight_count_the_sword_tokens(tokens, odds):
    table = table_of("archer warrior", gors=[5])
    stop_at(table, "gor-5", bag=[Thing.SWORD] * tokens)
    assert english(percent(offer(table, battle.Fight).odds)) == odds


def test_the_hourglass_is_not_called_a_sun_disc():
    table = table_of()
    arrange(table, discs=5, bag=[Thing.HOURGLASS])
    assert (
        english(table.prompt.barred[-1].reason)
        == "That is too far for 5 sun discs and the hourglass."
    )
    assert not any("6 sun discs" in label for label in table.actions())
    arrange(table, discs=0)
    table.take("Stay for the hourglass")
    assert table.told()[1] == "That empties the hourglass until tonight."


def with_the_falcon():
    table = table_of()
    table.state.ground = {}
    arrange(table, space="messenger-3", bag=[Thing.FALCON])
    return table


def test_a_hero_hemmed_in_with_the_falcon_is_led_out():
    table = with_the_falcon()
    assert advice(table).startswith("Fog hems the falcon in. Put it down")
    assert "fog-23" in [flag.space for flag in task_flags(table.view(0))]
    assert english(walks(table)["messenger-3"].offer.about) == "To put the falcon down"
    stay(table)
    assert offer(table, objects.PutDown).menu is None
    table.take_step(objects.PutDown(Thing.FALCON))
    assert table.prominent() == ["End turn"]


def test_with_a_clear_way_home_the_falcon_needs_no_advice():
    table = with_the_falcon()
    for space in ("fog-23", "fog-17", "fog-04"):
        del table.state.fog[space]
    assert advice(table).startswith("Tap a bright space.")
    assert not any(flag.space.startswith("fog") for flag in task_flags(table.view(0)))


@pytest.mark.parametrize(
    ("space", "bag", "line"),
    [
        ("well-1", [], "It takes two to clean this well."),
        ("tree", [Thing.BRIDGE_BOOK], "Ann can carry only one music book at a time."),
        ("merchant", [], "Ann has no gold for a torch."),
        ("watchtower", [], "Ann has no wood for the beacon."),
        ("fog-04", [Thing.GOLD], "Ann needs 2 gold for the potion."),
    ],
)
def test_a_stop_that_comes_to_nothing_says_why(space, bag, line):
    table = table_of(tasks="5,7,8")
    table.state.reka = "fog-04"
    del table.state.fog["fog-04"]
    stop_at(table, space, bag=bag)
    assert table.told()[1].startswith(line)


def test_a_hero_with_no_dice_in_hand_is_not_urged_to_stay_and_fight():
    table = table_of("magician archer", gors=[5, 7])
    table.state.battles["gor-7"] = Battle([0])
    assert staying(table, "gor-5") == MORE
    walk(table, "gor-5")
    assert table.told()[1] == "Ann cannot roll, as all their dice lie in a battle."


def test_what_leaves_a_bag_or_is_lost_gets_a_line():
    table = table_of()
    arrange(table, 1, bag=[Thing.REDLEAF])
    stop_at(table, "cave-1", bag=[Thing.BLUEBELL] * 2)
    assert "Ben sends Mart a redleaf." in table.told()

    table = mine_table()
    light_up(table, MineToken.OCTOPUS, discs=3, bag=[Thing.HOURGLASS])
    assert "That takes 2 sun discs and the hourglass." in table.told()

    table = table_of(gors=[5])
    table.state.battles["gor-5"] = Battle(tokens=1)
    night(table, 1)
    assert "The sword tokens that lay there are lost." in table.told()


@pytest.mark.parametrize("kind", HeroKind)
def test_the_rules_page_gives_the_odds_that_are_played(kind):
    other = "archer" if kind is HeroKind.WARRIOR else "warrior"
    fighter = hero(table_of(f"{kind} {other}"))
    dice = fighter.board.dice
    odds = [odds_to_win(fighter, dice, slots) for slots in (2, 3)]
    row = " | ".join(english(percent(each)) for each in [*odds, odds_of_a_torch(fighter, dice)])
    assert f"| {kind.title()} | {row} |" in GAME.rules_page.read_text("utf-8")
