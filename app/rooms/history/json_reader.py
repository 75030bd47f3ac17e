"""Walks through a JSON text of any length, and holds only a small window of it in memory.

ijson would not do: it takes a gigabyte for 20,000 opening brackets.
"""

import json
import re
from collections.abc import Callable, Iterator

from app.text.errors import ReadableError, quoted
from app.text.messages import say

LARGEST_VALUE = 256 * 1024
LONGEST_SPACE = 4096

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\r\n]*")


TOO_DEEP = say("it is nested too deeply")


class BadJson(ReadableError):
    """Its message is a clause that says what is wrong with the text."""


class JsonReader:
    def __init__(self, read: Callable[[int], str]) -> None:
        self._read = read
        self._window = ""
        self._at = 0
        self._exhausted = False

    def peek(self) -> str:
        """The next character that is not white space. Empty at the end."""
        self._fill()
        space = _SPACE.match(self._window, self._at)
        assert space
        if space.end() - self._at > LONGEST_SPACE:
            raise BadJson(say("it is padded with white space"))
        self._at = space.end()
        self._fill()
        return self._window[self._at : self._at + 1]

    def value(self) -> str:
        """The text of the next value."""
        self.peek()
        start = self._at
        try:
            _, self._at = _DECODER.raw_decode(self._window, start)
        except RecursionError as error:
            raise BadJson(TOO_DEEP) from error
        except ValueError as error:
            if self._exhausted:
                raise BadJson(say("a value is malformed or cut short")) from error
            size = LARGEST_VALUE // 1024
            raise BadJson(
                say("a value is malformed or cut short, or is over {size} KB", size=size)
            ) from error
        return self._window[start : self._at]

    def names(self) -> Iterator[str]:
        """The keys of the next object. The caller reads each one's value before it goes on."""
        for _ in self._elements("{", "}"):
            if self.peek() != '"':
                raise BadJson(say("a name is missing"))
            name: str = json.loads(self.value())
            self._expect(":")
            yield name

    def values(self) -> Iterator[str]:
        """The texts of the next array's values."""
        for _ in self._elements("[", "]"):
            yield self.value()

    def _elements(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise BadJson(say("a {character} is missing", character=quoted(character)))
        self._at += 1

    def _fill(self) -> None:
        if not self._exhausted and len(self._window) - self._at < LARGEST_VALUE:
            more = self._read(LARGEST_VALUE)
            self._exhausted = len(more) < LARGEST_VALUE
            self._window, self._at = self._window[self._at :] + more, 0
