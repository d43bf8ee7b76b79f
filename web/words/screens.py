"""Words of the dialogs and offers."""

from datetime import date

from spider.records import Outcome
from web.model.saves import Save
from web.words.table import SUIT_COUNTS, count, duration

CLOSE = "Close"
CANCEL = "Cancel"
NONE = "–"

NEW_GAME = "New game"
SUITS = "Suits"
DIFFICULTY = "Difficulty"
GRADES = {"any": "Any", "easy": "Easy", "medium": "Medium", "hard": "Hard"}
GAME_NUMBER = "Game number"
ANY_NUMBER = "Empty for a random game"
DEAL = "Deal"
CONTINUE = "Or continue"
CONFIRM_TITLE = "Leave your game?"
KEEP_PLAYING = "Keep playing"
DEAL_ANYWAY = "Deal the new game"
PROVING_TITLE = "Proving this game"
PROVING = "{suits}, game {number}. It is dealt as soon as a way to win it is found."
TRYING_NEXT = "No win found for game {number}. Trying the next number…"
UNPROVEN_TITLE = "No win found"
UNPROVEN = "No win was found for game {number}, so it is not dealt. Game {other} is proven winnable."
PLAY_GAME = "Play game {number}"

YOU_WON = "You won!"
RESULT = "Result"
TIME, MOVES, PAR, SCORE = "Time", "Moves", "Par", "Score"
PAR_NOTE = "Par is the shortest win known for this game."
WITH_HELP = "Won with help, so it sets no best time or fewest moves."
COUNTED_BEFORE = "A game counts once, so this win changes no record."
BEST_TIME_SET = "Your best time!"
FEWEST_MOVES_SET = "Your fewest moves!"
BEAT_PAR = "You beat par!"
STREAK_OF = "{streak} wins in a row."

STATISTICS = "Statistics"
PLAYED, WON, WIN_RATE, WON_WITH_HELP = "Played", "Won", "Win rate", "Won with help"
STREAK, BEST_STREAK, BEST_TIME, FEWEST_MOVES = "Streak", "Best streak", "Best time", "Fewest moves"
OVER_PAR = "Moves to par"
RECENT = "Recent games"
NO_GAMES = "No games yet. A game counts as played from its first move."
CHART = "Bar chart of the moves in each recent game, against its par. The table below has the figures."
GAME, REPLAY = "Game", "Replay"
REPLAY_GAME = "Replay game {number}"
OUTCOMES = {
    Outcome.WON: "Won",
    Outcome.WON_WITH_HELP: "With help",
    Outcome.ABANDONED: "Abandoned",
    Outcome.PLAYING: "Under way",
}

DAILY = "Daily game"
DAILY_NOTE = "The same game for everyone. Streak: {streak}."
PLAY_TODAY = "Play today’s game"
EARLIER, LATER_MONTH = "Previous month", "Next month"
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

MENU = "Menu"
SETTINGS = "Settings"
HOW_TO_PLAY = "How to play"
KEYS = "Keys"
SHARE = "Share"
DATA = "Your data"
INSTALL = "Install the app"
INSTALL_OFFER = "Keep Spider on this device? It opens in its own window, and plays offline."
NO_THANKS = "No thanks"
TUTORIAL = "Tutorial"
PROMISE = "Every game is proven winnable. No ads, no tracking."
LICENCES = "Credits and licences"
SOUND_ON, SOUND_OFF = "Sound on.", "Sound off."

CHOICE_LABELS = {"theme": "Theme", "back": "Card back"}
OPTIONS = {
    **{"system": "System", "light": "Light", "dark": "Dark", "contrast": "Contrast"},
    **{"ruby": "Ruby", "ocean": "Ocean", "plum": "Plum", "onyx": "Onyx"},
}
TABLE, PLAY, FEEL = "Table", "Play", "Sound and feel"
SWITCHES = {
    "four_colours": ("Four-colour deck", "Blue diamonds and green clubs"),
    "dim_blocked": ("Dim cards that cannot lift", ""),
    "stock_right": ("Stock on the right", ""),
    "show_clock": ("Show the clock", ""),
    "show_score": ("Show the score", "500, less one a move, plus 100 a run"),
    "always_pick_up": ("A tap always picks up", "It never moves a card by itself"),
    "carry_mixed": ("Carry mixed suits", "When there is room, as several counted moves"),
    "live_verdict": (
        "Always show if I can still win",
        "Sees hidden cards, so it marks every game as played with help",
    ),
    "sound": ("Sound", ""),
    "vibration": ("Vibration", ""),
}

LINKS = {"result": "Your result", "game": "This game, from the deal", "position": "This position"}
COPY = "Copy"
COPY_LINK = "Copy the link: {what}"
COPIED = "Link copied."
COPY_BY_HAND = "The link is selected: copy it from there."

DATA_NOTE = (
    "Games and records stay on this device and are sent nowhere. Export them to keep a copy or to move to"
    " another device. Importing adds what is new or newer, and takes files up to {megabytes} MB."
)
EXPORT, IMPORT = "Export", "Import"

UPDATE_READY = "A new version is ready. Your game will carry over."
UPDATE, LATER = "Update", "Later"


def month(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def day_label(day: date, outcome: Outcome | None) -> str:
    return f"{day.day} {month(day)}" + (f": {OUTCOMES[outcome]}" if outcome else "")


def game_name(suits: int, number: int, daily: str) -> str:
    which = f"daily game of {day_label(date.fromisoformat(daily), None)}" if daily else f"game {number}"
    return f"{SUIT_COUNTS[suits]}, {which}"


def progress_of(save: Save) -> str:
    return f"{count(save.cursor, 'move')}, {duration(save.milliseconds / 1000)}"


def ends_game(save: Save) -> str:
    name = "another daily game" if save.daily else f"game {save.number}"
    return f"You have {name} under way ({progress_of(save)}). Dealing abandons it, and ends any streak."


def challenge(moves: int, seconds: int) -> str:
    return (
        f"Whoever sent this link won the game in {count(moves, 'move')} and {duration(seconds)}. Your turn."
    )


def imported(records: int, games: int) -> str:
    if not records and not games:
        return "Nothing new: all of that is here already."
    where = " Continue them from New." if games else ""
    return f"Imported {count(records, 'record')} and {count(games, 'game')} under way.{where}"
