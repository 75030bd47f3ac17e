"""Why something was not done. Each message is written for the person who asked."""


class Refusal(Exception):
    pass


class Invalid(Refusal):
    """The request itself is wrong."""


class UnknownSeat(Refusal):
    """A token or personal link that belongs to no seat in this room."""


class NotAllowed(Refusal):
    """Someone else could do this."""


class NotFound(Refusal):
    pass


class NotNow(Refusal):
    """It does not fit the room as it stands."""


class TooFast(Refusal):
    pass


class Broken(Refusal):
    """Our fault, and logged."""


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("The server cannot reach its database just now. Try again in a moment.")
