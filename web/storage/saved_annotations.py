"""This module reads and writes the `annotations` field of a save."""

from functools import lru_cache

from spider import format_moves, parse_moves
from spider.game.annotations import Annotation, AnnotationKind, Annotations
from web.storage.documents import Document, Fields


@lru_cache(maxsize=1)  # A game is saved after every move, and its annotations seldom change.
def write_annotations(annotations: Annotations) -> Fields | None:
    if annotations == Annotations():
        return None
    entries = [entry._asdict() | {"moves": format_moves(entry.moves)} for entry in annotations.entries]
    return {"entries": entries, "removed": " ".join(sorted(annotations.removed))}


def read_annotations(document: Document | None) -> Annotations:
    """Read the annotations, or raise `Unreadable`. Their moves are checked only when they are shown."""
    if not document:
        return Annotations()
    entries = map(_read_entry, map(Document, document.items("entries")))
    return Annotations(tuple(sorted(entries)), frozenset(document.text("removed").split()))


def _read_entry(entry: Document) -> Annotation:
    kind, moves = AnnotationKind(entry.choice("kind", list(AnnotationKind))), parse_moves(entry.text("moves"))
    return Annotation(entry.integer("order"), entry.text("key"), kind, moves, entry.text("text"))
