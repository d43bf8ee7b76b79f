"""This module recognises which program wrote a JSON or XML file, and calls its reader."""

from spider.errors import ParseProblem, Unreadable
from spider.formats.game_file import GameFile
from spider.formats.problems import FormatProblem
from spider.formats.programs import kpatience, solvitaire, windows
from spider.formats.programs.xml_text import parse_xml


def parse(text: str) -> GameFile:
    """Read a JSON or XML save, or raise `Unreadable`."""
    text = text.strip(" \t\r\n\ufeff\0\x1a")
    if text.startswith("{"):
        return solvitaire.parse(text)
    # A file that is cut off does not parse, and should still be named.
    start = text[:500].lower()
    if "<kpat-game" in start:
        return kpatience.from_xml(parse_xml(text, kpatience.NAME))
    if "<!doctype kpat>" in start or "<dealer " in start:
        raise Unreadable(FormatProblem.OLD_KPATIENCE)
    if "<root>" in start:
        return windows.parse(text)
    if "<svg" in start:
        raise Unreadable(ParseProblem.PICTURE)
    parse_xml(text, "XML")
    raise Unreadable(FormatProblem.OTHER_FILE, language="XML")
