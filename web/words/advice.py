"""Words of the hint, the coach, replays and endings."""

from spider import DEAL, Move, Position
from web.words.table import count, place, run

THINKING = "Thinking…"
WON_ALREADY = "This game is won already."
DEAD_END = "A dead end: no useful move remains, and the stock is spent."
CAN_FINISH = "Every card is face up, and the rest can play itself."
FINISH = "Finish"

# By the names of solver.fair.Reason.
REASONS = {
    "FINISHES_RUN": "finishes a run",
    "TURNS_CARD": "turns a card over",
    "EMPTIES_COLUMN": "empties a column",
    "BUILDS_SUIT": "builds a longer run in one suit",
    "PREPARES_RUN": "prepares to finish a run",
    "PREPARES_TURN": "prepares to turn a card over",
    "PREPARES_EMPTY": "prepares to empty a column",
    "PREPARES_SUIT": "prepares a longer run in one suit",
    "FILLS_GAP": "fills a gap so that the stock can deal",
    "ORDERS_CARDS": "puts cards in order",
    "PREPARES_DEAL": "arranges the table for the next row",
    "UNTANGLES": "helps to untangle the table",
}

COACH = "Coach"
COACH_NOTE = "The coach sees the face-down cards. Using it marks this game as played with help."
COACH_NOTE_HELPED = "The coach sees the face-down cards. This game is marked as played with help."
WINNABLE = "Can I still win?"
SHOW_WINNING_MOVE = "Show the winning move"
TAKE_BACK = "Take me back"
SERVICES = {
    "winnable": (WINNABLE, "Search for a win from this position"),
    "winning-move": (SHOW_WINNING_MOVE, "One step along a line that wins"),
    "take-back": (TAKE_BACK, "To the latest position known to be winnable"),
    "watch-here": ("Watch the proof from here", "Pause, step or take over at any point"),
    "watch-deal": ("Watch the proof from the deal", "Your own game waits until you take over"),
}
CONSENT_TITLE = "Play with help?"
CONSENT = (
    "The coach looks at the face-down cards. If you use it, this game counts as won with help: it sets no"
    " best time or fewest moves, and neither extends nor ends your streak. Hint never marks a game."
)
CONSENT_YES = "Use the coach"
CONSENT_NO = "Not now"

SEARCHING = "Searching for a win…"
CANCEL = "Cancel"
CLOSE = "Close"
LOST = "No: this position cannot be won. Every legal move was tried."
NO_WIN_FOUND = "No win found from here, though there may be one."
LOOK_HARDER = "Look harder"
PLAY_IT = "Play it"
WATCH = "Watch"
VERDICTS = {"checking": "Checking…", "won": "Winnable", "lost": "Cannot be won", "unknown": "No win found"}

REPLAYING = "Replay: move {move} of {moves}"
PLAY = "Play"
PAUSE = "Pause"
STEP = "Step"
SPEED = "Speed {speed}×"
TAKE_OVER = "Take over"
REPLACE_TITLE = "Replace your moves?"
KEEP_WATCHING = "Keep watching"


def _instruction(position: Position, move: Move) -> str:
    if move == DEAL:
        return "Deal a row from the stock"
    source = f"{run(position, move.source, move.size)} from column {move.source + 1}"
    return f"Move {source} to {place(position, move.target)}"


def hint(position: Position, move: Move | None, reason: str) -> str:
    if move is None:
        return DEAD_END
    why = "nothing else is worth playing" if move == DEAL else f"it {REASONS[reason]}"
    return f"{_instruction(position, move)}: {why}."


def winnable(moves: int) -> str:
    return f"Yes, you can still win: there is a line of {count(moves, 'move')}."


def winning_move(position: Position, move: Move, left: int) -> str:
    return f"{_instruction(position, move)}. {count(left, 'move')} to the win."


def taken_back(moves: int) -> str:
    if not moves:
        return "No need to go back: this position can still be won."
    return f"Undid {count(moves, 'move')}. This position can be won; Redo still leads forward."


def replaces(moves: int) -> str:
    return f"The proof went another way. Taking over replaces your own {count(moves, 'move')} for good."
