"""This module opens How to play."""

from web.core.feature import Feature
from web.core.session import Session
from web.features.help import views
from web.ui.actions import Command, ShowChapter


class HowToPlay(Feature):
    """How to play has a page for each chapter in words.py."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        show = session.dialogs.show
        session.on_command(Command.HELP, lambda: show(views.chapter(ShowChapter("rules"))))
        session.on_command(Command.KEYS, lambda: show(views.chapter(ShowChapter("keys"))))
        session.on_action(ShowChapter, lambda page: show(views.chapter(page)))
