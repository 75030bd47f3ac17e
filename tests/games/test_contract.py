"""The tests that every game inherits."""

import os
import random
import re
from collections import Counter
from itertools import cycle, pairwise
from typing import NamedTuple

import msgspec
import pytest
from selectolax.lexbor import LexborHTMLParser

from app.engine.autoplay import POLICIES, as_the_bot, play_game, play_on
from app.engine.chance import Chance
from app.engine.log import Tumble, decode_log, encode_log
from app.engine.match import Match
from app.games import GAMES
from tests.games.advice import briefings_for, check_advice
from tests.games.contract import (
    check_frames,
    check_secrecy,
    description_html,
    kit_of,
    live_page,
    saved_folder,
)
from tests.games.odds import check_sample, check_warned
from tests.support.text import english

BOT_MOVES = 20_000
RANDOM_MOVES = 300
MOST_RENDERED = 150 if "QUESTROOM_TEST_EXHAUSTIVE" in os.environ else 50
MOST_WITH_STAKES = 8
MOST_TRIED = 6
MOST_ADVISED = 6


class Case(NamedTuple):
    game: object
    seats: int
    options: dict
    policy: str
    seed: int

    def play(self):
        most = BOT_MOVES if self.policy == "bot" else RANDOM_MOVES
        return list(
            play_game(self.game, self.seats, self.options, POLICIES[self.policy], self.seed, most)
        )

    def viewers(self):
        everyone = range(self.seats)
        return [frozenset(), *(frozenset({seat}) for seat in everyone), frozenset(everyone)]


def cases():
    """Every seat count and every set of options, under both policies."""
    for game in GAMES.values():
        counts = range(game.box.min_players, game.box.max_players + 1)
        option_sets = kit_of(game).OPTION_SETS
        for seed in range(max(len(counts), len(option_sets))):
            seats, options = counts[seed % len(counts)], option_sets[seed % len(option_sets)]
            for policy in POLICIES:
                case = Case(game, seats, options, policy, seed)
                yield pytest.param(case, id=f"{game.id}-{seats}-{policy}-{seed}")


@pytest.fixture(scope="module", params=cases())
def case(request):
    return request.param


@pytest.fixture(scope="module")
def moves(case):
    return case.play()


@pytest.fixture(scope="module")
def sample(moves):
    """Rendering is slow. Of a long game, take each kind of prompt and an even spread."""
    kinds = {type(move.after.decision): index for index, move in enumerate(moves)}
    spread = range(0, len(moves), len(moves) // MOST_RENDERED + 1)
    return [moves[index] for index in sorted({*kinds.values(), *spread})]


every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_every_die_that_is_rolled_is_listed_with_its_faces(case, moves):
    dice = {(name, len(die.faces)) for name, die in case.game.dice.items()}
    rolls = (roll for move in moves for roll in move.rolls)
    assert {(roll.what, roll.sides) for roll in rolls if roll.what.endswith("die")} <= dice


def test_the_dice_that_a_page_throws_ahead_of_a_move_are_no_more_than_it_rolls(case, moves):
    for before, move in pairwise(moves):
        action = before.after.actions.get(move.action)
        cues = [cue for entry in move.log for cue in entry.cues if isinstance(cue, Tumble)]
        if action and cues:
            assert action.offer.dice <= len(cues[0].dice), action.offer


def test_whoever_is_waited_for_has_an_offer_until_the_end(case, moves):
    for match in (move.after for move in moves):
        assert match.result or match.waiting_for or match.pause
        assert all(match.actions_of(frozenset({seat})) for seat in match.waiting_for)
        assert not (match.result and match.actions)
    assert moves[-1].after.result or case.policy != "bot"


def test_pieces_are_conserved(case, moves):
    for move in moves:
        kit_of(case.game).check_pieces(move.after.position.state)


def test_saving_and_loading_at_every_prompt_changes_nothing(case, moves):
    for move in moves:
        loaded = Match.load(case.game, move.after.saved, case.game.codec.format)
        assert loaded.position == move.after.position
        assert loaded.actions == move.after.actions
        assert decode_log(encode_log(move.log)) == move.log


def test_the_same_seed_and_actions_give_the_same_game(case, moves):
    match = Match.start(case.game, case.seats, case.options, str(case.seed)).after
    for move in moves[1:]:
        again = match.expire() if move.seat is None else match.act(match.actions[move.action])
        assert (again.after.saved, again.log, again.rolls) == (
            move.after.saved,
            move.log,
            move.rolls,
        )
        match = again.after


def test_every_prompt_renders_with_unique_ids_and_a_control_for_each_offer(case, sample):
    for move, seats in zip(sample, cycle(reversed(case.viewers()))):
        page = LexborHTMLParser(live_page(move.after, seats, move.log).content())
        ids = Counter(node.id for node in page.css("[id]"))
        assert [name for name, count in ids.items() if count > 1] == []
        controls = {node.attributes["data-action"] for node in page.css("[data-action]")}
        assert controls == {action.id for action in move.after.actions_of(seats)}
        assert page.css_first("#table").attributes["data-move"] == str(move.after.move)
        regions = case.game.display.regions(move.after.view(seats))
        assert {f"region-{region.name}" for region in regions} <= set(ids)


def test_a_page_that_follows_the_moves_shows_what_a_new_page_would(case, moves):
    check_frames(moves[:RANDOM_MOVES], [None, *(f"seat-{seat}" for seat in range(case.seats))])


def test_the_board_in_words_names_every_place_and_piece_and_no_internal_id(case, sample):
    for move, seats in zip(sample, cycle(case.viewers())):
        view = move.after.view(seats)
        board = case.game.display.describe(view)
        text = LexborHTMLParser(description_html(move.after, seats)).text()
        assert all(english(place.explanation) in text for place in board.places.values())
        assert all(english(piece.name).lower() in text.lower() for piece in board.pieces)
        ids = {spot for spot in case.game.display.spots(view) if not spot.islower() or "-" in spot}
        words = set(re.findall(r"[\w-]+", text))
        assert {word for word in words & ids if not word.isdigit()} == set()


def test_nobody_can_tell_a_redeal_of_what_they_may_not_know(case, sample):
    rng = random.Random(case.seed)
    for move, seats in zip(sample, cycle(case.viewers())):
        if not move.after.result:
            check_secrecy(move, seats, rng)


def test_reasons_and_intents_tell_nothing_hidden_at_any_level_or_with_any_goal(case, sample):
    rng = random.Random(case.seed)
    asking = [move.after for move in sample if move.after.waiting_for]
    for match in rng.sample(asking, min(MOST_ADVISED, len(asking))):
        seat = rng.choice(match.waiting_for)
        for briefing in briefings_for(match, seat):
            check_advice(match, seat, briefing, rng)


def test_stakes_tell_nothing_of_the_seed_or_of_what_is_hidden(case, moves):
    rng = random.Random(case.seed)
    risky = [move for move in moves if move.after.risky_actions]
    for move in rng.sample(risky, min(MOST_WITH_STAKES, len(risky))):
        check_secrecy(move, frozenset(move.after.waiting_for[:1]), rng)


def test_no_move_that_was_made_ended_badly_without_stakes(case, moves):
    for earlier, move in pairwise(moves):
        match = earlier.after
        if action := match.actions.get(move.action):
            check_warned(match, action, Chance(match.position.seed, match.position.counter))


def test_no_offer_can_end_badly_without_stakes(case, sample):
    rng = random.Random(case.seed)
    for match in (move.after for move in sample):
        actions = list(match.actions.values())
        for action in rng.sample(actions, min(MOST_TRIED, len(actions))):
            check_warned(match, action, Chance(str(rng.random()), 0))


def test_every_percentage_agrees_with_playing_it_out(case, sample):
    matches = [move.after for move in sample]
    awaited = [(match, frozenset(match.waiting_for[:1])) for match in matches[::2]]
    anyone = list(zip(matches[1::2], cycle(case.viewers())))
    check_sample(awaited + anyone, random.Random(case.seed))


@every_game
def test_the_stored_form_has_not_changed_unnoticed(game):
    schema = _without_descriptions(msgspec.json.schema(game.codec.type))
    file = saved_folder(game) / "schema.json"
    if not file.exists():
        file.write_bytes(msgspec.json.format(msgspec.json.encode(schema, order="sorted"), indent=1))
        pytest.fail(f"Wrote {file}. Commit it.")
    assert schema == msgspec.json.decode(file.read_bytes()), (
        "Step and field names are a storage format. Check whether saved games need an upgrade, "
        f"then delete {file} and run this test again."
    )


@every_game
def test_a_game_saved_in_each_format_loads_and_plays_to_the_end(game):
    latest = saved_folder(game) / f"format-{game.codec.format}.json"
    if not latest.exists():
        moves = list(play_game(game, game.box.max_players, {}, as_the_bot, 0, BOT_MOVES))
        latest.write_bytes(moves[len(moves) // 2].after.saved)
        pytest.fail(f"Wrote {latest}. Commit it.")
    for stored_format in range(1, game.codec.format + 1):
        saved = (saved_folder(game) / f"format-{stored_format}.json").read_bytes()
        match = Match.load(game, saved, stored_format)
        assert not match.result
        *_, last = play_on(match, as_the_bot, 0, BOT_MOVES)
        assert last.after.result
        kit_of(game).check_pieces(last.after.position.state)


@every_game
def test_the_rules_page_has_an_anchor_for_every_rule_that_the_code_cites(game):
    anchors = re.findall(r"\{#([A-Z]{2}-\d+)\}", game.rules_page.read_text("utf-8"))
    prefix = anchors[0][:2]
    assert anchors == [f"{prefix}-{number + 1}" for number in range(len(anchors))]
    for source in game.rules_page.parent.rglob("*.py"):
        assert set(re.findall(rf"{prefix}-\d+", source.read_text("utf-8"))) <= set(anchors)


def _without_descriptions(schema):
    if isinstance(schema, dict):
        skipped = ("description", "title")
        return {
            _without_descriptions(key): _without_descriptions(value)
            for key, value in schema.items()
            if not (key in skipped and isinstance(value, str))
        }
    if isinstance(schema, list | tuple):
        return [_without_descriptions(item) for item in schema]
    # The generic `Position` is named after every step that it may hold.
    return re.sub(r"Position_.*", "Position", schema) if isinstance(schema, str) else schema
