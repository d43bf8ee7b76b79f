"""This module builds the question that is asked before a game under way is reviewed."""

from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import Screen, primary, question


def question_before_review() -> Screen:
    text = _(
        "The analysis looks at the hidden cards. If you open it before the game has ended, the game counts"
        " as played with help: it sets no best time or fewest moves, and neither extends nor ends your"
        " streak."
    )
    return question(
        "consent", _("Analyse this game now?"), [text], _("Not now"), primary(_("Analyse"), Command.YES)
    )
