"""Enemies. Ann has Strength 3 and Craft 3 unless she is given counters."""

from fractions import Fraction

import pytest

from app.games.talisman.data.terms import Asset
from app.games.talisman.queries import totals
from app.games.talisman.rules.encounter import Explore, SetStat
from tests.games.talisman.tables import (
    BEN,
    HERE,
    Sheet,
    by_die,
    card_table,
    draw,
    dwarf,
    hero,
    holding,
)

STRONG = {
    "wild-boar": 1,
    "wolf": 2,
    "ape": 3,
    "bear": 3,
    "lion": 3,
    "serpent": 4,
    "giant-spider": 4,
    "mammoth": 6,
    "raging-bull": 3,
    "sabertooth-tiger": 4,
    "goblin": 2,
    "hobgoblin": 3,
    "bandit": 4,
    "ogre": 5,
    "giant": 6,
    "chimera": 6,
    "gargoyle": 5,
    "hippogriff": 5,
    "stone-golem": 5,
    "dragon": 7,
}
CRAFTY = {
    "lemure": 1,
    "shadow": 2,
    "spectre": 3,
    "ghost": 4,
    "wraith": 5,
    "demon": 10,
    "banshee": 3,
    "lesser-demon": 7,
    "wight": 4,
    "crone": 3,
    "haunt": 2,
    "mummy": 4,
    "storm-caller": 4,
    "succubus": 4,
}


def meet(*enemies, at="O12", **ann):
    return card_table(hero(**ann), lying={at: enemies}).land(at)


@pytest.mark.parametrize(("enemy", "strength"), STRONG.items())
def test_an_enemy_beaten_in_battle_is_a_trophy(enemy, strength):
    table = draw(enemy, strength=8).fight(2, 1)
    assert (table.scores, table.ann.trophies, table.on(HERE)) == ((13, strength + 1), [enemy], [])


@pytest.mark.parametrize(("enemy", "craft"), CRAFTY.items())
def test_a_spirit_beaten_in_psychic_combat_is_a_trophy(enemy, craft):
    table = meet(enemy, craft=8).fight(2, 1)
    assert (table.scores, table.ann.trophies, table.on(HERE)) == ((13, craft + 1), [enemy], [])


@pytest.mark.parametrize("enemy", [*STRONG, "lemure", "demon", "wight", "nightmare"])
def test_a_winning_enemy_takes_a_life_and_stays(enemy):
    table = draw(enemy).fight(1, 6)
    assert (table.sheet(), table.on(HERE), table.state.active) == (Sheet(life=3), [enemy], BEN)


def test_the_bandit_can_be_paid_off_which_opens_the_rest_of_the_space():
    table = meet("bandit", "ring").take("Pay the Bandit 1 gold").take_card("ring")
    assert (table.sheet(), table.on(HERE)) == (Sheet(gold=0, cards=("ring",)), ["bandit"])
    assert draw("bandit", gold=0).choices() == ["Fight!"]


@pytest.mark.parametrize(("die", "space"), by_die("O13", "O1", "O3", "O7", "M16", "M13"))
def test_the_ghost_goes_to_haunt_a_space_and_is_not_replaced(die, space):
    table = draw("ghost", die, fate=2)
    assert (table.on(space), table.on(HERE), table.state.active) == (["ghost"], [], BEN)


def test_cerberus_goes_to_the_portal_and_shuts_it():
    table = draw("cerberus", others=[dwarf(at="M16")])
    assert (table.on("M1"), table.on(HERE)) == (["cerberus"], [])
    assert not [label for label in table.roll_to_move(3).choices() if "Try" in label]
    assert "Try the Portal with Craft" in holding(at="M16").roll_to_move(3).choices()


@pytest.mark.parametrize(("stat", "own"), [("5 Strength", 11), ("4 Craft", 10)])
@pytest.mark.parametrize(("enemy", "value"), [("cerberus", 6), ("lord-of-the-pit", 8)])
def test_some_enemies_are_fought_with_either_stat(enemy, value, stat, own):
    table = meet(enemy, strength=2, craft=1).take(f"With your {stat}").fight(6, 1)
    assert (table.scores, table.ann.trophies) == ((own, value + 1), [enemy])


def test_cerberus_cannot_be_evaded():
    table = meet("cerberus", "wolf", at="O11", cards=["pixie"]).choose(SetStat, stat=Asset.STRENGTH)
    assert table.choices() == ["Fight!", "Evade the Wolf"]


@pytest.mark.parametrize(
    ("answer", "space"), [("Descend to the Plain of Peril", "I1"), ("No, thanks", "O12")]
)
def test_killing_the_lord_of_the_pit_opens_a_way_in(answer, space):
    table = draw("lord-of-the-pit", strength=2).choose(SetStat, stat=Asset.STRENGTH).fight(6, 1)
    assert table.take(answer).ann.space == space


@pytest.mark.parametrize(("enemy", "strength"), [("cave-troll", 6), ("hydra", 7)])
def test_a_regenerating_enemy_survives_on_1_or_2(enemy, strength):
    survives, dies = (draw(enemy).fight(6, 1).roll(die) for die in (2, 3))
    assert (survives.on(HERE), survives.sheet(), survives.state.active) == ([enemy], Sheet(), BEN)
    assert (dies.scores, dies.ann.trophies) == ((9, strength + 1), [enemy])


def test_ekor_flees_from_strength_over_2():
    table = draw("ekor")
    assert (table.on(HERE), table.on("O13"), table.state.active) == ([], ["ekor"], BEN)
    assert draw("ekor", name="merchant").fight(1, 1).scores == (3, 2)


def test_against_the_goblin_trapsmith_the_worse_of_two_dice_counts():
    assert draw("goblin-trapsmith").fight(6, 2, 1).scores == (5, 3)
    assert draw("goblin-trapsmith", name="warrior").fight(2, 1).scores == (6, 3)


@pytest.mark.parametrize("die", [1, 6])
def test_the_miser_dragon_leaves_a_die_of_gold(die):
    table = draw("miser-dragon").fight(6, 1).roll(die)
    assert (table.scores, table.ann.gold, table.ann.trophies) == ((9, 8), 1 + die, ["miser-dragon"])


def test_the_pack_of_wolves_uses_the_better_of_two_dice():
    assert draw("pack-of-wolves").fight(1, 2, 5).scores == (4, 8)


@pytest.mark.parametrize(("weapon", "own"), [("sword", 4), ("holy-lance", 5)])
def test_only_magic_weapons_help_against_the_stone_golem(weapon, own):
    assert draw("stone-golem", cards=[weapon]).fight(1, 1).scores == (own, 6)


def test_the_trapper_may_be_evaded_on_your_craft_or_less():
    table = draw("trapper").roll(1, 2).take("Evade the Trapper")
    assert (table.on(HERE), table.sheet()) == (["trapper"], Sheet())
    assert draw("trapper").roll(1, 2).fight(4, 1).scores == (7, 3)


def test_the_trapped_fight_without_a_die():
    table = draw("trapper").roll(2, 2)
    assert table.choices() == ["Fight!"]
    assert (table.fight(2).scores, table.ann.life) == ((3, 4), 3)


def test_the_odds_shown_to_the_trapped_allow_for_the_missing_die():
    state = draw("trapper").roll(2, 2).state
    assert totals.odds(state, state.fight) == (0, Fraction(1, 6), Fraction(5, 6))


def test_the_black_unicorn_may_follow_whoever_beats_it():
    table = card_table(deck=["black-unicorn", "wolf", "shadow"]).land(HERE).fight(6, 1)
    assert table.scores == (9, 7)
    table.take("Keep it as a Follower")
    assert (table.held(), table.ann.trophies) == (["black-unicorn"], [])
    for _ in ("battle", "psychic combat"):
        assert table.skip_turn().land(HERE).fight(1, 1).scores == (5, 3)


def test_the_black_unicorn_may_be_a_trophy_instead():
    table = draw("black-unicorn").fight(6, 1).take("Keep it as a trophy")
    assert (table.held(), table.ann.trophies) == ([], ["black-unicorn"])


def test_the_crone_makes_a_toad_in_place_of_taking_a_life():
    assert draw("crone").fight(1, 6).sheet() == Sheet(toad=True, gold=0)


def test_the_crypt_keeper_yields_one_object_of_five_cards():
    table = card_table(deck=["crypt-keeper", "devil", "ring", "wolf", "sword", "maiden"])
    table.land(HERE).fight(6, 1).take("Search it")
    assert (table.scores, table.ann.trophies) == ((9, 6), ["crypt-keeper"])
    assert table.choices() == ["Take the Ring", "Take the Sword", "Take nothing"]
    table.take("Take the Ring")
    assert (table.sheet(), table.on(HERE)) == (Sheet(cards=("ring",)), [])
    assert table.state.discards == ["devil", "wolf", "sword", "maiden"]


@pytest.mark.parametrize(("its_die", "life"), [(2, 4), (3, 3)])
def test_the_haunt_follows_whoever_fails_to_beat_it(its_die, life):
    table = card_table(deck=["haunt", "wolf"]).land(HERE).fight(1, its_die)
    assert (table.sheet(), table.on(HERE)) == (Sheet(life=life, cards=("haunt",)), [])
    assert "Drop the Haunt" not in table.skip_turn().actions()
    assert table.land("O16").fight(4, 1).scores == (6, 3)


@pytest.mark.parametrize("space", ["O3", "O7"])
def test_the_haunt_leaves_at_the_graveyard_or_the_chapel(space):
    table = draw("haunt").fight(1, 2).skip_turn().land(space)
    assert (table.held(), table.state.discards) == ([], ["haunt"])


def test_the_mummy_takes_a_second_life():
    assert draw("mummy").fight(1, 6).ann.life == 2


def test_the_nightmare_mirrors_your_craft_and_gives_a_counter():
    table = draw("nightmare", craft=1, cards=["maiden", "psychic-crystal"]).fight(2, 1)
    assert (table.scores, table.ann.craft, table.ann.trophies) == ((9, 8), 2, [])
    assert table.state.discards == ["nightmare"]


@pytest.mark.parametrize(
    ("cards", "life"), [(["helmet"], 3), (["shield", "armour"], 3), (["sword"], 4)]
)
def test_the_storm_caller_strikes_the_armoured_once(cards, life):
    table = draw("storm-caller", cards=cards).fight(6, 1)
    assert (table.ann.life, table.ann.trophies) == (life, ["storm-caller"])


def test_the_succubus_feeds_on_craft():
    table = draw("succubus", craft=2).fight(1, 6)
    assert table.sheet() == Sheet(craft=1, life=3)
    assert table.land(HERE).choose(Explore).fight(6, 1).scores == (9, 6)


def test_the_succubus_feeds_on_a_character_whom_she_kills():
    table = draw("succubus", life=1, gold=0).fight(1, 6)
    assert table.land(HERE).fight(1, 2, "troll").scores == (4, 7)
