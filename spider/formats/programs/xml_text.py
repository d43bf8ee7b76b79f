"""XML that anyone may have written."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from spider.errors import ParseProblem, Unreadable

_DEEPEST = 32  # In WebAssembly, freeing a very deep tree can overflow the stack.


class _ShallowBuilder(TreeBuilder):
    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > _DEEPEST:
            raise ParseError
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse_xml(text: str, program: str) -> Element:
    """All in lower case."""
    text = text.lower()
    if "<!doctype" in text:  # Its entities could expand without limit.
        raise Unreadable(ParseProblem.DOCUMENT_TYPE)
    parser = XMLParser(target=_ShallowBuilder())
    try:
        parser.feed(text)
        root: Element = parser.close()
    except (ParseError, UnicodeError):
        raise Unreadable(ParseProblem.CUT_OFF, program=program) from None
    return root
