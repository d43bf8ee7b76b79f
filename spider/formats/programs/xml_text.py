"""This module parses XML from an untrusted source."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from spider.errors import Unreadable
from spider.formats.problems import FormatProblem

_MAX_DEPTH = 32  # In WebAssembly, freeing a very deep tree can overflow the stack.


class _DepthLimitedBuilder(TreeBuilder):
    """This builder refuses elements that are nested too deeply."""

    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise ParseError
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse_xml(text: str, program: str) -> Element:
    """Parse XML after converting it to lower case. `program` is named in the error if that fails."""
    text = text.lower()
    if "<!doctype" in text:  # Its entities could expand without limit.
        raise Unreadable(FormatProblem.DOCUMENT_TYPE)
    parser = XMLParser(target=_DepthLimitedBuilder())
    try:
        parser.feed(text)
        root: Element = parser.close()
    except (ParseError, UnicodeError):
        raise Unreadable(FormatProblem.CUT_OFF, program=program) from None
    return root
