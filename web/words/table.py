"""Words about the table: names, refusals, and what a screen reader hears."""

from collections.abc import Iterable

from spider import DEAL, Card, Column, History, Move, Position, Refusal
from spider.cards import KING
from spider.game import Game
from web.model.layout import Spot

OK = "OK"
SPREAD = "Spread out column {column}"
PUT_DOWN = "Put down."
NOTHING_TO_UNDO = "There is nothing to undo."
NOTHING_TO_REDO = "There is nothing to redo."
RESTARTED = "Back at the deal. Redo plays your moves again."
ONLY_WATCHING = "This is a replay. Leave it with the buttons here to play."

SUIT_COUNTS = {1: "One suit", 2: "Two suits", 4: "Four suits"}

REFUSALS = {
    Refusal.FACE_DOWN: "That card is face down. Clear the cards on top of it first.",
    Refusal.MIXED_SUITS: "Those cards are of mixed suits. Only one suit lifts together.",
    Refusal.OUT_OF_ORDER: "Those cards are out of order, so they cannot lift together.",
    Refusal.WRONG_RANK: "Wrong rank: the {card} goes on any {higher}, or in a gap.",
    Refusal.NOWHERE_TO_GO: "The {card} has nowhere to go.",
    Refusal.SAME_COLUMN: "The {card} is in that column already.",
    Refusal.NO_SUCH_CARDS: "There is no card there.",
    Refusal.GAP_UNFILLED: "Fill every gap before dealing: no column may be empty.",
    Refusal.STOCK_USED_UP: "The stock is used up.",
    Refusal.NO_ROOM: "Too few free columns and landing places to carry those mixed suits.",
}
_KING_REFUSAL = "Wrong rank: a king can only go in a gap."

_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def card(value: Card) -> str:
    return f"{_RANKS[value.rank - 1]} of {_SUITS[value.suit]}"


def run(position: Position, source: int, size: int) -> str:
    head = card(position.columns[source].up[-size])
    return f"the {head}" + (f" and the {count(size - 1, 'card')} on it" if size > 1 else "")


def place(position: Position, target: int) -> str:
    up = position.columns[target].up
    return f"the {card(up[-1])} in column {target + 1}" if up else f"the gap in column {target + 1}"


def column(index: int, value: Column) -> str:
    hidden = [f"{len(value.down)} face down"] if value.down else []
    return f"Column {index + 1}: " + (", ".join(hidden + [card(each) for each in value.up]) or "empty")


def stock(rows: int) -> str:
    return f"Deal a row from the stock: {count(rows, 'row')} left"


def refusal(reason: Refusal, position: Position, spot: Spot) -> str:
    if reason is Refusal.FACE_DOWN:
        return REFUSALS[reason]
    head = position.columns[spot.column].up[-spot.size]
    if reason is Refusal.WRONG_RANK and head.rank == KING:
        return _KING_REFUSAL
    return REFUSALS[reason].format(card=card(head), higher=_RANKS[head.rank % KING])


def picked_up(position: Position, spot: Spot, targets: Iterable[int]) -> str:
    numbers = [str(target + 1) for target in sorted(targets)]
    choice = " or ".join(filter(None, [", ".join(numbers[:-1]), *numbers[-1:]]))
    where = f"It can go to column {choice}." if numbers else "It has nowhere to go."
    return f"Picked up {run(position, *spot)}. {where}"


def game_opened(game: Game) -> str:
    return f"{SUIT_COUNTS[game.suits]}, game {game.number}. {_column_ends(game.position)}"


def _column_ends(position: Position) -> str:
    return (
        "The columns end in: "
        + ", ".join(card(c.up[-1]) if c.up else "empty" for c in position.columns)
        + "."
    )


def move_made(before: Position, move: Move, after: Position, *, won: bool) -> str:
    if move == DEAL:
        said = [f"Dealt a row; {count(after.rows_left, 'row')} left.", _column_ends(after)]
    else:
        said = [f"Moved {run(before, move.source, move.size)} to {place(before, move.target)}."]
    if after.runs_finished > before.runs_finished:
        said.append(f"Run finished: {after.runs_finished} of 8.")
    for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if len(new.down) < len(old.down):
            said.append(f"Turned over the {card(new.up[-1])} in column {number}.")
        elif old.up and not new.up:
            said.append(f"Column {number} is empty.")
    return " ".join([*said, "You won!"] if won else said)


def went_to(history: History) -> str:
    return f"Now at move {history.cursor}." if history.cursor else "Now at the deal."
