"""TA-46: the moments at which a Spell may be cast."""

from enum import StrEnum

from app.text.messages import say


class Window(StrEnum):
    OWN_START = "own-start"
    OWN_END = "own-end"
    ANY_START = "any-start"
    MOVE = "move"
    ROLLED = "rolled"
    ARRIVED = "arrived"
    DRAWN = "drawn"
    EVADE = "evade"
    PRE_FIGHT = "pre-fight"
    RESPONSE = "response"
    LOSS = "loss"
    KILL = "kill"
    CHECKPOINT = "checkpoint"
    ANY = "any"


WINDOW_WORDS = {
    Window.OWN_START: say("before you move"),
    Window.OWN_END: say("at the end of your turn"),
    Window.ANY_START: say("at the start of anyone's turn"),
    Window.MOVE: say("in place of your move"),
    Window.ROLLED: say("after your movement roll"),
    Window.ARRIVED: say("on arriving"),
    Window.DRAWN: say("just after you draw"),
    Window.EVADE: say("when you are attacked"),
    Window.PRE_FIGHT: say("before you roll in a fight"),
    Window.RESPONSE: say("in answer to another's Spell"),
    Window.LOSS: say("when a life or a Follower is about to be lost"),
    Window.KILL: say("when an Enemy is about to die"),
    Window.CHECKPOINT: say("as any turn starts, after a movement roll or before a fight's dice"),
    Window.ANY: say("at any time"),
}
