"""This module saves a picture of the board, which boot.js paints on the next visit while Python loads."""

import json
from contextlib import suppress

import js

from spider.position import RUN_LENGTH
from web.browser.board.board import Board
from web.browser.storage import LocalStorage
from web.storage.key_value_store import PREFIX
from web.storage.player_data import PREVIEW
from web.table.card_style import card_styles
from web.table.piles import FINISHED
from web.table.scene import Scene


def save_preview(board: Board, scene: Scene, figures: dict[str, str]) -> None:
    dimensions = board.layout.dimensions
    columns = []
    for column, shown, fan, box in zip(
        scene.position.columns, scene.faces(), board.layout.fans, dimensions.columns, strict=True
    ):
        offsets = (round((point.y - box.y) / dimensions.card_width, 3) for point in fan.points)
        styled = zip(shown, offsets, card_styles(column, fan, dimensions), strict=True)
        columns.append([(face, offset, sorted(style.classes), *style[1:]) for face, offset, style in styled])
    aces = board.piles.piles[FINISHED][RUN_LENGTH - 1 :: RUN_LENGTH]
    top_row = {"rows": scene.position.rows_left, "finished": [str(board.piles.cards[ace]) for ace in aces]}
    picture = {
        "look": scene.settings.css_classes,
        "language": js.languages.tag,
        "link": js.location.search,
        "figures": figures,
        "columns": columns,
        **top_row,
    }
    with suppress(OSError):  # Nothing is lost without it.
        LocalStorage().put(PREFIX + PREVIEW, json.dumps(picture))
