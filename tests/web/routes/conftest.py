import pytest

from tests.support.game_files import SAMPLE, upload


@pytest.fixture(scope="package")
def sample(server):
    """The id of a room that was made from the saved file."""
    return upload(server, SAMPLE.read_bytes()).raise_for_status().json()["id"]
