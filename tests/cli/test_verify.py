import hashlib

import pytest
from click.testing import CliRunner
from selectolax.lexbor import LexborHTMLParser

from app.cli.main import questroom
from app.rooms.credentials import new_secret
from tests.replay.files import SAMPLE, changed, unpacked, upload
from tests.support.server import Server

FINGERPRINT = "261cbcc63c4372f13c0d7fb06a23ca5a0252ede8721502ed38a39a6756422813"
ROLLS = ("moves", 1, "rolls")

FAULTS = {
    "the seed does not match the file's fingerprint": changed("seed", to="another"),
    "in move 1, roll 12 ('actor die') is recorded with index 0, but the seed gives 5": changed(
        *ROLLS, 0, "index", to=0
    ),
    "in move 1, roll 12 is missing": changed(*ROLLS, to=lambda rolls: rolls[1:]),
    "in move 1, roll 12 ('actor die') is repeated": changed(*ROLLS, to=lambda rolls: rolls * 2),
    "the game has used 14 rolls, but 13 are recorded": changed(*ROLLS, to=lambda rolls: rolls[:1]),
    "has 0 sides": changed(*ROLLS, 0, "sides", to=0),
    "move 1 stands where move 0 should": changed("moves", to=lambda moves: moves[1:]),
    "after move 3, the position has another seed": changed("moves", 3, "position", "seed", to="x"),
    "is cut off": SAMPLE.read_bytes()[:900],
}


def verify(file, *options):
    return CliRunner().invoke(questroom, ["verify", str(file), *options])


def test_an_honest_game_passes():
    result = verify(SAMPLE, "--fingerprint", f" {FINGERPRINT.upper()}\n")
    assert result.exit_code == 0
    assert "All 98 rolls and draws in 51 moves" in result.stdout


def test_a_seed_other_than_the_one_that_was_pledged_fails():
    result = verify(SAMPLE, "--fingerprint", "0" * 64)
    assert (result.exit_code, "not the one that you noted" in result.stderr) == (1, True)
    assert "all 64 characters" in verify(SAMPLE, "--fingerprint", "").stderr


@pytest.mark.parametrize("fault", FAULTS)
def test_the_first_fault_is_named(fault, tmp_path):
    file = tmp_path / "game.questroom"
    file.write_bytes(FAULTS[fault])
    result = verify(file)
    assert result.exit_code == 1
    assert fault in result.stderr


def test_a_seed_is_too_short_for_hmac_to_replace_it_with_its_fingerprint():
    assert len(new_secret().encode()) <= hashlib.sha256().block_size


def test_the_seed_and_the_game_leave_the_server_only_at_the_end(server, sqlite_url, tmp_path):
    seed = "a-seed-that-would-stand-out"
    fingerprint = hashlib.sha256(seed.encode()).hexdigest()
    with Server(sqlite_url, tmp_path, seed) as home:
        room = home.new_game()
        telling = [room.path, f"/rooms/{room.id}/record", f"/rooms/{room.id}/dice"]
        others = [f"/rooms/{room.id}{page}" for page in ("", "/replay", "/file")]

        def showing(text):
            return [path for path in telling + others if text in home.http.get(path).text]

        assert (showing(fingerprint), showing(seed)) == (telling, [])
        assert home.http.get(f"/rooms/{room.id}/file").status_code == 409
        room.play_until(lambda document: document["result"])
        assert (showing(fingerprint), showing(seed)) == (telling, telling)
        data, finished = home.http.get(f"{room.path}/file").content, room.read()

    assert unpacked(data)["players"][0] == {"name": "Ann", "role": None, "bot": False}
    assert room.id not in str(unpacked(data))
    opened = upload(server, data).json()["id"]
    assert server.http.get(f"/api/rooms/{opened}").json() == finished


def test_each_players_rolls_stand_beside_the_expected_ones_and_no_shuffle_does(server, sample):
    page = LexborHTMLParser(server.http.get(f"/rooms/{sample}/dice").text)
    assert [name.text() for name in page.css("caption")] == ["Actor die", "Action die", "Magic die"]
    assert [
        " ".join(row.text(separator=" ").split()) for row in page.css("table")[0].css("tr")
    ] == [
        "Bottle Wizard",
        "Ann 11 rolls 6 expected 7.3 5 expected 3.7",
        "Zoë <b> 11 rolls 5 expected 7.3 6 expected 3.7",
        "All 22 rolls 11 expected 14.7 11 expected 7.3",
    ]
