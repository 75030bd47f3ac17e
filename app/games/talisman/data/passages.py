"""The parts of a card's text. The rows of a die table are laid out apart from the rest."""

from typing import NamedTuple

from app.text.messages import Message, Text, Verbatim, say, sentences


class Passage(NamedTuple):
    words: Text
    """Whole sentences, or one row with its full stop."""
    roll: str = ""
    """The totals of a row, such as "2–3"."""

    @property
    def text(self) -> Text:
        if not self.roll:
            return self.words
        return say("{roll}: {result}", roll=Verbatim(self.roll), result=self.words)


Passages = tuple[Passage, ...]


def sentence(clause: Text) -> Message:
    return say("{Clause}.", clause=clause)


def prose(*texts: Text) -> Passages:
    return tuple(map(Passage, texts))


def row(roll: str, clause: Text) -> Passage:
    return Passage(say("{clause}.", clause=clause), roll)


def run_together(passages: Passages) -> Text | None:
    return sentences(*(passage.text for passage in passages)) if passages else None
