"""TA-50 to TA-54."""

from app.games.talisman import powers
from app.games.talisman.data import effects as fx
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import STATS, Alignment, Asset, Reach
from app.games.talisman.pieces import Standing, Toad
from app.games.talisman.rules import doing
from tests.games.talisman.stage import ANN, BEN, CY
from tests.games.talisman.tables import (
    arrange,
    begin_turn,
    deal,
    fight,
    give,
    labels,
    land,
    lay,
    let_be,
    run,
    skip_turn,
    table_with,
    throw,
    who,
)

DEATH = fx.Plain(fx.Deed.DIE)


def stats(table, seat=ANN):
    return [powers.stat(table.state, who(table, seat), stat) for stat in STATS]


def test_ta50_ta51_w10_a_toad_drops_everything_crawls_for_three_turns_and_reverts():
    table = table_with("Sorceress")
    arrange(table, strength=2, gold=3, never_ask=True, trophies=["Wolf"])
    give(table, "Sword")
    deal(table, Spell.ENRICH)
    land(table, "O13")
    table.take("The Enchantress")
    throw(table, 1)
    assert (table.on("O13"), table.state.gold_lying) == (["Sword"], {"O13": 3})
    for space in ("O14", "O15", "O16"):
        skip_turn(table)
        assert (stats(table), "Cast Enrich" in labels(table)) == ([1, 1], False)
        table.take("Move one space")
        table.go(space)
    ann = who(table)
    assert (stats(table), table.state.hands[ANN]) == ([4, 4], [Spell.ENRICH])
    assert (ann.life, ann.fate, ann.trophies, ann.alignment) == (4, 3, ["Wolf"], Alignment.EVIL)


def toad(name="Thief", **fields):
    table = table_with(name)
    arrange(table, toad=Toad(**fields), strength=2, gold=0)
    return table


def test_ta50_a_toad_has_no_abilities():
    table = toad("Monk")
    lay(table, "O2", "Wolf")
    land(table, "O2")
    fight(table, 6, 1)
    assert table.state.last_fight.attacker.total == 1 + 6


def test_ta50_a_toad_gains_no_spell():
    table = toad(craft=5)
    run(table, doing.Do(ANN, fx.SPELL))
    assert table.state.hands[ANN] == []


def test_ta50_ta51_what_a_toad_finds_or_would_gain_stays_on_the_space():
    table = toad("Thief@O2")
    run(table, doing.Do(ANN, fx.both(fx.GOLD, fx.TALISMAN)))
    lay(table, "O2", "Bag of Gold", "Maiden")
    land(table, "O2")
    assert (table.held(), who(table).gold, table.state.gold_lying) == ([], 0, {"O2": 1})
    assert (table.on("O2"), table.state.active) == (["Talisman", "Bag of Gold", "Maiden"], BEN)


def test_ta51_a_toads_counters_are_its_own():
    table = toad(turns=3)
    run(table, doing.Do(ANN, fx.both(fx.Gain(Asset.STRENGTH, -1), fx.STRENGTH)))
    assert stats(table) == [2, 1]
    skip_turn(table)
    assert stats(table) == [3 + 2, 3]


def test_ta51_becoming_a_toad_again_restarts_the_count_and_ends_the_turn():
    table = toad(turns=3)
    run(table, doing.Do(ANN, fx.TOAD))
    assert (who(table).toad.turns, table.state.active) == (0, BEN)


def test_ta51_anothers_change_does_not_end_the_turn():
    table = table_with("Thief")
    run(table, doing.Do(BEN, fx.TOAD))
    assert (stats(table, BEN), table.state.active) == ([1, 1], ANN)


def test_ta52_the_dead_leave_their_belongings_and_lose_the_rest():
    table = table_with("Thief", "Elf@O2")
    arrange(table, BEN, life=1, strength=2, trophies=["Wolf"], missed_turns=2, offer=Reach.OUTER)
    give(table, "Sword", "Maiden", seat=BEN)
    deal(table, Spell.HEX, seat=BEN)
    run(table, doing.Do(BEN, fx.WOUND))
    let_be(table)
    state, ben = table.state, who(table, BEN)
    assert (table.on("O2"), state.gold_lying) == (["Sword", "Maiden"], {"O2": 1})
    assert (state.discards, state.spell_discards) == (["Wolf"], [Spell.HEX])
    assert (ben.strength, ben.fate, ben.missed_turns, ben.offer) == (0, 0, 0, None)


def test_ta52_a_quest_card_returns_to_its_deck():
    table = table_with("Thief")
    table.state.quests = []
    arrange(table, quest=Quest.GLADE)
    run(table, doing.Do(ANN, DEATH))
    assert (table.state.quests, who(table).quest) == ([Quest.GLADE], None)


def test_ta53_w18_the_player_returns_next_turn_with_a_new_character():
    table = table_with("Troll", "Thief@O10")
    arrange(table, BEN, life=1, gold=2)
    give(table, "Axe", "Guide", seat=BEN)
    land(table, "O10")
    table.take("Attack Ben")
    fight(table, 6, 1)
    table.take("Take 1 life")
    table.take("Take 2 gold")
    assert "Thief" not in table.state.unused
    table.take("Leave the rest", "Dwarf")
    assert (who(table).gold, table.on("O10")) == (3, ["Axe", "Guide"])
    ben = who(table, BEN)
    assert (ben.name, ben.space, ben.gold, ben.life) == ("Dwarf", "O9", 1, 5)
    assert labels(table, BEN) == ["Roll to move"]


def test_ta53_the_dead_rejoin_the_pool_when_it_is_empty():
    table = table_with("Thief", "Troll")
    table.state.unused = []
    run(table, doing.Do(BEN, DEATH))
    begin_turn(table, "Troll", seat=BEN)
    assert (who(table, BEN).name, who(table, BEN).alive) == ("Troll", True)


def test_ta54_once_the_crown_was_reached_death_is_final():
    table = table_with("Thief@I5", "Troll", "Elf")
    table.go("I9")
    arrange(table, space="O2")
    run(table, doing.Do(BEN, DEATH))
    assert (who(table, BEN).standing, table.state.active) == (Standing.OUT, CY)


def test_ta54_a_player_waiting_for_a_character_is_out_too():
    table = table_with("Thief@I5", "Troll")
    run(table, doing.Do(BEN, DEATH))
    table.go("I9")
    assert table.result.winners == (ANN,)
