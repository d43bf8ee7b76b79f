"""These values describe what the page shows around the board.

Features make them, and the display draws them.
"""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from spider import Move


class HeaderState(NamedTuple):
    """This is the state of the toolbar and the figures above the board."""

    state: str
    mode: str
    texts: dict[str, str]  # by element
    disabled: frozenset[str] = frozenset()
    helped: bool = False


class EditorState(NamedTuple):
    """This is the state of the editor, which shows in place of the board."""

    frame: str  # markup, with an empty element for each part
    parts: dict[str, str]  # markup, by element
    text: str


class Slider(NamedTuple):
    """This is the state of the analysis board's graph, which also works as a slider."""

    value: int
    most: int
    text: str


class AnalysisState(NamedTuple):
    """This is the state of the analysis pane, which shows beside the board."""

    frame: str  # markup, with an empty element for each part
    parts: dict[str, str]  # markup, by element
    slider: Slider
    section: str = ""  # the one that shows where there is room for only one
    current_move: str = ""  # the element of the list's row that is marked


class ExerciseState(NamedTuple):
    """This is the state of the pane that shows beside an exercise."""

    frame: str  # markup, with an empty element for each part
    parts: dict[str, str]  # markup, by element
    result: str  # the value of `#puzzle[data-result]`
    number: int  # changes with each new exercise, which gives the focus to the table
    focus: str = ""  # When this changes to an element's name, that element takes the focus.


class Importance(IntEnum):
    """When several notices are posted, the most important one shows."""

    LOW = 0  # can wait: the tutorial, an update
    NORMAL = 1
    HIGH = 2


class Tone(Enum):
    """The tone sets the colour of the message line."""

    PLAIN = ""
    ADVICE = "advice"
    REFUSAL = "refusal"


class Notice(NamedTuple):
    """A notice is a text for the message line, with the buttons that go beside it."""

    text: str
    buttons: Sequence[str] = ()  # markup
    tone: Tone = Tone.PLAIN
    importance: Importance = Importance.NORMAL
    busy: bool = False
    arrow: Move | None = None  # drawn on the board only while this notice is the one that shows


class SoundCue(Enum):
    """A cue names a sound, and the vibration that goes with it."""

    PICK = auto()
    MOVE = auto()
    DEAL = auto()
    REFUSAL = auto()
    RUN = auto()
    WIN = auto()
