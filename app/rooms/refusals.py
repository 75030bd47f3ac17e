"""Why something was not done. Each message is written for the person who asked."""

from app.text.errors import ReadableError
from app.text.messages import Text, say, sentences


class Refusal(ReadableError):
    """The web layer writes its `message` in the visitor's language."""


class Invalid(Refusal):
    """The request itself is wrong."""


class UnknownSeat(Refusal):
    """A token or personal link that belongs to no seat in this room."""


class NotAllowed(Refusal):
    """Someone else could do this."""


class NotFound(Refusal):
    pass


class NoSuchRoom(NotFound):
    def __init__(self) -> None:
        super().__init__(
            say(
                "There is no table at this link. Check that the whole link was copied, "
                "or ask the host to send it again."
            )
        )


class NotNow(Refusal):
    """It does not fit the room as it stands."""


class Overtaken(NotNow):
    """Another server changed the room first."""

    def __init__(self) -> None:
        super().__init__(say("The table changed just before that. Please look again."))


class TooFast(Refusal):
    """A limit on requests per minute."""


class TooMany(Refusal):
    """A limit on what may be open at once."""


class Broken(Refusal):
    """Our fault, and logged."""


class Unreadable(Broken):
    def __init__(self) -> None:
        super().__init__(say("This table's saved game cannot be read. The server's log says why."))


_DATABASE_DOWN = say("The server's database is down, or its disk is full.")


class Unavailable(Refusal):
    def __init__(self, cause: Text = _DATABASE_DOWN) -> None:
        super().__init__(sentences(cause, say("Your game is safe. Try again in a moment.")))
