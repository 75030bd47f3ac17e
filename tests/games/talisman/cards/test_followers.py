"""Followers."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.movement import Crawl, RollToMove
from tests.games.talisman.tables import (
    ANN,
    BEN,
    HERE,
    Sheet,
    card_table,
    draw,
    dwarf,
    hero,
    holding,
)


@pytest.mark.parametrize(
    ("card", "battle", "psychic"),
    [
        ("Maiden", 0, 2),
        ("Unicorn", 1, 1),
        ("Colossus", 2, 0),
        ("Familiar", 0, 2),
        ("Homunculus", 1, 1),
        ("Warhorse", 3, 0),
    ],
)
def test_a_follower_helps_in_fights(card, battle, psychic):
    table = card_table(deck=[card, "Wolf", "Shadow"]).land(HERE).take(f"Take the {card}")
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4 + battle, 3)
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4 + psychic, 3)


@pytest.mark.parametrize("card", ["Colossus", "Warhorse"])
def test_a_battle_bonus_is_no_strength(card):
    assert draw("Marsh", cards=[card]).ann.missed_turns == 1


@pytest.mark.parametrize("card", ["Hag", "Poltergeist", "Jester"])
def test_some_followers_must_be_taken_and_cannot_be_dropped(card):
    table = draw(card).skip_turn()
    assert table.held() == [card]
    assert f"Drop the {card}" not in table.actions()


@pytest.mark.parametrize(
    ("card", "early"), [("Hag", True), ("Poltergeist", True), ("Jester", False)]
)
def test_the_hag_and_the_poltergeist_are_met_before_enemies(card, early):
    table = card_table(deck=["Wolf", card]).land("O21")
    assert ("Fight!" in table.choices(), card in table.held()) == (True, early)


def test_the_hag_drives_off_all_other_followers():
    table = card_table(hero(cards=["Guide", "Sword", "Mule"]), deck=["Hag", "Maiden"]).land("O21")
    assert (table.held(), table.on("O21")) == (["Sword", "Hag"], ["Maiden"])
    assert (table.state.discards, table.state.active) == (["Guide", "Mule"], BEN)


def test_the_hag_leaves_at_the_mystic():
    assert holding("Hag", name="Elf").land("O1").take("The Mystic").held() == []
    assert holding("Hag", name="Elf").land("O1").decline().held() == ["Hag"]


def test_the_poltergeist_slows_until_the_bridge_is_crossed():
    table = holding("Poltergeist", at="M4").choose(Crawl)
    assert table.destinations == {"M3", "M5", "O5"}
    assert (table.go("O5").held(), table.state.discards) == ([], ["Poltergeist"])


def test_the_poltergeist_does_not_follow_a_raft():
    table = holding("Poltergeist", "Raft", at="O14").take("Go straight across the river")
    assert "Poltergeist" in table.go("M10").state.discards


def test_the_poltergeist_follows_a_teleport():
    assert draw("Imp", cards=["Poltergeist"]).roll(5).held() == ["Poltergeist"]


def test_the_alchemist_turns_objects_into_gold():
    table = holding("Alchemist", "Sword", "Ring").take("Use the Alchemist")
    table.take("Sell the Ring for 1 gold").take("Sell the Sword for 1 gold")
    assert table.sheet() == Sheet(gold=3, cards=("Alchemist",))


@pytest.mark.parametrize(
    ("card", "skipped"),
    [("Gnome", {"O9"}), ("Guide", {"O9", "O23", "M7"}), ("Pixie", {"O23"})],
)
@pytest.mark.parametrize("space", ["O9", "O23", "M7"])
def test_a_follower_knows_a_safe_way(card, skipped, space):
    expected = ["Roll all the same", "No, thanks"] if space in skipped else ["Roll the die"]
    assert holding(card).land(space).choices() == expected


@pytest.mark.parametrize(
    ("card", "home", "away"), [("Gnome", "O15", "O17"), ("Pixie", "O17", "O15")]
)
def test_a_follower_hides_you_on_its_own_ground(card, home, away):
    table = draw("Ogre", at=home, cards=[card]).take("Evade the Ogre")
    assert (table.ann.life, table.on(home)) == (4, ["Ogre"])
    assert draw("Ogre", at=away, cards=[card]).choices() == ["Fight!"]


def test_the_gnome_saves_a_die_at_the_portal_by_craft_and_in_the_mines():
    def at_the_portal():
        return holding("Gnome", at="M16").roll_to_move(2)

    assert at_the_portal().take("Try the Portal with Craft", 3).ann.space == "I1"
    assert at_the_portal().take("Try the Portal with Strength", 3, 1).ann.space == "M1"
    assert holding("Gnome", at="I1").go("I2").roll(1, 2).ann.trial.cleared


def test_the_mercenary_costs_a_gold_to_pick_up():
    table = draw("Mercenary").take("Take the Mercenary")
    assert table.sheet() == Sheet(gold=0, cards=("Mercenary",))
    penniless = draw("Mercenary", gold=0)
    assert (penniless.on(HERE), penniless.state.active) == (["Mercenary"], BEN)


def test_the_mercenary_adds_3_in_the_battles_of_a_turn_for_which_he_is_paid():
    table = holding("Mercenary", gold=2, deck=["Wolf", "Cave", "Ape"]).land("O21")
    assert table.take("Pay the Mercenary 1 gold").fight(1, 1).scores == (7, 3)
    assert table.roll(2).choices() == ["Fight!"]
    assert (table.fight(1, 1).scores, table.ann.gold) == ((7, 3), 1)
    assert table.skip_turn().land(HERE).fight(1, 1).scores == (4, 4)


@pytest.mark.parametrize(("card", "limit"), [("Mule", 8), ("Horse and Cart", 12)])
def test_a_beast_of_burden_carries_more(card, limit):
    def picks_up(carried):
        return draw("Ring", cards=[card, *["Sword"] * carried]).take("Take the Ring")

    assert picks_up(limit - 1).state.active == BEN
    assert picks_up(limit).choices() == ["Drop the Sword", "Drop the Ring"]


@pytest.mark.parametrize("card", ["Prince", "Princess"])
def test_royalty_is_worth_two_lives_and_3_gold_at_the_castle(card):
    table = holding(card, life=1, gold=0).land("M16")
    assert table.ann.life == 3
    table.take("Part with your royal Follower for 3 gold").decline()
    assert (table.sheet(), table.state.discards) == (Sheet(life=3, gold=3), [card])


def test_prince_and_princess_together_heal_only_two():
    table = holding("Prince", "Princess", life=1, gold=0).land("M16")
    table.decline().decline()
    assert table.sheet() == Sheet(life=3, gold=0, cards=("Prince", "Princess"))


def test_the_colossus_flattens_a_place_at_the_start_of_the_turn():
    table = holding("Colossus", lying={"O11": ["Marsh", "Witch"]})
    assert "Have the Colossus flatten the Witch" not in table.actions()
    table.take("Have the Colossus flatten the Marsh")
    assert (table.on("O11"), table.choices()) == (["Witch"], ["Roll to move"])


def test_the_familiar_costs_a_life():
    assert draw("Familiar").take("Take the Familiar").ann.life == 3


def test_the_familiar_swaps_a_spell_once():
    table = holding("Familiar", alignment="good", deck=["Mage"])
    table.state.spell_deck = [Spell.SLEEP, Spell.RANDOM, Spell.HEX]
    table.land(HERE).take("Swap it for the next")
    assert (table.state.hands[0], table.state.spell_discards) == ([Spell.RANDOM], [Spell.HEX])
    assert table.state.active == BEN


def test_the_fiend_slayer_draws_one_more_and_leaves_after_a_defeat():
    table = holding("Fiend Slayer", deck=["Wolf", "Ape"]).land(HERE)
    assert "The Fiend Slayer adds a card to the draw." in table.told()
    assert table.on(HERE) == ["Wolf", "Ape"]
    assert (table.fight(1, 1).held(), table.state.discards) == ([], ["Fiend Slayer"])
    assert draw("Ape", cards=["Fiend Slayer"]).fight(1, 1).held() == ["Fiend Slayer"]


def test_the_genie_holds_three_spells_beyond_your_limit_and_leaves_with_the_last():
    table = draw("Genie", name="Troll", life=1).take("Take the Genie").skip_turn()
    for left in (3, 2, 1):
        assert (table.held(), len(table.state.genie), table.state.hands[0]) == (
            ["Genie"],
            left,
            [],
        )
        table.ann.life = 1
        assert table.cast(Spell.HEALING, on=ANN).ann.life == 6
    assert (table.held(), table.state.discards) == ([], ["Genie"])


def test_the_genie_keeps_its_spells_when_it_changes_hands():
    table = draw("Genie", life=1).take("Take the Genie").skip_turn().cast(Spell.HEALING, on=ANN)
    table.take("Drop the Genie")
    table.ben.space = "O2"
    table.land("O1").decline().decline().land(HERE).take("Take the Genie")
    assert (table.held(BEN), len(table.state.genie)) == (["Genie"], 2)


def test_the_homunculus_does_not_follow_the_good():
    table = draw("Homunculus", alignment="good")
    assert (table.on(HERE), table.state.active) == (["Homunculus"], BEN)


@pytest.mark.parametrize(("die", "own"), [(4, 6), (1, 4)])
def test_the_jester_takes_1_off_the_attack_die_down_to_1(die, own):
    assert draw("Wolf", cards=["Jester"]).fight(die, 1).scores == (own, 3)


def test_the_jester_and_the_haunt_add_up():
    table = holding("Jester", deck=["Haunt", "Wolf"]).land(HERE).fight(1, 2)
    assert table.skip_turn().land("O16").fight(6, 1).scores == (7, 3)


@pytest.mark.parametrize("space", ["M16", "O19"])
def test_the_jester_may_be_left_at_the_castle_or_the_tavern(space):
    assert holding("Jester").land(space).take("Leave him behind").state.discards == ["Jester"]


def test_the_jester_may_be_handed_to_a_beaten_rival():
    table = holding("Jester", others=[dwarf()]).duel(6, 1).take("Hand over the Jester")
    assert (table.held(), table.held(BEN), table.ben.life) == ([], ["Jester"], 5)


def test_the_riding_horse_may_move_with_two_dice():
    table = holding("Riding Horse", at="O16")
    assert table.choices() == ["Roll to move", "Ride with two dice"]
    assert table.choose(RollToMove, 3, 4, dice=2).destinations == {"O9", "O23"}


def test_st_josephine_heals_fully_once():
    table = holding("St. Josephine", life=1).take("Use St. Josephine")
    assert (table.sheet(), table.state.discards) == (Sheet(), ["St. Josephine"])


def test_the_warhorse_adds_only_the_printed_craft():
    assert draw("Wolf", cards=["Warhorse", "Maiden"], craft=2).fight(1, 1).scores == (7, 3)


@pytest.mark.parametrize("enemy", ["Dragon", "Demon"])
def test_the_warhorse_bolts_when_a_fight_costs_a_life(enemy):
    assert draw(enemy, cards=["Warhorse"]).fight(1, 6).sheet() == Sheet(life=3)


def test_the_warhorse_stays_if_the_life_is_saved_or_lost_outside_a_fight():
    assert "Warhorse" in draw("Dragon", cards=["Warhorse", "Armour"]).fight(1, 6).roll(4).held()
    assert "Warhorse" in draw("Pestilence", cards=["Warhorse"]).held()
