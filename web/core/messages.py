"""This module decides what the message line shows."""

from collections.abc import Callable

from spider import Move
from web.core.ports import Display
from web.i18n.catalogue import _, retranslated
from web.tasks import TaskSlot
from web.ui.actions import Dismiss
from web.ui.markup import button
from web.ui.state import Importance, Notice, Tone

REMARK_SECONDS = 6  # after which a notice that it covered shows again


class Messages:
    """The message line shows a remark, which lasts until the next move, or else a notice.

    A notice is posted under a topic, and stays until that topic is retracted. Of several notices, the latest
    of the most important ones shows.
    """

    def __init__(self, view: Display, show_arrow: Callable[[Move | None], None]) -> None:
        self._view, self._show_arrow = view, show_arrow
        self._notices: dict[str, Notice] = {}
        self._remark: Notice | None = None
        self._shown: Notice | None = None
        self._expiry = TaskSlot()

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        """Show a remark, or clear the present one if the text is empty."""
        self._set_remark(Notice(text, tone=tone) if text else None)

    def post(self, topic: str, notice: Notice) -> None:
        """Post a notice, in place of any other under the same topic."""
        self._notices.pop(topic, None)
        self._notices[topic] = notice
        self._set_remark(self._remark if notice.importance is Importance.LOW else None)

    def warn(self, topic: str, text: str) -> None:
        """Post a warning that stays until the player dismisses it."""
        self.post(topic, Notice(text, [button(_("OK"), Dismiss(topic))], Tone.REFUSAL))

    def retract(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self._show()

    def leave_position(self) -> None:
        """Drop the remark and the notices' arrows, which were about the position before."""
        self._notices = {topic: notice._replace(arrow=None) for topic, notice in self._notices.items()}
        self._shown = self._shown and self._shown._replace(arrow=None)
        self.say("")

    def retranslate(self) -> None:
        """Translate the remark and the notices into the present language."""
        self._notices = {topic: _in_present_language(notice) for topic, notice in self._notices.items()}
        self._set_remark(self._remark and _in_present_language(self._remark))

    def _set_remark(self, remark: Notice | None) -> None:
        self._remark = remark
        if remark and self._notices:
            self._expiry.call_later(REMARK_SECONDS, lambda: self.say(""))
        else:
            self._expiry.cancel()
        self._show()

    def _show(self) -> None:
        notice = max(reversed(self._notices.values()), key=lambda each: each.importance, default=Notice(""))
        if self._remark:
            # A notice's buttons stay within reach, unless they belong to an arrow.
            beneath = Notice("") if notice.importance is Importance.LOW or notice.arrow else notice
            notice = beneath._replace(text=self._remark.text, tone=self._remark.tone)
        if notice != self._shown:
            old, self._shown = self._shown, notice
            if notice.arrow != (old and old.arrow):
                self._show_arrow(notice.arrow)
            self._view.show_notice(notice)


def _in_present_language(notice: Notice) -> Notice:
    return notice._replace(text=retranslated(notice.text), buttons=list(map(retranslated, notice.buttons)))
