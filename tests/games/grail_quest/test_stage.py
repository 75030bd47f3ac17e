"""What the stage holds, and when it leaves the board alone."""

import re

from app import paths
from app.games.grail_quest.data.counters import ENEMIES
from app.games.grail_quest.data.heroes import ROLES
from app.games.grail_quest.data.terms import Skill
from app.games.grail_quest.display import DISPLAY
from app.games.grail_quest.display.stage import THE_GRAIL
from app.games.grail_quest.state import Part
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    arrange,
    attack,
    give,
    go,
    meet,
    pass_turn,
    prove,
    search,
    stay,
    table_of,
)


def shown(table, name="scene", seat=0):
    return next(each for each in DISPLAY.regions(table.view(seat)) if each.name == name).shows


def beaten_by_the_troll():
    table = table_of("bard")
    meet(table, "troll")
    attack(table, Skill.MAGIC, 6, 6)
    return table


def test_a_fight_begins_with_the_best_way_and_the_skill_as_one_figure():
    table = table_of()
    give(table, book={"clue-06": "melee"})
    meet(table, "troll")
    fight = shown(table)
    assert (fight.role.id, fight.foe, fight.roll) == ("galahad", "troll", None)
    assert [chance.skill for chance in fight.chances] == [Skill.MELEE, Skill.MAGIC]
    assert fight.addends == (Part("melee", 8), Part("difficulty", -2))
    assert fight == shown(table, seat=1)
    attack(table, Skill.MELEE, 6, 6)
    assert (shown(table).is_own, shown(table, seat=1).is_own) == (True, False)


def test_the_dice_of_a_fight_are_on_the_stage_and_not_in_the_tray():
    table = beaten_by_the_troll()
    assert [die.value for die in shown(table).roll.dice] == [6, 6]
    assert shown(table).is_over
    assert shown(table, "dice") is None


def test_a_roll_is_cleared_away_when_a_hero_walks_on():
    table = beaten_by_the_troll()
    go(table, "B1")
    assert (shown(table), shown(table, "dice").dice) == ((), ())


def test_a_lost_roll_is_not_shown_beside_the_next_fight():
    table = beaten_by_the_troll()
    stay(table)
    assert shown(table).roll is None


def test_a_fight_of_two_trials_is_not_over_after_one():
    table = table_of()
    meet(table, "red-knight")
    attack(table, Skill.MELEE, 1, 1)
    fight = shown(table)
    assert (fight.passed, fight.trials, fight.is_over) == (1, 2, False)


def test_the_grail_is_a_card_for_whoever_may_search():
    table = table_of()
    give(table, book=FULL_BOOK)
    arrange(table, space=table.state.site)
    assert shown(table) == ()
    stay(table)
    assert [met.face for met in shown(table)] == [THE_GRAIL]


def test_a_search_shows_each_trial_and_the_clue_that_a_failure_costs():
    table = table_of()
    give(table, book=FULL_BOOK)
    search(table)
    prove(table, "clue-06", 1, 1)
    assert [trial.state for trial in shown(table).trials] == ["passed", "open", "open", "open"]
    prove(table, "clue-07", 6, 6, "A6")
    (lost,) = shown(table).trials
    assert (lost.state, lost.clue.icon) == ("failed", "shattered-sword")
    assert shown(table).contest.is_over


def test_the_opening_lies_open_for_each_seat_until_it_has_moved():
    table = table_of()
    assert all(shown(table, "start-card", seat) for seat in (0, 1))
    pass_turn(table)
    assert [bool(shown(table, "start-card", seat)) for seat in (0, 1)] == [False, True]


def drawn_in(file):
    text = (paths.STATIC / "art/grail-quest" / file).read_text()
    return set(re.findall(r'<symbol id="([\w-]+)"', text))


def test_every_hero_and_every_enemy_has_a_figure():
    assert drawn_in("foes.svg") == set(ENEMIES)
    assert drawn_in("heroes.svg") >= {f"{role.id}-figure" for role in ROLES}
