"""TA-22 to TA-27."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.state import Lasting
from tests.games.talisman.tables import BEN, Role, table_with
from tests.support.text import english


def test_ta22_one_encounters_either_the_space_or_a_character():
    table = table_with("dwarf", Role("troll", at="O2"), deck=["wolf"])
    table.land("O2")
    assert table.labels() == ["Draw a card", "Attack Ben"]
    table.attack(BEN)
    table.fight(4, 1)
    assert (table.state.deck, table.state.active) == (["wolf"], BEN)


def test_ta22_a_hex_strikes_before_the_choice():
    table = table_with("dwarf", Role("troll", at="O2"))
    table.state.lasting = [Lasting(Spell.HEX, BEN, 3, "O2")]
    table.land("O2")
    assert (table.ann.life, "Attack Ben" in table.labels()) == (4, True)


def test_ta22_with_nothing_to_do_to_anyone_the_space_is_encountered():
    table = table_with("knight", Role("monk", at="O2"), deck=["wolf"])
    table.land("O2")
    assert table.on("O2") == ["wolf"]


def test_ta23_cards_are_met_by_number_and_the_space_comes_last():
    table = table_with("thief")
    table.arrange(life=2)
    table.lay("O19", "pool-of-life", "sword", "healer", "lemure", "wolf", "angel")[0].counters = 4
    table.land("O19")
    assert table.state.discards == ["angel"]
    table.fight(6, 1)
    assert (table.ann.trophies, table.ann.life) == (["wolf"], 2)
    table.fight(6, 1)
    assert table.ann.life == 4
    table.take_card("sword")
    table.take("Take 1 life")
    assert english(table.prompt.title) == "The Tavern"


def test_ta23_ties_go_in_the_order_drawn():
    table = table_with("thief", deck=["devil", "angel"])
    table.land("O21")
    assert table.state.discards == ["devil", "angel"]


def test_ta23_the_desert_takes_its_life_before_the_draw():
    table = table_with("thief", deck=["healer"])
    table.arrange(life=1)
    table.land("M10")
    assert (table.ann.alive, table.state.deck) == (False, ["healer"])


def test_ta24_w3_a_draw_tops_the_space_up():
    table = table_with("thief", deck=["wolf", "angel", "ogre"])
    table.lay("M3", "sword")
    table.land("M3")
    assert (table.state.deck, table.state.discards, table.ann.life) == (["ogre"], ["angel"], 4)
    table.fight(4, 3)
    table.take_card("sword")
    assert (table.ann.trophies, table.held()) == (["wolf"], ["sword"])


def test_ta24_a_spell_on_the_space_counts_as_a_card_and_gold_does_not():
    table = table_with("thief", deck=["wolf", "ogre"])
    table.state.lasting = [Lasting(Spell.HEX, BEN, 3, "O21")]
    table.state.gold_lying = {"O21": 2}
    table.land("O21")
    assert table.on("O21") == ["wolf"]


def test_ta24_a_redraw_comes_once_after_all_cards_are_turned_up():
    table = table_with("thief", deck=["wolf", "ogre", "bear"])
    table.give("orb-of-knowledge")
    table.land("O21")
    table.replace("ogre")
    assert [foe.type_id for foe in table.state.fight.foes] == ["wolf", "bear"]


def test_ta24_a_card_that_places_itself_elsewhere_is_not_replaced():
    table = table_with("thief", deck=["ghost", "wolf"])
    table.land("O2", 2)
    assert (table.on("O1"), table.state.deck, table.state.active) == (["ghost"], ["wolf"], BEN)


def test_ta24_it_is_met_if_it_ends_up_here():
    table = table_with("thief", deck=["hermit"])
    table.land("M5", 3)
    assert table.held() == ["talisman"]


def test_ta25_w4_a_stand_off_leaves_every_card_where_it_is():
    table = table_with("troll", "thief", deck=["wolf"])
    table.lay("M6", "goblin", "ogre", "maiden")
    table.land("M6")
    table.fight(4, 1)
    assert table.state.last_fight.defender.total == 10
    assert table.on("M6") == ["goblin", "ogre", "maiden"]
    assert (table.ann.life, table.state.active) == (6, BEN)


def test_ta25_not_being_attacked_is_not_evading():
    table = table_with("minstrel", deck=["dragon", "sword"])
    table.land("O21")
    table.take("Leave the Dragon in peace")
    assert (table.on("O21"), table.state.active) == (["dragon", "sword"], BEN)


def test_ta26_being_moved_abandons_the_encounter_for_a_new_one():
    table = table_with("thief", deck=["imp", "wolf", "ogre"])
    table.land("O21")
    table.roll(6).keep()
    assert (table.on("O21"), table.state.fight.foes[0].type_id) == (["wolf"], "ogre")


def test_ta26_a_second_visit_draws_nothing():
    table = table_with("thief", deck=["imp", "sword", "ogre"])
    table.land("O21")
    table.roll(4).keep()
    assert (table.state.deck, "Take the Sword" in table.labels()) == (["ogre"], True)


def test_ta26_a_second_visit_meets_no_card_again_and_skips_the_space():
    table = table_with("thief")
    table.lay("O13", "magic-portal")
    table.land("O13")
    table.take("Step through")
    table.roll(3).keep()
    assert table.state.active == BEN


def test_ta26_a_character_moved_in_anothers_turn_encounters_nothing():
    table = table_with(Role("thief", at="M10"), Role("troll", at="M14"))
    table.deal(Spell.TRANSFERENCE)
    table.cast(Spell.TRANSFERENCE, on=BEN)
    assert (table.ben.space, table.ben.life) == ("M10", 6)


@pytest.mark.parametrize(("card", "stays"), [("angel", False), ("healer", True), ("maze", True)])
def test_ta27_events_go_while_strangers_and_places_stay(card, stays):
    table = table_with("thief", deck=[card])
    table.land("O2")
    assert (card in table.on("O2"), card in table.state.discards) == (stays, not stays)


@pytest.mark.parametrize("card", ["sword", "maiden"])
def test_ta27_objects_and_followers_may_be_left(card):
    table = table_with("thief", deck=[card])
    table.land("O2")
    table.take("Leave it")
    assert (table.on("O2"), table.state.active) == ([card], BEN)


def test_ta27_a_forced_follower_must_be_taken():
    table = table_with("thief", deck=["jester"])
    table.land("O2")
    assert table.held() == ["jester"]


def test_ta27_gold_is_picked_up_without_asking():
    table = table_with("thief", deck=["two-bags-of-gold"])
    table.state.gold_lying = {"O2": 3}
    table.land("O2")
    assert (table.ann.gold, table.state.gold_lying, table.state.active) == (6, {}, BEN)
