"""This module takes the player through some marked moves, as Try again does."""

from collections.abc import Sequence
from dataclasses import replace

from web.core.session import Session
from web.features.analysis import words
from web.features.analysis.retry import Mistake, MistakeTrial
from web.features.practice.drill import Drill, Ending, Row
from web.features.practice.trial import Trial
from web.features.practice.views import AFTERWARDS
from web.i18n.catalogue import _, ngettext
from web.ui.actions import AnalyseGame, Command, Reopening
from web.ui.markup import button, primary


class MistakeDrill(Drill):
    """Each exercise is a marked move, from one game or from several."""

    def __init__(self, session: Session, mistakes: Sequence[Mistake]) -> None:
        super().__init__()
        self._session, self._mistakes, self.length = session, mistakes, len(mistakes)

    def pose(self) -> Trial:
        return MistakeTrial(self._session, self._mistakes[self.index])

    def rows(self) -> list[Row]:
        def row(index: int, mistake: Mistake) -> Row:
            # The kind of mistake would give the answer away, so it shows only afterwards.
            lapse = mistake.step.lapse if index in self.counted else None
            return Row(
                _("Move {number}").format(number=mistake.number), _(words.LAPSES[lapse]) if lapse else ""
            )

        return [row(*each) for each in enumerate(self._mistakes)]

    def _score(self) -> str:
        text = ngettext(
            "You found a good move in {solved} of {count} position.",
            "You found a good move in {solved} of {count} positions.",
            len(self._mistakes),
        )
        return text.format(solved=len(self.solved - self.helped), count=len(self._mistakes))


class TryAgain(MistakeDrill):
    """The exercises are the marked moves of the game on the analysis board, and nothing is stored."""

    def __init__(self, session: Session, mistakes: Sequence[Mistake], attempt_key: str) -> None:
        super().__init__(session, mistakes)
        self._summary = AnalyseGame(attempt_key, evaluates=True)

    @property
    def title(self) -> str:
        return _("Try again")

    @property
    def analysis(self) -> AnalyseGame:
        if self.is_over:
            return self._summary
        return replace(self._summary, played=self._mistakes[self.index].number - 1)

    @property
    def reopening(self) -> Reopening:
        return self.analysis

    def ending(self) -> Ending:
        back = primary(_("Back to the analysis"), self._summary, id=AFTERWARDS)
        return Ending(_("Your result"), [self._score()], [back, button(_("New game"), Command.NEW)])
