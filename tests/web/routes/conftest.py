import pytest

from tests.replay.files import SAMPLE, upload


@pytest.fixture(scope="package")
def sample(server):
    """The id of a room that was made from the saved file."""
    return upload(server, SAMPLE.read_bytes()).raise_for_status().json()["id"]
