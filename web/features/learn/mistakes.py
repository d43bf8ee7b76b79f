"""This module brings the player's marked moves back as exercises, on the days when they are due."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from spider.game.start import Start
from web.core.session import Session
from web.features.analysis.retry import Mistake
from web.features.analysis.retry_drill import MistakeDrill
from web.features.analysis.reviewed_games import ReviewedGame, reviewed_games
from web.features.practice.drill import Ending
from web.features.practice.views import AFTERWARDS
from web.i18n.catalogue import _
from web.storage.progress import Activity, Entry, ProgressStore
from web.ui.actions import Command, PractiseMistakes, Reopening
from web.ui.markup import button, primary

# The days until a mistake is due again, by how many times in a row it has been solved. Then it is learnt.
DAYS_BETWEEN = (1, 3)
MOST_AT_A_TIME = 10


class OwnMistake(NamedTuple):
    """This is a marked move that has not been learnt yet."""

    game: ReviewedGame
    number: int  # of the move
    is_due: bool

    @property
    def name(self) -> str:
        return _name(self.game, self.number)


def own_mistakes(session: Session, progress: ProgressStore) -> list[OwnMistake]:
    """Return the mistakes that have not been learnt yet, the costliest first."""
    clock, saves, results = session.clock, list(session.games.saves()), defaultdict(list)
    for entry in progress.entries(Activity.MISTAKE):
        results[entry.name].append((clock.date_of(entry.when), entry.solved))
    hidden = {save.number for save in saves if save.attempt.is_restricted}
    # Moves are judged by the face-up cards alone, which says nothing about play in an open game.
    games = reviewed_games(save for save in saves if save.number not in hidden and not save.attempt.open)
    today, found = clock.date_of(clock.now()), []
    for game in games:
        for number in game.own_marks:
            if (is_due := _is_due(results[_name(game, number)], today)) is not None:
                found.append(OwnMistake(game, number, is_due))
    return sorted(found, key=lambda each: -each.game.review.steps[each.number - 1].cost)


def _name(game: ReviewedGame, number: int) -> str:
    return f"{game.save.key}-{number}"


def _is_due(results: Sequence[tuple[date, bool]], today: date) -> bool | None:
    """Return whether a mistake with these results is due, or None if it has been learnt."""
    if not results:
        return True
    days_solved: set[date] = set()  # Two devices may both have solved it on one day.
    for day, solved in results:
        days_solved = days_solved | {day} if solved else set()
    if len(days_solved) >= len(DAYS_BETWEEN):
        return None
    waited = (today - results[-1][0]).days
    return waited < 0 or waited >= DAYS_BETWEEN[len(days_solved)]  # A wrong clock must not hide it for ever.


class DueMistakes(MistakeDrill):
    """The first result in each exercise decides when that mistake comes back."""

    def __init__(self, session: Session, progress: ProgressStore, due: Sequence[OwnMistake]) -> None:
        self._progress, self._due = progress, due[:MOST_AT_A_TIME]
        super().__init__(session, [_as_mistake(each) for each in self._due])

    @property
    def title(self) -> str:
        return _("Your mistakes")

    @property
    def reopening(self) -> Reopening:
        return PractiseMistakes()

    def on_first_result(self, *, solved: bool) -> None:
        self._progress.add(
            Entry(self._session.clock.now(), Activity.MISTAKE, self._due[self.index].name, solved)
        )

    def ending(self) -> Ending:
        rule = _("A mistake comes back until you have solved it at the first try on two different days.")
        buttons = [
            primary(_("Back to Learn"), Command.LEARN, id=AFTERWARDS),
            button(_("New game"), Command.NEW),
        ]
        return Ending(_("Your result"), [self._score(), rule], buttons)


def _as_mistake(own: OwnMistake) -> Mistake:
    save = own.game.save
    assert save.number, "only a numbered game has a record"
    return Mistake(Start.numbered(save.suits, save.number), own.game.review, own.number)
