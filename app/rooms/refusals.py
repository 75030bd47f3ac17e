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


class NoSuchRoom(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "There is no table at this link. Check that the whole link was copied, "
            "or ask the host to send it again."
        )


class NotNow(Refusal):
    """It does not fit the room as it stands."""


class Overtaken(NotNow):
    def __init__(self) -> None:
        super().__init__("The table changed just before that. Please look again.")


class TooFast(Refusal):
    pass


class TooMany(Refusal):
    pass


class Broken(Refusal):
    """Our fault, and logged."""


class Unreadable(Broken):
    def __init__(self) -> None:
        super().__init__("This table's saved game cannot be read. The server's log says why.")


class Unavailable(Refusal):
    def __init__(self, cause: str = "The server's database is down, or its disk is full.") -> None:
        super().__init__(f"{cause} Your game is safe. Try again in a moment.")
