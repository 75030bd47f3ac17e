"""The reactions that can be sent. `static/art/reactions.svg` draws each under its id."""

from enum import StrEnum

from app.text.messages import say_in


class Reaction(StrEnum):
    PRAISE = "praise"
    LAUGH = "laugh"
    WONDER = "wonder"
    DISMAY = "dismay"
    PONDER = "ponder"
    LOVE = "love"


NAMES = {
    Reaction.PRAISE: say_in("reaction", "Well done"),
    Reaction.LAUGH: say_in("reaction", "Ha ha"),
    Reaction.WONDER: say_in("reaction", "Wow"),
    Reaction.DISMAY: say_in("reaction", "Oh no"),
    Reaction.PONDER: say_in("reaction", "Let me think"),
    Reaction.LOVE: say_in("reaction", "Thank you"),
}
