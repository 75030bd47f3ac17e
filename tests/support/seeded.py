"""The `questroom` command, with every game dealt from the seed in TEST_SEED."""

import os

from app.cli.main import questroom
from app.rooms.play import acting

acting.new_secret = lambda: os.environ["TEST_SEED"]

# Each worker imports this module too.
if __name__ == "__main__":
    questroom()
