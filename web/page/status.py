"""The message line, and the offers beside it. Neither ever covers the board."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import js

from web.page.dom import Timer, by_id, callback, document, set_attribute
from web.screens.markup import Markup, button, join
from web.words import table as words

REMARK_SECONDS = 6  # after which a notice that it covered shows again


class Rank(IntEnum):
    ASIDE = 0  # can wait: the tutorial, an update
    NEWS = 1
    ASKED_FOR = 2


class Notice(NamedTuple):
    text: str
    offers: Sequence[Markup] = ()
    tone: str = ""
    rank: Rank = Rank.NEWS
    busy: bool = False


class Status:
    """A remark lasts until the next move. A notice stands until it is retracted.

    Of several notices, the latest of the highest rank shows.
    """

    def __init__(self) -> None:
        self._message, self._offers, self._progress = by_id("message"), by_id("offers"), by_id("progress")
        self._notices: dict[str, Notice] = {}
        self._remark: Notice | None = None
        self._expiry = Timer()
        self._shown: Notice | None = None
        self._render_later = callback(self._render)
        self._changed()

    def say(self, text: str, tone: str = "") -> None:
        self._set_remark(Notice(text, tone=tone) if text else None)

    def _set_remark(self, remark: Notice | None) -> None:
        self._remark = remark
        if remark and self._notices:
            self._expiry.after(REMARK_SECONDS, lambda: self.say(""))
        else:
            self._expiry.cancel()
        self._changed()

    def announce(self, text: str) -> None:
        """For screen readers alone."""
        by_id("announcer").textContent = text

    def post(self, topic: str, notice: Notice) -> None:
        self._notices.pop(topic, None)
        self._notices[topic] = notice
        self._set_remark(self._remark if notice.rank is Rank.ASIDE else None)

    def warn(self, topic: str, text: str) -> None:
        self.post(topic, Notice(text, [button(words.OK, "dismiss", topic)], "refusal"))

    def retract(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self._changed()

    def progress(self, share: float) -> None:
        self._progress.value = share

    def _changed(self) -> None:
        # Drawn once the event is handled, so that an offer retracted and posted again keeps its focus.
        js.queueMicrotask(self._render_later)

    def _render(self) -> None:
        notice = max(reversed(self._notices.values()), key=lambda each: each.rank, default=Notice(""))
        if self._remark:
            offers = () if notice.rank is Rank.ASIDE else notice.offers
            notice = notice._replace(text=self._remark.text, tone=self._remark.tone, offers=offers)
        shown, self._shown = self._shown, notice
        if notice == shown:
            return
        self._message.textContent = notice.text
        set_attribute(self._message, "data-tone", notice.tone)
        if not shown or shown.busy != notice.busy:
            self._progress.hidden, self._progress.value = not notice.busy, 0
        if not shown or shown.offers != notice.offers:
            self._replace_offers(notice.offers)

    def _replace_offers(self, offers: Sequence[Markup]) -> None:
        focused = self._offers.querySelector(":focus")
        self._offers.innerHTML = join(offers)
        if focused:
            same = f'#offers [data-action="{focused.dataset.action}"]'
            wanted = (same, "#offers button", '.column[tabindex="0"]')
            next(filter(None, map(document.querySelector, wanted))).focus()
