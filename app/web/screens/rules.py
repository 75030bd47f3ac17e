"""A game's rules page: English Markdown, translated block by block.

Each heading, paragraph, list item and table cell is a message, in which placeholders stand for
the markup:

    - [CQ-19](#CQ-19){#CQ-19} *Our ruling*{.ruling} It is **sent back**, as in [CQ-16](#CQ-16).
    {ruling} It is {bold}sent back{end}, as in {cq_16}.

A translation is never parsed as Markdown or HTML. It becomes the text of elements that are copied
from the English page, so it cannot add markup, or change an id or a link's target.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from app.text.languages import Language
from app.text.messages import Message
from app.text.wordings import parse, placeholders, without_placeholders

CONTEXT = "rules page"

_BLOCK_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "p", "li", "th", "td"})
_NESTED_TAGS = _BLOCK_TAGS | {"ul", "ol"}
_STYLE_NAMES = {"strong": "bold", "em": "italic"}
_END = "end"
_RULE_NUMBER = re.compile(r"[A-Z]+-\d+")


def wordings(source: str) -> list[str]:
    """The page's messages, in reading order."""
    found: list[str] = []
    _convert(source, lambda block: found.append(block.wording))
    return found


def html(source: str, language: Language) -> Markup:
    def translate(block: _Block) -> None:
        block.reword(language.wording(Message(block.wording, context=CONTEXT)))

    return Markup(_convert(source, translate))


class _Block:
    """An element whose text is one message."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._inline: dict[str, Element] = {}
        """What each placeholder stands for."""
        self._nested = [child for child in element if child.tag in _NESTED_TAGS]
        # The number that opens a rule is its anchor, and stays out of the message.
        opens_with_anchor = not element.text and len(element) > 0 and "id" in element[0].attrib
        self._anchor = element[0] if opens_with_anchor and _is_rule_number(element[0]) else None
        self.wording = " ".join(self._wording_of(element).split())

    def has_words(self) -> bool:
        return any(letter.isalpha() for piece in parse(self.wording) for letter in piece.literal)

    def reword(self, wording: str) -> None:
        """A translation that has lost a link or a mark is not used."""
        if wording == self.wording or placeholders(wording) != placeholders(self.wording):
            return
        block = self._element
        block.text = None
        del block[:]
        if self._anchor is not None:
            self._anchor.tail = " "
            block.append(self._anchor)
        self._write(wording)
        block.extend(self._nested)

    def _wording_of(self, element: Element) -> str:
        wording = without_placeholders(element.text or "")
        for child in element:
            if child is not self._anchor and child not in self._nested:
                name = _placeholder_name(child)
                self._inline[name] = child
                wording += f"{{{name}}}"
                if not _is_kept_whole(child):
                    wording += f"{self._wording_of(child)}{{{_END}}}"
            wording += without_placeholders(child.tail or "")
        return wording

    def _write(self, wording: str) -> None:
        unclosed = [self._element]
        for piece in parse(wording):
            _append_text(unclosed[-1], piece.literal)
            if piece.name in self._inline:
                english = self._inline[piece.name]
                if _is_kept_whole(english):
                    whole = deepcopy(english)
                    whole.tail = None
                    unclosed[-1].append(whole)
                else:
                    unclosed.append(SubElement(unclosed[-1], english.tag, english.attrib))
            elif piece.name == _END and len(unclosed) > 1:
                unclosed.pop()


def _is_rule_number(element: Element) -> bool:
    return element.tag == "a" and bool(_RULE_NUMBER.fullmatch(element.text or ""))


def _is_ruling(element: Element) -> bool:
    """The mark "Our ruling", which is a message of its own."""
    return element.get("class") == "ruling"


def _is_kept_whole(element: Element) -> bool:
    return _is_rule_number(element) or _is_ruling(element) or not (element.text or len(element))


def _placeholder_name(element: Element) -> str:
    if _is_ruling(element):
        name = "ruling"
    elif _is_rule_number(element):
        name = element.text or ""
    elif element.tag == "a":
        name = f"link {element.get('href')}"
    else:
        name = _STYLE_NAMES.get(element.tag, element.tag)
    return re.sub(r"\W+", "_", name).lower()


def _append_text(parent: Element, text: str) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text


class _EachBlock(Treeprocessor):
    def __init__(self, visit: Callable[[_Block], None]) -> None:
        super().__init__()
        self._visit = visit

    def run(self, root: Element) -> None:
        # Rulings come first, since a block copies those that it holds.
        elements = [element for element in root.iter() if _is_ruling(element)]
        elements += [element for element in root.iter() if element.tag in _BLOCK_TAGS]
        for block in map(_Block, elements):
            if block.has_words():
                self._visit(block)


def _convert(source: str, visit: Callable[[_Block], None]) -> str:
    converter = Markdown(extensions=["attr_list", "tables", "toc"])
    # The lowest priority runs last, when headings have their ids from the English text.
    converter.treeprocessors.register(_EachBlock(visit), "each_block", priority=-1)
    return converter.convert(source)
