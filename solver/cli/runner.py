"""This module runs a command and turns its errors into exit statuses."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Callable, Sequence

from solver.cli.arguments import Parser
from spider import Unreadable

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130  # what a shell reports for Ctrl+C
PIPE_CLOSED = 141  # and for a reader that has left, such as `head`

_IN_ASCII = str.maketrans({"♠": "S", "♥": "H", "♦": "D", "♣": "C", "–": "-", "…": "..."})


def run_command(parser: Parser, argv: Sequence[str] | None, run: Callable[[argparse.Namespace], int]) -> int:
    """Parse the arguments and call `run`, turning each expected failure into an exit status."""
    # Python has None for a stream that was closed before it started.
    sys.stderr = sys.stderr or io.StringIO()
    if not sys.stdout:
        print("error: standard output is closed", file=sys.stderr)
        return FAILED
    allow_any_character()
    try:
        status = run(parser.parse_args(argv))
        sys.stdout.flush()
    except Unreadable as error:
        print(f"error: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        _discard_output()
        return FAILED
    return status


def allow_any_character() -> None:
    """Make the output streams spell in ASCII whatever their encoding lacks, such as `7H` for `7♥`.

    On Windows, output to a pipe or a file has a code page such as 1252, which has no suits.
    """
    codecs.register_error("spell-in-ascii", _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell-in-ascii")


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_IN_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end  # A file's name can hold anything.


def _discard_output() -> None:
    """Send standard output to the null device, so that Python's final flush does not fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
