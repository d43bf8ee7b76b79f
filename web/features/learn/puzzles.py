"""This module chooses puzzles for the player, and rates the results."""

from collections.abc import Collection
from datetime import date
from random import choice

from solver.puzzles.bank import PuzzleBank
from solver.puzzles.puzzle import Puzzle, Theme
from web.core.session import Session
from web.features.learn.goal_trial import GoalTrial
from web.features.learn.rating import rating
from web.features.learn.theme_words import theme_idea, theme_name
from web.features.practice.drill import Drill, Row
from web.features.practice.trial import Trial
from web.formats.links import PuzzleLink
from web.i18n.catalogue import _, sentences
from web.storage.progress import Activity, Entry, ProgressStore
from web.ui.actions import PlayPuzzles, Reopening

NEAREST = 10  # The next puzzle is any of so many whose ratings are nearest to the player's.
# These fix which puzzle falls on which date for everyone, even if the bank grows.
DAILY_NUMBERS, DAILY_RATINGS, DAILY_STRIDE = range(1, 1501), range(900, 1600), 7919


def daily_puzzle(bank: PuzzleBank, day: date) -> int:
    """Return the number of a date's puzzle. None comes twice until all that are suitable have come once."""
    suitable = [
        each for each in bank.entries if each.number in DAILY_NUMBERS and each.rating in DAILY_RATINGS
    ]
    return suitable[day.toordinal() * DAILY_STRIDE % len(suitable)].number


def choose_puzzle(bank: PuzzleBank, level: int, themes: Collection[Theme], seen: Collection[str]) -> int:
    """Return the number of a puzzle near that rating, which is new unless the player has seen them all."""
    suitable = [each for each in bank.entries if each.theme in themes]
    if not (unseen := [each for each in suitable if str(each.number) not in seen]):
        return choice(suitable).number
    return choice(sorted(unseen, key=lambda each: abs(each.rating - level))[:NEAREST]).number


class PuzzleDrill(Drill):
    """Puzzles follow each other without end. A puzzle's first result is the only one that is rated."""

    def __init__(
        self, session: Session, progress: ProgressStore, bank: PuzzleBank, action: PlayPuzzles
    ) -> None:
        super().__init__()
        self._session, self._progress, self._bank = session, progress, bank
        self._theme = Theme(action.theme) if action.theme else None
        self._puzzles: list[Puzzle] = []
        self._rating_before: int | None = None  # once this puzzle has changed it
        self._add_puzzle(action.first)

    @property
    def title(self) -> str:
        text = _("Daily puzzle") if self._is_daily else _("Puzzle {number}")
        return text.format(number=self._puzzle.number)

    @property
    def address(self) -> str:
        return str(PuzzleLink(self._puzzle.number))

    @property
    def reopening(self) -> Reopening:
        return PlayPuzzles(self._puzzle.number, self._theme or "")

    def pose(self) -> Trial:
        return GoalTrial(self._session, self._puzzle, theme_idea(self._puzzle.theme))

    def advance(self) -> None:
        super().advance()
        self._add_puzzle(None)

    def rows(self) -> list[Row]:
        def row(index: int, puzzle: Puzzle) -> Row:
            # The theme would give the idea away, so it shows only afterwards.
            is_over = index in self.counted and (index in self.solved or index < self.index)
            return Row(_("Puzzle {number}").format(number=puzzle.number), theme_name(puzzle.theme) * is_over)

        return [row(*each) for each in enumerate(self._puzzles)]

    @property
    def status(self) -> str:
        now, before = self._rating, self._rating_before
        if before is None or before == now:
            own = _("Your rating is {new_rating}.")
            if before is None and str(self._puzzle.number) in self._progress.names(Activity.PUZZLE):
                own = _("Your rating stays at {new_rating}, because you have tried this puzzle before.")
        elif now > before:
            own = _("Your rating rose from {old_rating} to {new_rating}.")
        else:
            own = _("Your rating fell from {old_rating} to {new_rating}.")
        level = _("This puzzle is rated {rating}.").format(rating=self._puzzle.rating)
        theme = _("Its theme is “{theme}”.").format(theme=theme_name(self._puzzle.theme))
        return sentences(
            [own.format(old_rating=before, new_rating=now), level, theme if self.index in self.solved else ""]
        )

    def on_first_result(self, *, solved: bool) -> None:
        name = str(self._puzzle.number)
        if name not in self._progress.names(Activity.PUZZLE):
            self._rating_before = self._rating
            now = self._session.clock.now()
            self._progress.add(Entry(now, Activity.PUZZLE, name, solved, self._puzzle.rating))

    def on_solved(self) -> None:
        day = self._today.isoformat()
        if self._is_daily and day not in self._progress.names(Activity.DAILY):
            self._progress.add(
                Entry(self._session.clock.now(), Activity.DAILY, day, self.index not in self.helped)
            )

    @property
    def _puzzle(self) -> Puzzle:
        return self._puzzles[-1]

    @property
    def _rating(self) -> int:
        return rating(self._progress.entries(Activity.PUZZLE))

    def _add_puzzle(self, number: int | None) -> None:
        """Make the puzzle with that number the present one, or else one that suits the player."""
        clock = self._session.clock
        seen = self._progress.names(Activity.PUZZLE) | {str(each.number) for each in self._puzzles}
        # Two themes make up most of the bank, so a mix of all themes never repeats one of the last two.
        themes = {self._theme} if self._theme else set(Theme) - {each.theme for each in self._puzzles[-2:]}
        number = number or choose_puzzle(self._bank, self._rating, themes, seen)
        self._puzzles.append(self._bank.puzzle(number))
        self._rating_before, self._today = None, clock.date_of(clock.now())
        self._is_daily = number == daily_puzzle(self._bank, self._today)
