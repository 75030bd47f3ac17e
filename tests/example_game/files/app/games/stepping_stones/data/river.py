"""The river and the die. A place is known by its index."""

from app.text.messages import noun

PLACES = (
    noun("the near bank"),
    *(noun("stone {number}", number=number) for number in range(1, 7)),
    noun("the far bank"),
)
NEAR_BANK, FAR_BANK = 0, len(PLACES) - 1
DIE = (1, 1, 2, 2, 3, 3)
