import pytest
from click.testing import CliRunner

from app.cli.main import questroom
from tests.support.game_files import SAMPLE, changed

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
