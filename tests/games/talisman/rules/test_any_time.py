"""TA-49, TA-73, TA-75: what may be done at any time, and the switch that skips pauses."""

import pytest

from app.engine.match import Match
from app.games.talisman import GAME, faces
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.spells import SPELLS, Spell
from app.games.talisman.rules import quests
from tests.games.talisman.stage import ANN, BEN, CY
from tests.games.talisman.tables import (
    arrange,
    begin_turn,
    deal,
    expire,
    fight,
    give,
    labels,
    land,
    lay,
    let_be,
    roll,
    run,
    table_with,
    who,
    without_fate,
)


def in_the_pause_before_a_turn(table):
    begin_turn(table)


def after_the_movement_roll(table):
    roll(table, 2)


def while_a_spell_is_answered(table):
    deal(table, Spell.TEMPORAL_WARP)
    table.take("Cast Temporal Warp")


def at_a_choice(table):
    land(table, "O13")


def before_a_roll(table):
    land(table, "O19")


def after_a_roll(table):
    land(table, "O19")
    table.roll(1)


def after_the_dice_of_a_fight(table):
    lay(table, "O2", "Bear")
    land(table, "O2")
    table.take("Fight!", 1, 3)


def as_an_enemy_dies(table):
    lay(table, "O2", "Wolf")
    land(table, "O2")
    fight(table, 6, 1)


def as_a_life_is_lost(table):
    land(table, "M10")


@pytest.mark.parametrize("cure", ["Cast Healing on Ben", "Use St. Josephine"])
@pytest.mark.parametrize(
    "moment",
    [
        in_the_pause_before_a_turn,
        after_the_movement_roll,
        while_a_spell_is_answered,
        at_a_choice,
        before_a_roll,
        after_a_roll,
        after_the_dice_of_a_fight,
        as_an_enemy_dies,
        as_a_life_is_lost,
    ],
)
def test_a_cure_works_whenever_the_table_waits_and_play_goes_on_from_there(moment, cure):
    table = table_with("Thief", "Elf")
    arrange(table, BEN, life=1)
    deal(table, Spell.HEALING, Spell.HEX, seat=BEN)
    deal(table, Spell.SLEEP, seat=ANN if moment is as_a_life_is_lost else BEN)
    arrange(table, BEN, craft=2)
    give(table, "St. Josephine", seat=BEN)
    moment(table)
    question = table.prompt.title
    table.take(cure, seat=BEN)
    if table.state.castings and table.state.castings[-1].spell is Spell.HEALING:
        table.take("Let it be", seat=ANN)
    assert who(table, BEN).life == 4
    was_only_for_bens_spell = moment in (
        in_the_pause_before_a_turn,
        while_a_spell_is_answered,
        as_an_enemy_dies,
    )
    assert table.prompt.title == question or (was_only_for_bens_spell and "Cast" in cure)


def test_only_what_works_at_any_time_says_so():
    texts = [faces.printed(name) for name in CARDS] + [faces.of_spell(spell) for spell in SPELLS]
    assert {face.name for face in texts if "any time" in face.text.lower()} == {
        "Blessed",
        "Cloak of Shadows",
        "Enrich",
        "Healing",
        "Invisibility",
        "St. Josephine",
    }


@pytest.mark.parametrize("moment", [in_the_pause_before_a_turn, after_the_movement_roll])
def test_the_other_cards_work_at_the_moments_that_they_name(moment):
    table = table_with("Thief", "Elf")
    deal(table, Spell.RANDOM, seat=BEN)
    give(table, "Elixir of Might", seat=BEN)
    moment(table)
    assert {"Cast Random on Ann", "Use the Elixir of Might"} <= set(labels(table, BEN))


def test_st_josephine_is_waited_for_when_the_landing_is_deadly():
    table = table_with("Assassin@O6")
    arrange(table, life=1)
    give(table, "St. Josephine")
    roll(table, 1)
    assert "Use St. Josephine" in labels(table)
    table.go("O7")
    assert (labels(table), table.match.pause) == (["Let it be", "Use St. Josephine"], None)
    table.take("Use St. Josephine")
    assert who(table).life == 3


@pytest.mark.parametrize(("life", "waits"), [(1, True), (2, False)])
def test_healing_is_waited_for_only_when_it_could_not_come_later(life, waits):
    table = table_with("Thief", "Elf")
    arrange(table, life=life)
    deal(table, Spell.HEX, seat=BEN)
    table.state.spell_discards = [Spell.PRESERVATION]
    land(table, "M10")
    assert (who(table).life == life) is waits


def test_the_mummy_takes_its_second_life_from_someone_who_healed_in_between():
    table = without_fate(table_with("Thief", deck=["Mummy"]))
    arrange(table, life=1)
    give(table, "St. Josephine")
    land(table, "O2")
    fight(table, 1, 6)
    table.take("Use St. Josephine")
    assert who(table).life == 2


def test_a_curse_that_was_stored_with_the_lives_before_it_still_strikes():
    table = without_fate(table_with("Thief", "Elf", deck=["Mummy"]))
    deal(table, Spell.HEX, seat=BEN)
    land(table, "O2")
    fight(table, 1, 6)
    stored = table.match.saved.replace(b'"type":"Curse"', b'"type":"Curse","life_before":4')
    assert stored != table.match.saved
    table.match = Match.load(GAME, stored, 1)
    let_be(table)
    assert who(table).life == 2


def test_a_life_taken_counts_for_the_quest_though_the_loser_healed_first():
    table = without_fate(table_with("Troll@O12", "Elf@O12"))
    arrange(table, quest=Quest.TAKE_A_LIFE)
    arrange(table, BEN, life=3, gold=0)
    deal(table, Spell.HEALING, seat=BEN)
    land(table, "O12")
    table.take("Attack Ben")
    table.take("Stand your ground")
    fight(table, 6, 1)
    table.take("Cast Healing on Ben")
    assert (who(table, BEN).life, table.held()) == (3, ["Talisman"])


def test_a_roll_in_hand_survives_a_spell_that_has_a_roll_of_its_own():
    table = table_with("Thief", "Elf")
    arrange(table, BEN, fate=0)
    deal(table, Spell.ENRICH, seat=BEN)
    after_a_roll(table)
    table.take("Cast Enrich", seat=BEN)
    table.roll(6)
    table.take("Reroll the 1 with fate", 4)
    assert (who(table).gold, who(table, BEN).gold) == (2, 7)


def test_a_follower_that_is_used_up_meanwhile_cannot_be_taken():
    table = table_with("Thief", "Elf")
    arrange(table, BEN, life=1)
    give(table, "St. Josephine", "Mule", seat=BEN)
    deal(table, Spell.MESMERISM)
    table.take("Cast Mesmerism on Ben")
    table.take("Use St. Josephine", seat=BEN)
    assert table.held() == ["Mule"]


def test_a_spell_that_is_owed_cannot_be_cast_away():
    table = table_with("Wizard")
    arrange(table, quest=Quest.SPELL)
    deal(table, Spell.ENRICH, Spell.INVISIBILITY)
    run(table, quests.Deliver(ANN))
    assert labels(table) == ["Discard Enrich", "Discard Invisibility"]


def test_ta65_a_1_wakes_the_reaper_though_a_spell_ends_the_move():
    table = without_fate(table_with("Thief", "Elf"))
    deal(table, Spell.RANDOM, seat=BEN)
    roll(table, 1)
    table.take("Cast Random on Ann", seat=BEN)
    table.roll(1)
    assert labels(table) == ["Roll for the Reaper"]


def unhurried(*spells):
    """Ben holds these Spells, and has asked for no pauses."""
    table = table_with("Thief", "Elf", "Dwarf")
    deal(table, *spells, seat=BEN)
    arrange(table, BEN, never_ask=True)
    return table


def test_ta75_the_switch_keeps_a_counterspell_against_a_spell_aimed_at_you():
    table = unhurried(Spell.COUNTERSPELL)
    deal(table, Spell.RANDOM)
    table.take("Cast Random on Ben")
    assert (table.waiting_for, table.match.pause) == ((BEN,), None)
    table.take("Cast Counterspell")
    assert "Random comes to nothing." in table.told()


def test_ta75_the_switch_keeps_invisibility_against_an_attack():
    table = unhurried(Spell.INVISIBILITY)
    land(table, "O23")
    table.take("Attack Ben")
    assert "Cast Invisibility" in labels(table)


def test_ta75_the_switch_keeps_preservation_for_your_own_life():
    table = unhurried(Spell.PRESERVATION)
    table.state.deck = ["Pestilence"]
    land(table, "O2")
    table.take("Cast Preservation")
    let_be(table)
    assert (who(table).life, who(table, BEN).life) == (3, 4)


def test_ta75_a_pause_for_someone_else_can_still_be_used():
    table = unhurried(Spell.SLEEP)
    deal(table, Spell.HEX, seat=CY)
    begin_turn(table)
    assert (table.waiting_for, labels(table, BEN)[0]) == ((CY,), "Cast Sleep on Ann")
    expire(table)
    assert table.waiting_for == (ANN,)


@pytest.mark.parametrize("moment", [after_the_movement_roll, at_a_choice, after_a_roll])
def test_ta75_the_switch_is_turned_back_in_anyones_turn(moment):
    table = unhurried()
    moment(table)
    question = labels(table)
    table.take("Wait for my Spells again", seat=BEN)
    assert (who(table, BEN).never_ask, labels(table)) == (False, question)


@pytest.mark.parametrize(
    ("spell", "about", "prominent"),
    [(Spell.SLEEP, "", False), (Spell.HEX, "No Spell of yours fits", True)],
)
def test_let_it_be_says_only_what_it_does(spell, about, prominent):
    table = table_with("Thief", "Elf")
    deal(table, spell, seat=BEN)
    begin_turn(table)
    offer = table.actions()["Let it be"].offer
    assert (offer.about, offer.likeliest) == (about, prominent)
