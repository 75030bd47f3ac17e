"""What format 1 could hold, and its saved sample does not."""

import json

import pytest

from app.engine.match import Match
from app.games.talisman import GAME
from app.games.talisman.data.lessons import Lesson
from app.games.talisman.data.sites import Site
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset
from tests.games.contract import saved_folder
from tests.games.talisman.tables import ANN, BEN, TalismanTable, name_of
from tests.support.text import english

TURN = [{"type": "EndTurn"}, {"type": "Proceed"}, {"type": "Settle"}]
DEED = {"type": "Plain", "deed": "nothing"}
BRAWL = {
    "type": "Combat",
    "name": "Cave Dragon",
    "icon": "dragon-head",
    "stat": "Strength",
    "value": 7,
    "kind": "Dragon",
}
CAVE = {
    "type": "Table",
    "title": "The Cave",
    "luck": "Cave",
    "rows": [
        {"up_to": 1, "effect": BRAWL, "gist": ""},
        {"up_to": 6, "effect": DEED, "gist": "rest"},
    ],
}
SHOP = {"type": "Shop", "prices": [["Water Bottle", 1], ["Mule", 2]]}


def loaded(*steps, result=None, **state):
    """The sample with these steps pending. Ben, the Warrior, is on turn at the Ruins."""
    old = json.loads((saved_folder(GAME) / "format-1.json").read_text())
    old["state"] |= {"fight": None} | state
    old["state"]["characters"][BEN]["gold"] = 1
    old |= {"stack": [*TURN, *steps], "result": result}
    table = TalismanTable(GAME, 3)
    table.match = Match.load(GAME, json.dumps(old).encode(), 1)
    return table


def test_a_pending_roll_reads_as_it_did_and_leads_to_its_creature():
    bands = [
        {"up_to": 1, "text": "fight a Cave Dragon", "good": False},
        {"up_to": 6, "text": "rest", "good": False},
    ]
    stakes = {"title": "The Cave", "bands": bands, "table": CAVE}
    table = loaded(
        {"type": "AfterTable", "seat": BEN, "table": CAVE, "card": None},
        {"type": "AskToRoll", "seat": BEN, "stakes": stakes},
    )
    assert english(table.prompt.title) == "The Cave"
    assert [english(each.label) for each in table.prompt.prospects] == [
        "fight a Cave Dragon",
        "rest",
    ]
    table.roll(1)
    assert english(table.prompt.title) == "Battle: Warrior against Cave Dragon"


@pytest.mark.parametrize(
    ("title", "advice"),
    [("Make a wish", "The Mammoth gives you a choice."), ("The Sorcerer", "Your choice, Ben.")],
)
def test_a_pending_choice_keeps_its_labels_and_its_advice(title, advice):
    choice = {"label": "Buy it", "effect": {"type": "Gain", "asset": "Craft"}, "price": 1}
    pick = {"type": "Pick", "title": title, "choices": [choice], "optional": True}
    table = loaded({"type": "Choose", "seat": BEN, "pick": pick, "card": 44})
    assert english(table.prompt.advice) == advice
    assert table.take("Buy it for 1 gold").ben.craft == 1


def test_a_shop_stays_open():
    table = loaded({"type": "Shopping", "seat": BEN, "shop": SHOP})
    assert table.take("Water Bottle for 1 gold").held(BEN)[-1] == "water-bottle"


@pytest.mark.parametrize(
    ("step", "title"),
    [
        ({"type": "AvoidOrMeet", "name": "Mammoth", "card": 44}, "Ben may evade the Mammoth"),
        (
            {"type": "ChooseStat", "name": "Lord of the Pit"},
            "How does Ben fight the Lord of the Pit?",
        ),
        ({"type": "ChooseBoardCard", "spell": "Destruction"}, "Destruction: which card?"),
        (
            {"type": "ChooseRestoring", "offer_of": {"type": "Restore", "asset": "life"}},
            "Each life costs 1 gold",
        ),
    ],
)
def test_a_question_that_names_a_thing_is_put_as_it_was(step, title):
    assert english(loaded(step | {"seat": BEN}).prompt.title) == title


def test_steps_further_down_the_stack_get_ids():
    foe = {"name": "Pit Fiend", "icon": "daemon-skull", "value": 4}
    skippable = {
        "type": "Skippable",
        "place": "Crags",
        "effect": {"type": "Perks", "place": "Market"},
    }
    table = loaded(
        {"type": "Regenerate", "names": ["Cave Troll"]},
        {"type": "AfterRegenerating", "others": ["Hydra"]},
        {"type": "Slay", "seat": BEN, "foe": foe},
        {"type": "Do", "seat": BEN, "effect": skippable},
        {"type": "ChooseDiscard", "seat": ANN, "reason": "The Warlock wants one."},
    )
    first, others, slay, do, _ = table.match.position.stack[len(TURN) :]
    assert (first.type_ids, others.others) == (("cave-troll",), ("hydra",))
    assert english(slay.foe.term) == "Pit Fiend"
    assert (do.effect.site, do.effect.effect.site) == (Site.CRAGS, Site.MARKET)
    assert english(table.prompt.advice) == "The Warlock wants one."


def test_a_window_for_spells_keeps_its_news():
    spell = {"type": "Term", "name": "Gust of Wind", "icon": "wind-slap", "tone": "spell"}
    values = [["player", {"type": "Player", "seat": BEN}], ["spell", spell]]
    news = {"wording": "{player} casts {spell}", "values": values}
    table = loaded(
        {"type": "Waiting", "window": "response", "news": news, "concerned": [ANN], "serial": 1},
        castings=[{"seat": BEN, "spell": "Gust of Wind", "target": ANN}],
        passed=[],
    )
    assert english(table.prompt.title) == "Ben casts Gust of Wind"
    assert table.castable(ANN) == {"Cast Reflection"}


def test_the_last_fight_the_chosen_stats_and_the_lessons_are_kept():
    who = {"type": "Term", "name": "Wolf and Ape", "icon": "wolf-head", "tone": "enemy"}
    side = {"who": who, "seat": None, "lines": [{"label": "Wolf", "amount": 2}], "die": 3}
    state = loaded(
        last_fight={"stat": "Strength", "attacker": side, "defender": side, "outcome": "won"},
        turn={"stats": {"Lord of the Pit": "Craft"}},
        told_of_spells=[ANN],
        dealt=["Dark Cultist"],
        genie=["Summon Bear"],
    ).state
    defender = state.last_fight.defender
    assert (english(defender.who), english(defender.lines[0].label)) == ("Wolf and Ape", "Wolf")
    assert state.turn.stats == {"lord-of-the-pit": Asset.CRAFT}
    assert state.untaught == [[], [Lesson.FIRST_SPELL], [Lesson.FIRST_SPELL]]
    assert (state.dealt, state.genie) == (["dark-cultist"], [Spell.SUMMON_BEAR])


def test_every_name_in_the_sample_becomes_the_id_of_that_card():
    old = json.loads((saved_folder(GAME) / "format-1.json").read_text())["state"]
    state = loaded().state
    assert list(map(name_of, state.deck + state.discards)) == old["deck"] + old["discards"]


def test_a_finished_game_keeps_its_result():
    reason = {"wording": "The last characters fell together."}
    ended = {"winners": [], "title": "Nobody wins", "reason": reason, "figures": [], "epilogue": ""}
    assert english(loaded(result=ended).result.title) == "Nobody wins"
