"""This module parses the options that commands share.

A bad value raises `Unreadable` with a one-line message.
"""

import argparse
import math
import os
import re
from collections.abc import Callable
from typing import NoReturn, TypeAlias, TypeVar

from spider import Unreadable, parse_number
from spider.errors import quoted
from spider.formats.programs import pysol

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """This parser raises `Unreadable` instead of printing its usage and exiting."""

    def error(self, message: str) -> NoReturn:
        raise Unreadable(" ".join(message.split()))


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def option(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Wrap a parsing function as an argparse `type`, so that argparse shows its own error message."""

    def parse_option(text: str) -> T:
        try:
            return parse(text)
        except Unreadable as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse_option


def parse_ranges(text: str, parse: Callable[[str], int] = parse_number, noun: str = "game") -> list[range]:
    """Read numbers such as `7`, `1-100` and `3,8,20-29`."""
    if re.search(r"\d,0\d\d\b", text):
        raise Unreadable(f"commas separate {noun}s, so write {quoted(text)} without thousands separators")
    ranges = []
    for part in text.replace("–", "-").split(","):
        first, dash, last = part.partition("-")
        if dash and not (first.strip() and last.strip()):
            raise Unreadable(f"{quoted(part)} is neither a {noun} number nor a range such as 1-100")
        numbers = range(parse(first), parse(last if dash else first) + 1)
        if not numbers:
            raise Unreadable(f"the range {quoted(part)} runs backwards")
        ranges.append(numbers)
    return ranges


def parse_pysol_ranges(text: str) -> list[tuple[str, range]]:
    """Read ranges of PySolFC numbers, each with its prefix. For example, `ms7-9` is three games."""
    ranges = parse_ranges(text, lambda number: pysol.parse_name(number)[1])
    firsts = (re.split("[-–]", part)[0] for part in text.split(","))
    return [(pysol.parse_name(first)[0], numbers) for first, numbers in zip(firsts, ranges, strict=True)]


def parse_count(text: str) -> int:
    try:
        count = int(text)
    except ValueError:
        count = 0
    if count < 1:
        raise Unreadable(f"expected a whole number above 0, not {quoted(text)}")
    return count


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise Unreadable(f"expected a number of seconds above 0, not {quoted(text)}")
    return seconds


def parse_jobs(text: str) -> int:
    """Read a number of processes or `all`. It is capped at the number of cores, as more would not help."""
    return all_cores() if text == "all" else min(parse_count(text), all_cores())


def all_cores() -> int:
    return os.cpu_count() or 1


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_summary(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--summary", action="store_true", help="print the totals alone")


def add_jobs(parser: argparse.ArgumentParser, default: str = "1") -> None:
    parser.add_argument(
        "--jobs",
        type=option(parse_jobs),
        default=default,
        metavar="N",
        help=f"work on N games at once, or with 'all' on one for each core (default: {default})",
    )
