"""A game file from each release must open, whole, in every later one. Never edit a sample."""

import pytest

from tests.support.game_files import SAMPLE, unpacked, upload

SAMPLES = sorted(SAMPLE.parent.glob("*.questroom"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_released_file_opens_and_every_move_can_be_replayed(server, sample):
    written = unpacked(sample.read_bytes())
    room_id = upload(server, sample.read_bytes()).raise_for_status().json()["id"]
    room = server.http.get(f"/api/rooms/{room_id}").json()
    assert (room["game"], room["seed"]) == (written["game"], written["seed"])
    assert room["move"] == written["moves"][-1]["number"]
    for move in written["moves"]:
        page = server.http.get(f"/rooms/{room_id}/replay", params={"move": move["number"]})
        assert page.status_code == 200
