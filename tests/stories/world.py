"""This module simulates a device: its storage, its tabs, and a clock that moves only when it is told to."""

import asyncio
import html
import re
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache

from spider import DEAL
from tests.helpers import ROOT
from tools.testing.memory_storage import MemoryStorage
from tools.testing.player import stored
from web.core.ports import BrowserKind, Ports
from web.core.session import Session
from web.features.startup.router import Address
from web.formats import typed_json
from web.i18n.catalogue import Language
from web.table.layout import Selection
from web.ui.actions import AskSolver, Command, Grab, ImportFile, OpenPositionFile, Release
from web.ui.markup import action_of, dialog_html
from web.ui.state import Notice
from web.wiring import wire
from web.worker.jobs import Queue
from web.worker.protocol import Answer, Ask, Cancel, ToWorker, Working

NOON = int(datetime(2027, 3, 9, 12, tzinfo=UTC).timestamp() * 1000)
HOUR = 3_600_000
SITE = "https://example.test/spider/"
SILENCE = object()  # what a worker's `intercept` returns, to leave a question unanswered

_BUTTON = re.compile(r"<button ([^>]*data-action[^>]*)>(.*?)</button>", re.DOTALL)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def _action_of(attributes):
    return action_of(attributes["data-action"], attributes.get("data-value", ""))


class SkippingLoop(asyncio.BaseEventLoop):
    """This event loop jumps to its next timer, where a real one would wait for it."""

    def __init__(self):
        super().__init__()
        self._time, self._selector = 0.0, self

    def time(self):
        return self._time

    def select(self, timeout):
        self._time += timeout

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


class View:
    """This display remembers the last thing that it was shown."""

    def __init__(self):
        self.notice, self.dialog, self.badge, self.address, self.attempt = Notice(""), None, "", "", ""
        self.filled, self.announced, self.cues = {}, [], []
        self.editor = self.analysis = self.exercise = None

    def show_board(self, scene):
        self.scene = scene

    def show_header(self, header):
        self.header = header

    def show_notice(self, notice):
        self.notice = notice

    def show_badge(self, text, verdict):
        self.badge = text

    def show_dialog(self, screen):
        self.dialog, self.filled = screen, {}

    def show_analysis(self, state):
        self.analysis = state

    def show_exercise(self, state):
        self.exercise = state

    def show_address(self, address, attempt):
        self.address, self.attempt = address, attempt

    def show_editor(self, state):
        self.editor = state

    def show_progress(self, element, share):
        assert 0 <= share <= 1

    def fill(self, element, content):
        self.filled[element] = content

    def announce(self, text):
        self.announced.append(text)

    def retranslate(self):
        pass

    def after_frame(self, work):
        asyncio.get_event_loop().call_soon(work)

    def play(self, cue):
        self.cues.append(cue)


@lru_cache(maxsize=256)
def _reports(question):
    queue, reports = Queue(), []
    queue.receive(typed_json.dumps(Ask(0, 0, question[1])))
    while queue:
        reports.append(queue.run_slice())
    return reports


class Worker:
    """This worker runs the real jobs at once. `intercept(ask)` may give an answer in their place."""

    def __init__(self):
        self.intercept = lambda ask: None if ask.priority else SILENCE  # Background jobs are slow.
        self.asked, self.cancelled, self.starts = [], [], 0
        self._unanswered = set()

    async def start(self, on_message):
        self.starts += 1
        self._on_message = on_message

    def post(self, text):
        message = typed_json.loads(ToWorker, text)
        if isinstance(message, Cancel):
            self.cancelled.append(message.job)
            self._unanswered.discard(message.job)
            return
        self.asked.append(message)
        if (answer := self.intercept(message)) is SILENCE:
            self._unanswered.add(message.job)
            self._beat(message.job)
            return
        question = (type(message.question), message.question)
        for report in [Answer(0, answer)] if answer else _reports(question):
            asyncio.get_event_loop().call_soon(self.say, report._replace(job=message.job))

    def say(self, report):
        self._on_message(typed_json.dumps(report))

    def _beat(self, job):
        if job in self._unanswered:
            self.say(Working(job, 0.5))
            asyncio.get_event_loop().call_later(2, self._beat, job)

    def stop(self):
        self._unanswered.clear()


class Host:
    address, can_install, can_vibrate, wants_motion = SITE, True, True, False
    browser_kind, persists_storage, prompts = BrowserKind.OTHER, True, 0

    def __init__(self):
        self.delay, self.is_online, self.saved, self.copied = 0, True, None, None
        self.notes, self.has_lazy_pack = {}, False

    async def persist_storage(self, *, may_prompt):
        self.prompts += may_prompt
        return self.persists_storage

    async def download(self, name):
        await asyncio.sleep(self.delay)
        if not self.is_online:
            raise OSError("offline")
        return (ROOT / "solver/data" / name).read_bytes()

    async def load_lazy_pack(self):
        if not self.is_online:
            raise OSError("offline")
        self.has_lazy_pack = True

    def set_tab_value(self, name, text):
        self.notes[name] = text

    def get_tab_value(self, name):
        return self.notes.get(name)

    async def copy(self, text, field):
        self.copied = text
        return True

    def save_file(self, name, text):
        self.saved = text

    async def save_picture(self, name, svg):
        self.saved = svg

    def choose_file(self, field):
        pass


class Locale:
    """This locale is a browser that prefers English."""

    def __init__(self, world):
        self._languages, self.unknown, self.is_online = world.languages, world.unknown_language, True
        self.names = {tag: tag.upper() for tag in self._languages}
        self.language = self._languages[world.first_language]

    async def switch(self, choice):
        if not self.is_online:
            raise OSError("offline")
        self.language = self._languages.get(choice, Language())


class Tab:
    """A tab is one session, with the verbs and properties that stories use."""

    def __init__(self, world, address, storage):
        self.world, self.view, self.worker, self.host = world, View(), Worker(), Host()
        self.session = Session(Ports(self.view, storage, world, self.worker, self.host, Locale(world)))
        self._storage, self._router, self._address = storage, wire(self.session), address

    def open_address(self):
        self._router.open_address(self._address)
        self.world.wait()
        return self

    def close(self):
        """Kill the tab, with no chance to write."""
        self._storage.is_closed = True
        self.worker.stop()
        self.session.listeners = ()
        self.session.stopwatch.time(None)

    def reload(self):
        self.session.set_hidden(True)
        self.close()
        again = self.world.tab(self.view.address, reloaded=True, attempt=self.view.attempt)
        again.host.notes, again.worker.intercept = dict(self.host.notes), self.worker.intercept
        return again.open_address()

    @property
    def game(self):
        return self.session.game

    @property
    def message(self):
        return self.view.notice.text

    @property
    def dialog(self):
        return text_of(self._dialog_markup()) if self.view.dialog else ""

    @property
    def commentary(self):
        """Return what the analysis board says about the position."""
        return self.pane("text")

    @property
    def shown(self):
        return self.session.shown

    def pane(self, part):
        """Return the text of a part of the analysis pane."""
        return text_of(self.view.analysis.parts[f"analysis-{part}"])

    def exercise(self, part="text"):
        """Return the text of a part of the pane beside an exercise."""
        return text_of(self.view.exercise.parts[f"exercise-{part}"])

    def figure(self, name):
        return self.view.header.texts[name]

    def _dialog_markup(self):
        return dialog_html(self.view.dialog) + "".join(self.view.filled.values())

    def _find_buttons(self):
        """Yield the name and attributes of each button in the open dialog, or else beside the board."""
        pane = self.view.analysis or self.view.exercise
        beside = [*self.view.notice.buttons, *([*pane.parts.values(), pane.frame] if pane else [])]
        markup = self._dialog_markup() if self.view.dialog else "".join(beside)
        for attributes, content in _BUTTON.findall(markup):
            named = {
                name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', attributes)
            }
            spoken = re.search('<span class="unseen">(.*)', content)
            if " disabled" not in attributes:
                yield named.get("aria-label") or text_of(spoken[1] if spoken else content), named

    def buttons(self):
        return [name for name, _ in self._find_buttons()]

    def attributes(self, name):
        """Return this attribute of each button that has it."""
        return [named[name] for _, named in self._find_buttons() if name in named]

    def actions(self, attribute="data-action"):
        """Return the action of each button that has this attribute."""
        return [_action_of(named) for _, named in self._find_buttons() if attribute in named]

    def show_line(self, length):
        """On the analysis board, go to the end of the line that has this many moves."""
        return self.do(self.actions("data-line")[self.attributes("data-line").index(str(length))])

    def open_file(self, text):
        async def read():
            return text.encode()

        return self.do(OpenPositionFile(read))

    def do(self, *steps):
        """Perform each step, which is an action or the start of a button's name."""
        for step in steps:
            if type(step) is str:
                found = [named for name, named in self._find_buttons() if name.startswith(step)]
                assert found, f"no {step!r} among {self.buttons()}"
                step = _action_of(found[0])
            self.session.dispatch(step)
            self.world.wait()
        return self

    def ask_solver(self, question):
        """Ask the solver, and agree that this counts as help if the panel says that it will."""
        self.do(AskSolver(question))
        return self.do(self.buttons()[-1]) if "If you use it" in self.dialog else self

    def shared(self, page):
        """Return what the Copy button copies on that page of Share."""
        return self.do(Command.SHARE, page, "Copy", Command.CLOSE).host.copied

    def play(self, moves):
        for move in moves:
            drag = (Command.TOUCH, Grab(Selection(move.source, move.size)), Release(move.target))
            self.do(*[Command.DEAL] if move == DEAL else drag)
        return self

    def exported(self):
        return self.do(Command.DATA, "Export", Command.CLOSE).host.saved

    def import_(self, text):
        async def read():
            return text.encode()

        return self.do(Command.DATA, ImportFile(len(text), read))


class _TabStorage:
    """This is one tab's access to the device's storage, which ends when the tab is closed."""

    def __init__(self, shared):
        self.names, self.get, self._shared, self.is_closed = shared.names, shared.get, shared, False

    def put(self, key, text):
        if self.is_closed:
            raise OSError("closed")
        self._shared.put(key, text)


class World:
    """A world is one device, with its storage, its clock and its tabs."""

    def __init__(self, loop, *games, **settings):
        self.loop, self.storage = loop, MemoryStorage(stored(*games, **settings))
        self.languages, self.first_language, self.unknown_language = {"en": Language()}, "en", ""
        self.set_clock(NOON)

    def set_clock(self, now):
        self._offset = now - self.elapsed()

    def now(self):
        return self._offset + self.elapsed()

    def elapsed(self):
        return round(self.loop.time() * 1000)

    def date_of(self, when):
        return datetime.fromtimestamp(when / 1000, UTC).date()

    def wait(self, seconds=0.002):
        self.loop.run_until_complete(asyncio.sleep(seconds))

    def tab(self, address="", **how):
        query, _, fragment = address.removeprefix(SITE).partition("#")
        return Tab(self, Address(query, fragment, **how), _TabStorage(self.storage))

    def visit(self, address="", **how):
        return self.tab(address, **how).open_address()

    def fill_storage(self):
        """Leave no room in storage, and no cached statistics that could be removed to make some."""
        storage = self.storage
        storage.items = {key: text for key, text in storage.items.items() if "tally" not in key}
        storage.quota = storage.used

    def records(self, suits):
        """Return the outcomes of the stored records, the oldest first."""
        entries = self.tab().session.data.records[suits].records()
        return [entry.outcome.value for entry in sorted(entries, key=lambda entry: entry.when)]


@contextmanager
def loop_of_its_own(errors):
    """Provide a skipping loop, even where Playwright has left its own loop marked as running."""
    other, loop = asyncio._get_running_loop(), SkippingLoop()
    asyncio._set_running_loop(None)
    asyncio.set_event_loop(loop)
    loop.set_exception_handler(
        lambda _, context: errors.append(context.get("exception") or context["message"])
    )
    try:
        yield loop
    finally:
        while tasks := asyncio.all_tasks(loop):
            for task in tasks:
                task.cancel()
            loop.run_until_complete(asyncio.sleep(0.002))
        loop.close()
        asyncio.set_event_loop(None)
        asyncio._set_running_loop(other)
