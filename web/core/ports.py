"""A port is something that a session needs from outside.

The page supplies the real ones, and tests their own.
"""

from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple, Protocol

from spider.verdict import Verdict
from web.i18n.catalogue import Language
from web.storage.key_value_store import Backend
from web.table.scene import Scene
from web.ui.markup import Markup, Screen
from web.ui.state import AnalysisState, EditorState, ExerciseState, HeaderState, Notice, SoundCue
from web.worker.client import Worker


class Display(Protocol):
    """The display draws whatever the session gives it, and makes no decisions about the game."""

    def show_board(self, scene: Scene) -> None: ...
    def show_header(self, header: HeaderState) -> None: ...
    def show_notice(self, notice: Notice) -> None: ...
    def show_badge(self, text: str, verdict: Verdict | None) -> None: ...
    def show_dialog(self, screen: Screen | None) -> None: ...
    def show_editor(self, state: EditorState | None) -> None: ...
    def show_analysis(self, state: AnalysisState | None) -> None: ...
    def show_exercise(self, state: ExerciseState | None) -> None: ...
    def show_address(self, address: str, attempt: str) -> None: ...
    def show_progress(self, element: str, share: float) -> None: ...
    def fill(self, element: str, content: Markup) -> None:
        """Replace the content of the element with that id, if it is in the page."""

    def announce(self, text: str) -> None:
        """Have a screen reader say the text."""

    def play(self, cue: SoundCue) -> None: ...
    def after_frame(self, work: Callable[[], object]) -> None:
        """Run the work after the next frame has been painted, so that it cannot delay that frame."""

    def retranslate(self) -> None:
        """Translate the labels that the display made by itself into the present language."""


class Clock(Protocol):
    """The clock tells the time of day, and measures time that has passed."""

    def now(self) -> int:
        """Return the milliseconds since 1970. The player can set this clock to anything."""

    def elapsed(self) -> int:
        """Return the milliseconds since some fixed moment. This never goes back."""

    def date_of(self, when: int) -> date:
        """Return the date of that time in the player's time zone."""


class BrowserKind(Enum):
    """The kind of browser decides how long its storage lasts."""

    SAFARI = auto()  # or any browser on an iPhone or iPad
    HOME_SCREEN = auto()  # an app that was added from Safari
    OTHER = auto()


class Host(Protocol):
    """The host is the site that serves the page, and the device that runs it."""

    @property
    def address(self) -> str: ...
    @property
    def can_install(self) -> bool: ...
    @property
    def can_vibrate(self) -> bool: ...
    @property
    def wants_motion(self) -> bool: ...

    @property
    def browser_kind(self) -> BrowserKind: ...

    async def persist_storage(self, *, may_prompt: bool) -> bool:
        """Ask the browser never to delete the site's storage, and return whether it agrees.

        Without `may_prompt`, a browser that would put the question to the player only gives its earlier
        answer.
        """

    async def download(self, name: str) -> bytes:
        """Return one of the files in solver/data, or raise OSError."""

    @property
    def has_lazy_pack(self) -> bool: ...

    async def load_lazy_pack(self) -> None:
        """Download the lazy pack and make its modules importable, or raise OSError."""

    def set_tab_value(self, name: str, text: str | None) -> None:
        """Store a text for this tab alone, until it is closed. A text of None removes the value."""

    def get_tab_value(self, name: str) -> str | None: ...

    async def copy(self, text: str, field: str) -> bool:
        """Copy the text to the clipboard, and return whether that worked.

        Its field is left selected either way.
        """

    def save_file(self, name: str, text: str) -> None: ...
    async def save_picture(self, name: str, svg: str) -> None:
        """Save a drawing as a PNG file."""

    def choose_file(self, field: str) -> None:
        """Open the file picker of that input element. The chosen file comes back as an action."""


class Locale(Protocol):
    """The locale knows the languages on offer, and which one the page is in."""

    @property
    def language(self) -> Language: ...

    @property
    def names(self) -> Mapping[str, str]:
        """Return each language's own name, by its tag."""

    @property
    def unknown(self) -> str:
        """Return the language that the link asked for if the game lacks it, or else an empty string."""

    async def switch(self, choice: str) -> None:
        """Switch to the language with that tag, or to the browser's if there is none.

        This may raise OSError.
        """


class Ports(NamedTuple):
    """A session is created with one of each port."""

    view: Display
    storage: Backend
    clock: Clock
    worker: Worker
    host: Host
    locale: Locale
