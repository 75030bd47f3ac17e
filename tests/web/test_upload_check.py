import gzip
import io
import json
import pickle

import pytest

from app.engine import interventions
from app.engine.play import Result
from app.games import GAMES
from app.rooms.refusals import Invalid
from app.text import pseudo
from app.text.messages import Verbatim, say, walk
from app.web import upload_check, worker_process
from app.web.languages import language_for
from tests.support.game_files import SAMPLE, bot_moves, changed, file_of, try_out, unpacked
from tests.support.text import plain_words

WHOLE = SAMPLE.read_bytes()
PHRASE = ("moves", 1, "log", 0, "phrase")
STATE = ("moves", 1, "position", "state")


def with_former_players(count=1, **fields):
    former = {"seat": 0, "name": "Cy", "namesake": 1, "bot": False, "last_move": 3} | fields
    return gzip.compress(
        json.dumps({"former_players": [former] * count} | unpacked(WHOLE)).encode()
    )


REFUSED = {
    "is empty": b"",
    "not a Questroom game file": gzip.compress(b'{"title": "Shopping"}'),
    "without unpacking it": gzip.decompress(WHOLE),
    "is cut off": WHOLE[:-1],
    "does not unpack": WHOLE[:-8] + bytes(8),
    "damaged: .*cut short": gzip.compress(gzip.decompress(WHOLE)[:5000]),
    "damaged: its JSON cannot be read": gzip.compress(b'{"kind":' + b"[" * 100_000),
    "something follows its end": gzip.compress(gzip.decompress(WHOLE) + b"{}"),
    "it has no moves": changed("moves", to=[]),
    "newer Questroom: it has file version 2": changed("version", to=2),
    "newer Questroom: move 1 is saved in format 99": changed("moves", 1, "format", to=99),
    "has no game 'chess'": changed("game", to="chess"),
    "1 to 4 players, not 0": changed("players", to=[]),
    "at most 40 characters": changed("players", 0, "name", to="A" * 41),
    "NUL character": changed("players", 0, "name", to="A\0"),
    "A former player held a seat": with_former_players(seat=-1),
    "cannot be blank": with_former_players(name=" "),
    "more than 500 former players": with_former_players(count=501),
    "A namesake is a number": changed("players", 0, "namesake", to=2**40),
    "no role 'king'": changed("players", 0, "role", to="king"),
    "options do not fit": changed("options", "first_seat", to="9"),
    r"in move 1, .*\$.action": changed("moves", 1, "action", to="\0"),
    "a seat that nobody has": changed("moves", 1, "seat", to=2),
    "not before it": changed("moves", 1, "restores", to=2**40),
    "the seed gives 5": changed("moves", 1, "rolls", 0, "index", to=0),
    "the game is not over": changed("moves", to=lambda moves: moves[:-1]),
    "larger than 128 KB": changed(*PHRASE, "wording", to="a" * 2**17),
    "KeyError: 'player.__class__'": changed(*PHRASE, "wording", to="{player.__class__}"),
    "move 1 cannot be shown .*nobody": changed(*PHRASE, "wording", to="{nobody}"),
    "move 1 cannot be shown .*Atlantis": changed(*STATE, "wizard", to="Atlantis"),
    "move 1 cannot be shown .*not iterable": changed(*STATE, "bottles", to=3),
    "move 1 cannot be shown .*Expected `object`": changed("moves", 1, "position", "standing", to=3),
    r"file version 1000.*000, and": changed("version", to=10**60),
    r"with index 1000.*000, but": changed("moves", 1, "rolls", 0, "index", to=10**60),
    r"move 1000.*000 stands where": changed("moves", 1, "number", to=10**60),
    "it has 3 seats": changed("moves", 1, "position", "seats", to=3),
    "move 51 cannot be shown": changed("moves", 51, "position", "result", "winners", to=[7]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_the_cause_in_a_message_that_can_leave_the_worker(cause):
    with pytest.raises(Invalid, match=cause) as refused:
        try_out(REFUSED[cause])
    message = pickle.loads(pickle.dumps(refused.value)).message
    assert message == refused.value.message
    quoted = [part.text for part in walk(message) if isinstance(part, Verbatim)]
    translated = language_for(pseudo.CODE, None).plain(message)
    assert plain_words(translated, sorted(quoted, key=len, reverse=True)) == []


def test_a_file_whose_fields_were_sorted_and_indented_opens():
    text = json.dumps(unpacked(WHOLE), sort_keys=True, indent=2)
    assert try_out(gzip.compress(text.encode())).last == 51


@pytest.mark.anyio
async def test_a_check_that_overruns_is_ended(monkeypatch):
    monkeypatch.setattr(worker_process, "TIMEOUT_SECONDS", 0)
    with pytest.raises(Invalid, match="too much time"):
        async with upload_check.checked(io.BytesIO(WHOLE)):
            pass


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_that_was_rewound_and_given_up_opens(game):
    roster, moves = bot_moves(game, 20)
    moves.append(interventions.rewind(moves[-1].after, moves[5].after, say("Back.")))
    result = Result((), say("Given up"), say("Enough."))
    moves.append(interventions.end_early(moves[-1].after, interventions.GIVE_UP, result))
    opened = try_out(file_of(roster, moves))
    assert (opened.roster.players, opened.last) == (roster.players, 22)
