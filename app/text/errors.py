"""An error that is written for the person who caused it."""

import reprlib

from app.text.languages import ENGLISH
from app.text.messages import Text, Verbatim


class ReadableError(Exception):
    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        """For logs and the command line, which are English."""
        return ENGLISH.plain(self.message)


def library_cause(error: object) -> Verbatim:
    """A library's own English for what is wrong, without its full stop, to end our sentence."""
    return Verbatim(str(error).rstrip("."))


def quoted(given: object) -> Verbatim:
    """What someone sent, in quotes and cut short, to show in an error."""
    return Verbatim(reprlib.repr(given))
