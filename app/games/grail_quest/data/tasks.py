"""GQ-58: the eight tasks."""

from app.games.grail_quest.data.types import Reward, Task
from app.text.messages import noun

ALL = (
    Task("escort-the-monk", noun("Escort the Monk"), "monk-face", "I2", Reward(stones=1, cubes=2)),
    Task("temple-offering", noun("Temple Offering"), "incense", "N5", Reward(stones=1, gold=3)),
    Task(
        "herbs-for-the-village",
        noun("Herbs for the Village"),
        "herbs-bundle",
        "I5",
        Reward(stones=1, improvements=1),
    ),
    Task(
        "letter-for-merlin", noun("Letter for Merlin"), "envelope", "G2", Reward(stones=1, cubes=3)
    ),
    Task(
        "fisher-kings-net", noun("Fisher King's Net"), "fishing-net", "L2", Reward(stones=1, gold=3)
    ),
    Task(
        "royal-summons", noun("Royal Summons"), "wax-seal", "A7", Reward(stones=1, cubes=1, gold=2)
    ),
    Task(
        "bread-for-the-hermit",
        noun("Bread for the Hermit"),
        "bread",
        "K5",
        Reward(stones=1, improvements=1),
    ),
    Task(
        "lantern-for-the-marsh",
        noun("Lantern for the Marsh"),
        "old-lantern",
        "O7",
        Reward(stones=1, cubes=2, gold=1),
    ),
)
