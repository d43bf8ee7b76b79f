"""These helpers find puzzles by their properties, and play them."""

from functools import cache

from solver.effort import run_out
from solver.puzzles.bank import shipped_bank
from solver.puzzles.search import check
from spider import DEAL

BANK = shipped_bank()


def failures(puzzle, moves=()):
    """Return the failure of each move that spoils the puzzle after these moves."""
    position = puzzle.position
    for move in moves:
        position = position.play(move)
    answers = {
        move: run_out(check(puzzle.position, puzzle.goal, (*moves, move)))
        for move in position.legal_moves()
        if move != DEAL
    }
    return {move: answer.failure for move, answer in answers.items() if answer.failure}


@cache
def short_puzzle():
    """Return a puzzle of three or four moves that one first move spoils without turning a card."""
    puzzles = (BANK.puzzle(entry.number) for entry in BANK.entries)
    return next(
        each
        for each in puzzles
        if len(each.solution) in (3, 4) and any(f.cause != "turned_card" for f in failures(each).values())
    )


def wrong_move(puzzle):
    return next(move for move, failure in failures(puzzle).items() if failure.cause != "turned_card")


def on_table(tab):
    """Return the puzzle that the tab's address names."""
    return BANK.puzzle(int(tab.view.address.removeprefix("?puzzle=")))


def solve(tab):
    return tab.play(on_table(tab).solution)
