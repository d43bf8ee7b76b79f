"""This module reads and writes the moves of a game file, with their variations and comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spider.errors import Unreadable, on_line, quoted
from spider.formats.limits import MAX_MOVES, MAX_NESTING, MAX_VARIATIONS
from spider.formats.problems import FormatProblem
from spider.formats.written_moves import MOVE, SKIPPED, CountInference, WrittenMove
from spider.game.start import Start
from spider.game.tree import Node, Tree
from spider.moves import Move

LINE_WIDTH = 80

_TOKEN = re.compile(
    rf"""
    (?: {SKIPPED} )*+
    ( \{{ (?:[^\\}}]++|\\.)*+ \}} | [(){{}}] | {MOVE} | [^\s,;"\ufeff\u200b\x1a\#(){{}}]++ | \Z )
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
# A file cannot carry control characters or lone surrogates safely, and a terminal would obey some of them.
_NEEDS_ESCAPE = re.compile(r"([\\{}])|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_ESCAPE = re.compile(r"\\(?:([\\{}])|u([0-9a-fA-F]{4}))")


class _Token(NamedTuple):
    """A token is a move, a round bracket, or a comment with its braces."""

    line: int
    value: WrittenMove | str


def parse_move_text(start: Start, text: str, first_line: int, first_column: int = 1) -> Tree:
    """Return the tree that the text describes, standing at the end of its main line.

    The brackets and limits are checked before any move is played, so that a bad file is refused quickly.
    """
    tree = Tree(start.position)
    node, forks = tree.root, list[Node]()  # Each fork is the move that an open variation replaces.
    comments: dict[Node, list[_Token]] = {}
    early: list[_Token] | None = None  # the comments before a variation's first move, which belong to it
    tokens = _checked_tokens(text, first_line, first_column)
    counts = CountInference(token.value for token in tokens if isinstance(token.value, WrittenMove))
    for token in tokens:
        if isinstance(token.value, WrittenMove):
            with on_line(token.line):
                node = _add_move(
                    start, tree, node, counts.complete(token.value, node.position, node.depth + 1)
                )
            if early:
                comments.setdefault(node, []).extend(early)
            early = None
        elif token.value == "(":
            if not node.parent or early is not None:
                raise Unreadable(FormatProblem.VARIATION_MISPLACED, line=token.line)
            forks.append(node)
            node, early = node.parent, []
        elif token.value == ")":
            if early is not None:
                raise Unreadable(FormatProblem.VARIATION_EMPTY, line=token.line)
            node = forks.pop()
        else:
            (comments.setdefault(node, []) if early is None else early).append(token)
    for commented, tokens in comments.items():
        with on_line(tokens[0].line):
            tree.set_comment(commented, "\n".join(_unescaped(str(each.value)[1:-1]) for each in tokens))
    tree.set_main_line(node)
    tree.go_to(node)
    return tree


def format_move_text(tree: Tree, label: str) -> str:
    """Write the label and then the tree's moves. Raise `Unreadable` if they are nested too deeply."""
    # A variation needs a move to replace, so a tree with no main line gives that place to its first one.
    end = tree.main_end if tree.main_end.parent else tree.root.variation_end()
    words = [*_comment(tree.root), *_line(end.path()[1:], 0)]
    if end.variations:  # Moves beyond the main line are written as a variation that repeats its last move.
        onward = end.variations[0].variation_end().path()[end.depth + 1 :]
        words += _bracketed([str(end.move), *_line(onward, 1)])
    lines = [label]
    for word in words:
        if len(lines[-1].rpartition("\n")[2]) + len(word.partition("\n")[0]) < LINE_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    text = "\n".join(lines)
    _checked_tokens(text.removeprefix(label), 1)  # Never write what could not be read again.
    return text


def _checked_tokens(text: str, line: int, first_column: int = 1) -> list[_Token]:
    """Split the text into tokens, and raise `Unreadable` if its brackets or its size are wrong."""
    tokens: list[_Token] = []
    open_lines: list[int] = []
    counted_to = moves = variations = 0
    for found in _TOKEN.finditer(text):
        if not (word := found[1]):
            break
        line, counted_to = line + text.count("\n", counted_to, found.start(1)), found.start(1)
        if word == "{":
            raise Unreadable(FormatProblem.UNCLOSED, line=line, text=quoted(word))
        if word == "}" or (word == ")" and not open_lines):
            raise Unreadable(FormatProblem.UNOPENED, line=line, text=quoted(word))
        if word == "(":
            open_lines.append(line)
            variations += 1
        elif word == ")":
            open_lines.pop()
        elif word[0] != "{":
            moves += 1
        if len(open_lines) > MAX_NESTING:
            raise Unreadable(FormatProblem.NESTED_TOO_DEEP, line=line, most=MAX_NESTING)
        if variations > MAX_VARIATIONS:
            raise Unreadable(FormatProblem.TOO_MANY_VARIATIONS, most=MAX_VARIATIONS)
        if moves > MAX_MOVES or len(tokens) > 3 * MAX_MOVES:  # The second bounds a flood of comments.
            raise Unreadable(FormatProblem.TOO_MANY_MOVES, most=MAX_MOVES)
        with on_line(line):
            tokens.append(
                _Token(line, word if word[0] in "(){" else WrittenMove.of(found, word, first_column))
            )
    if open_lines:
        raise Unreadable(FormatProblem.UNCLOSED, line=open_lines[-1], text=quoted("("))
    return tokens


def _add_move(start: Start, tree: Tree, parent: Node, move: Move) -> Node:
    node = tree.child(parent, move)
    if node.shows_new_card and start.shows_unknown(parent.position, move):
        raise Unreadable(FormatProblem.MOVE_SHOWS_UNKNOWN, count=node.depth, move=move)
    return node


def _line(nodes: list[Node], nesting: int) -> Iterator[str]:
    """Yield the words of a line. A move that is first among its parent's is followed by the others."""
    if nesting > MAX_NESTING:
        raise Unreadable(FormatProblem.NESTED_TOO_DEEP, most=MAX_NESTING)
    for node in nodes:
        yield str(node.move)
        yield from _comment(node)
        if node.parent and node.parent.variations[0] is node:
            for other in node.parent.variations[1:]:
                yield from _bracketed(list(_line(other.variation_end().path()[other.depth :], nesting + 1)))


def _bracketed(words: list[str]) -> list[str]:
    words[0] = f"({words[0]}"
    words[-1] += ")"
    return words


def _comment(node: Node) -> list[str]:
    text = _NEEDS_ESCAPE.sub(lambda found: "\\" + (found[1] or f"u{ord(found[0]):04x}"), node.comment)
    return [f"{{{text}}}"] if text else []


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: found[1] or chr(int(found[2], 16)), text.strip())
