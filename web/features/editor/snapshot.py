"""This module holds what the editor shows at one moment, and makes that from typed text or from a file."""

from typing import NamedTuple

from spider import Sketch, Unreadable
from spider.formats.game_file import GameFile
from spider.formats.reading import decode, parse_game, read_game
from web.features.editor.draft import Draft

EMPTY_BOX = "\n"  # The box must stay empty for the player to type in, where "" would mirror the draft.
_MAX_REFUSED_TEXT = 200_000  # characters. A box with much more is slow to draw.


class Snapshot(NamedTuple):
    """A snapshot is one step of the editor's undo."""

    draft: Draft
    typed: str = ""  # as the player left it; otherwise the text mirrors the draft
    error: Unreadable | None = None  # why the text cannot be read. The draft is then the one from before it.
    game: GameFile | None = None  # what was read, which ends in the draft

    @property
    def text(self) -> str:
        """Return the text for the box, which invites a paste by staying empty until a card is face up."""
        has_cards = any(column.up for column in self.draft.position.columns)
        return self.typed or (str(self.draft.sketch) if has_cards else "")

    @property
    def has_moves(self) -> bool:
        """Return whether a game was read, with moves or a comment, as against a position alone."""
        return bool(self.game and (self.game.tree.root.children or self.game.tree.root.comment))

    @property
    def is_game_file(self) -> bool:
        """Return whether the moves are there to be analysed, as against those of a game saved half way."""
        return self.has_moves and not (self.game and self.game.start.origin)

    def playable(self) -> Sketch:
        """Return the position to play, or raise `Unreadable` to say why there is none."""
        if self.error:
            raise self.error
        return self.draft.finished()

    def with_text(self, text: str) -> "Snapshot":
        if not text.strip():
            return Snapshot(self.draft, EMPTY_BOX)
        try:
            game = parse_game(text)
        except Unreadable as error:
            return self.refusing(text, error)
        return Snapshot(Draft(game.end), text, game=game)

    def with_file(self, data: bytes) -> "Snapshot":
        try:
            game = read_game(data)
            read = Snapshot(Draft(game.end), game=game)
            return read._replace(typed=str(game)) if read.has_moves or game.start.origin else read
        except Unreadable as error:
            text = decode(data)
            return self.refusing("" if "\0" in text else text, error)

    def refusing(self, text: str, error: Unreadable) -> "Snapshot":
        """Return the snapshot for refused text. Long text is left out whole, as a part might read well."""
        return Snapshot(self.draft, text if 0 < len(text) <= _MAX_REFUSED_TEXT else EMPTY_BOX, error)
