"""This module edits a game's annotations, and applies them to a tree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from spider import IllegalMove, Move, format_moves
from spider.game.annotations import Annotation, AnnotationKind, Annotations
from spider.game.game import Game
from spider.game.tree import Node, Tree

Line = tuple[Move, ...]


def annotated_copy(game: Game, own_line: Line) -> Game:
    """Return a copy of the game with its annotations in its tree. By default `own_line` is the main line."""
    copy, annotations = game.copy(own_line), game.annotations
    main_end = copy.node
    hidden = {entry.moves for entry in annotations.of_kind(AnnotationKind.HIDDEN_LINE)}
    for end in game.tree.ends():
        if (moves := tuple(end.moves())) not in hidden:
            copy.tree.add_line(moves)
    comments: defaultdict[Node, list[str]] = defaultdict(list)
    for entry in annotations.entries:
        if entry.kind is AnnotationKind.HIDDEN_LINE:
            continue
        node = add_as_far_as_legal(copy, entry.moves)
        if entry.kind is AnnotationKind.COMMENT and node.depth == len(entry.moves):
            comments[node].append(entry.text)
        elif entry.kind is AnnotationKind.MAIN_LINE and entry.text == format_moves(own_line):
            main_end = node
    for node, texts in comments.items():  # Two copies of the game may each have given a move its own.
        node.comment = "\n".join(dict.fromkeys(texts))
    copy.tree.set_main_line(main_end)
    return copy


def add_as_far_as_legal(game: Game, moves: Sequence[Move]) -> Node:
    """Add a line, up to any move that a correction has made illegal or that shows an unknown card."""
    node = game.tree.root
    with suppress(IllegalMove):
        for move in moves:
            if game.start.shows_unknown(node.position, move):
                break
            node = game.tree.child(node, move)
    return node


def annotations_of(tree: Tree) -> Annotations:
    """Return the variations and comments of a tree that was read from a file."""
    found: list[tuple[AnnotationKind, Node, str]] = []
    for node in _in_reading_order(tree):
        if not node.variations and node is not tree.main_end:
            found.append((AnnotationKind.VARIATION, node, ""))
        if node.comment:
            found.append((AnnotationKind.COMMENT, node, node.comment))
    # These keys cannot clash with the random ones of later annotations, which are longer.
    entries = (
        Annotation(order, f"f{order}", kind, tuple(node.moves()), text)
        for order, (kind, node, text) in enumerate(found)
    )
    return Annotations(tuple(entries))


def _in_reading_order(tree: Tree) -> Iterator[Node]:
    stack = [tree.root]
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.variations)


def with_variation(annotations: Annotations, moves: Line) -> Annotations:
    """Add a line. It takes the place, and the order, of any variation that it continues."""
    variations = annotations.of_kind(AnnotationKind.VARIATION)
    if any(_starts_with(entry.moves, moves) for entry in variations):
        return annotations
    continued = [entry for entry in variations if _starts_with(moves, entry.moves)]
    order = continued[0].order if continued else None
    return annotations.without(continued.__contains__).added(AnnotationKind.VARIATION, moves, order=order)


def with_comment(annotations: Annotations, moves: Line, text: str) -> Annotations:
    """Replace the comment on the last of these moves. An empty text removes it."""
    rest = annotations.without(lambda entry: entry.kind is AnnotationKind.COMMENT and entry.moves == moves)
    return rest.added(AnnotationKind.COMMENT, moves, text) if text else rest


def with_main_line(annotations: Annotations, moves: Line, own_line: Line) -> Annotations:
    """Make these moves the main line. The one that they replace becomes a variation."""
    rest = annotations.without(lambda entry: entry.kind is AnnotationKind.MAIN_LINE)
    for replaced in annotations.of_kind(AnnotationKind.MAIN_LINE):
        rest = with_variation(rest, replaced.moves)
    if moves == own_line:
        return rest
    return with_variation(rest, moves).added(AnnotationKind.MAIN_LINE, moves, format_moves(own_line))


def without_variation(game: Game, moves: Line) -> Annotations:
    """Return the game's annotations without the last of these moves and all that follows it."""
    annotations = game.annotations.without(
        lambda entry: entry.kind is not AnnotationKind.HIDDEN_LINE and _starts_with(entry.moves, moves)
    )
    for end in game.tree.ends():
        if _starts_with(played := tuple(end.moves()), moves):
            annotations = annotations.added(AnnotationKind.HIDDEN_LINE, played)
    return annotations


def reverted(annotations: Annotations, before: Annotations, after: Annotations) -> Annotations:
    """Undo the change from `before` to `after`, and keep whatever has changed since."""
    annotations = annotations.without((set(after.entries) - set(before.entries)).__contains__)
    for entry in set(before.entries) - set(after.entries):
        annotations = annotations.added(entry.kind, entry.moves, entry.text, entry.order)
    return annotations


def _starts_with(line: Line, start: Line) -> bool:
    return line[: len(start)] == start
