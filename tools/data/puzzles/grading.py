"""This module computes how hard a candidate is."""

from math import log2
from typing import NamedTuple

from solver.puzzles.graph import GAP
from solver.puzzles.puzzle import MAX_RATING, MIN_RATING
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.edges import landing_card, moved_card
from tools.testing.casual import candidate_moves

# Rating points for each doubling of the first two counts of a `Difficulty`, and for each one of the others.
PER_LENGTH, PER_WRONG_TURNS, PER_QUIET_MOVE, PER_PARKING = 400, 150, 90, 60
PER_CARD, FEW_CARDS = 8, 35  # A crowded table hides the right move, so each further face-up card counts.
RATING_STEP = 10


class Difficulty(NamedTuple):
    """A difficulty holds the counts that a rating is made from. They are taken along the solution."""

    length: int
    wrong_turns: int  # the different moves that the casual player would consider, and that fail
    quiet_moves: int  # the solution's moves that the casual player would not consider
    parkings: int  # the moves of a card that has moved before
    face_up: int  # the cards to read at the start

    @classmethod
    def of(cls, candidate: Candidate) -> "Difficulty":
        position, wrong, quiet = candidate.position, set[tuple[int, int]](), 0
        for move in candidate.solution:
            tempting = candidate_moves(position)
            for edge in filter(candidate.fails, (candidate.edge(position, each) for each in tempting)):
                # Filling a gap counts once, whichever card fills it.
                wrong.add((0, 0) if edge[2] == GAP else (moved_card(edge), landing_card(edge)))
            quiet += move not in tempting
            position = position.play(move)
        length = len(candidate.solution)
        parkings = length - len({effect.origin for effect in candidate.effects})
        face_up = sum(len(column.up) for column in candidate.position.columns)
        return cls(length, len(wrong), quiet, parkings, face_up)

    @property
    def rating(self) -> int:
        """Return a rating, on which two plain moves with one wrong turn on a sparse table are the lowest."""
        points = PER_LENGTH * log2(self.length / 2) + PER_WRONG_TURNS * log2(max(self.wrong_turns, 1))
        points += PER_QUIET_MOVE * self.quiet_moves + PER_PARKING * self.parkings
        points += PER_CARD * max(self.face_up - FEW_CARDS, 0)
        return min(MIN_RATING + RATING_STEP * round(points / RATING_STEP), MAX_RATING)
