"""This module computes how hard a candidate is."""

from math import log2
from typing import NamedTuple

from solver.puzzles.graph import GAP
from solver.puzzles.puzzle import MAX_RATING, MIN_RATING
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.edges import landing_card, moved_card
from tools.testing.casual import candidate_moves

# Rating points for each doubling of the length, for each doubling of the wrong turns, and for each parking.
PER_LENGTH, PER_WRONG_TURNS, PER_PARKING = 400, 150, 80
RATING_STEP = 10


class Difficulty(NamedTuple):
    """A difficulty holds the three counts that a rating is made from."""

    length: int
    wrong_turns: int  # the different moves along the solution that the casual player considers, and that fail
    parkings: int  # the moves of a card that has moved before

    @classmethod
    def of(cls, candidate: Candidate) -> "Difficulty":
        position, wrong = candidate.position, set[tuple[int, int]]()
        for move in candidate.solution:
            for edge in (candidate.edge(position, tempting) for tempting in candidate_moves(position)):
                # Filling a gap counts once, whichever card fills it.
                if candidate.fails(edge):
                    wrong.add((0, 0) if edge[2] == GAP else (moved_card(edge), landing_card(edge)))
            position = position.play(move)
        length = len(candidate.solution)
        return cls(length, len(wrong), length - len({effect.origin for effect in candidate.effects}))

    @property
    def rating(self) -> int:
        """Return a rating, on which two moves with one wrong turn are the lowest."""
        points = PER_LENGTH * log2(self.length / 2) + PER_WRONG_TURNS * log2(max(self.wrong_turns, 1))
        points += PER_PARKING * self.parkings
        return min(MIN_RATING + RATING_STEP * round(points / RATING_STEP), MAX_RATING)
