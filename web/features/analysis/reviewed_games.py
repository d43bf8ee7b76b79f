"""This module finds the stored games that have been reviewed, for Statistics and for Learn."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.review import Review, Step
from web.storage.saves import Save


class ReviewedGame(NamedTuple):
    """A reviewed game is a save and the review of its longest reviewed line."""

    save: Save
    review: Review  # of its longest reviewed line

    @property
    def own_steps(self) -> tuple[Step, ...]:
        """Return the steps that the player made, leaving out those that came with a link or an earlier
        attempt.
        """
        return self.review.steps[len(self.save.attempt.inherited_moves) :]

    @property
    def own_marks(self) -> list[int]:
        return [number for number in self.review.marked if number > len(self.save.attempt.inherited_moves)]


def reviewed_games(saves: Iterable[Save]) -> list[ReviewedGame]:
    """Return the reviewed games that count in the records, the earliest first."""
    dated = {}
    for save in saves:
        if (record := save.record) and (
            reviews := [each.review for each in save.saved_findings().evaluations]
        ):
            dated[record.when, save.key] = ReviewedGame(save, max(reviews, key=lambda each: len(each.steps)))
    return [game for _, game in sorted(dated.items()) if game.own_steps]
