"""This module recognises which program wrote a JSON or XML file, and calls its reader."""

from spider.errors import ParseProblem, Unreadable
from spider.formats.programs import kpatience, solvitaire, windows
from spider.formats.programs.xml_text import parse_xml
from spider.sketch import Sketch


def parse(text: str) -> Sketch:
    """Read the position in a JSON or XML save, or raise `Unreadable`."""
    text = text.strip(" \t\r\n\ufeff\0\x1a")
    if text.startswith("{"):
        return solvitaire.parse(text)
    # A file that is cut off does not parse, and should still be named.
    start = text[:500].lower()
    if "<kpat-game" in start:
        return kpatience.from_xml(parse_xml(text, kpatience.NAME))
    if "<root>" in start:
        return windows.from_xml(parse_xml(text, windows.NAME))
    parse_xml(text, "XML")
    raise Unreadable(ParseProblem.OTHER_FILE, language="XML")
