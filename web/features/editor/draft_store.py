"""This module stores the editor's draft, so that it outlives the tab."""

from spider import Sketch
from web.features.editor.draft import Draft
from web.formats.packed_position import pack, unpack
from web.storage.documents import Format
from web.storage.player_data import PlayerData

KEY = "draft"
DRAFT = Format()


def _parse(text: str) -> Draft:
    return Draft(unpack(DRAFT.loads(text).text("position"))).checked()


def load(data: PlayerData) -> Draft | None:
    return data.read(KEY, _parse)


def save(data: PlayerData, sketch: Sketch) -> None:
    data.overwrite(KEY, DRAFT.dumps({"position": pack(sketch)}), _parse)
