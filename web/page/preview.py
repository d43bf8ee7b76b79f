"""A picture of the board, which boot.js paints on the next visit while Python is still loading."""

import json
from contextlib import suppress

from spider.position import RUN_LENGTH
from web.model.piles import FINISHED
from web.model.store import PREFIX
from web.page.board import Board
from web.page.storage import LocalStorage


def keep_preview(board: Board, look: str, link: str, figures: dict[str, str]) -> None:
    frame = board.layout.frame
    columns = []
    for column, fan, box in zip(board.position.columns, board.layout.fans, frame.columns, strict=True):
        faces = [""] * len(column.down) + [str(card) for card in column.up]
        offsets = (round((point.y - box.y) / frame.card_width, 3) for point in fan.points)
        columns.append(list(zip(faces, offsets, strict=True)))
    aces = board.piles.piles[FINISHED][RUN_LENGTH - 1 :: RUN_LENGTH]
    shelf = {"rows": board.position.rows_left, "finished": [str(board.piles.cards[ace]) for ace in aces]}
    picture = {"look": look, "link": link, "figures": figures, "columns": columns, **shelf}
    with suppress(OSError):  # Nothing is lost without it.
        LocalStorage().put(PREFIX + "preview", json.dumps(picture))
