"""The tutorial, How to play, and the list of keys.

A scene is piles of cards, separated by commas: `#` is a face-down card, `-` a gap, `>` an arrow
and `…` itself. After a card, `*` rings it, `!` shows it refused, and `~` dims it.
"""

from typing import NamedTuple

NEXT, SKIP, DONE = "Next", "Skip", "Done"
TUTORIAL = (
    "Welcome! A card goes on one that is a rank higher. Drag the gold card to the green one, or just tap it.",
    "Cards of one suit in order lift together. Build king down to ace, and the run leaves. Eight runs win.",
    "Uncover face-down cards to turn them over. An empty column takes any card, so it is precious.",
    "When nothing useful is left, tap the stock at the top to deal a card onto every column.",
    "Every game here can be won. Undo is unlimited, Hint plays fair, and the Coach can rescue you.",
)


class Lesson(NamedTuple):
    heading: str
    text: str
    scene: str = ""


class Chapter(NamedTuple):
    name: str
    lessons: tuple[Lesson, ...]


_RULES = (
    Lesson(
        "The goal",
        "Build eight runs, each from king down to ace in one suit. A finished run leaves the table by"
        " itself.",
        "KS,QS,JS,…,2S,AS",
    ),
    Lesson(
        "Moving a card",
        "A card goes on any card one rank higher, whatever the suit, or into an empty column: a gap. Aces are"
        " low, and nothing goes on one. A face-down card turns over when you uncover it.",
        "# # 7S*,>,# 8S,8H,-",
    ),
    Lesson(
        "Moving several",
        "Cards lift together only when they are of one suit and descend by one. Any tail of such a run may"
        " lift.",
        "9S* 8S* 7S*,9S! 8H! 7S!",
    ),
    Lesson(
        "Dealing",
        "The stock holds five rows, and each deals a card onto every column. Every gap must be filled first,"
        " unless fewer than ten cards are left on the table.",
    ),
)
_CONTROLS = (
    Lesson(
        "The screen",
        "At the top, the stock shows how many rows are left, and eight spaces light gold as runs are"
        " finished. The line below the table explains refusals and hints. The clock stops while a dialog is"
        " open or the page is hidden.",
    ),
    Lesson(
        "Drag or tap",
        "Drag a card, and the places where it may land glow. Or tap it: with one sensible place it goes"
        " there; with several it wears a gold ring until you tap a column. A double tap sends it to the"
        " best place.",
        "# 5H* 4H*,>,6H,6S",
    ),
    Lesson(
        "Crowded columns",
        "A long column squeezes up to stay on screen. Press and hold it, or tap the arrows above it, to"
        " spread it out and pick from it.",
    ),
    Lesson(
        "Undo, Hint and Coach",
        "Undo goes all the way back to the deal, and even Restart can be redone. Hint uses only the cards"
        " that you can see, and costs nothing. The Coach sees every card, so a game that uses it counts as"
        " won with help.",
    ),
)
_STRATEGY = (
    Lesson(
        "Dig",
        "The 44 face-down cards are the real work: once they are up, most games win themselves. Given a"
        " choice, dig into the deepest column.",
        "# # # # # 6S*,# 6H,>,7S",
    ),
    Lesson(
        "Work with gaps",
        "A gap is a workbench. Park a card there to unpick a mixed run, and leave it empty again"
        " afterwards. A king can never move on to another card, so it fills a gap for good.",
        "9S 8H 7S*,>,-",
    ),
    Lesson(
        "Link in suit",
        "A link in one suit keeps both cards free to move. A link between suits pins the card beneath.",
        "TH 9H,TS~ 9H",
    ),
    Lesson(
        "Exhaust the table", "A deal buries every column. Before it, make every move that gains something."
    ),
    Lesson(
        "When stuck, branch",
        "Undo to the last card that you turned, and try another way from there. You now know what it hides.",
    ),
)
_MISTAKES = (
    Lesson(
        "Careless off-suit stacking",
        "Legal is not the same as useful. Mix suits when it turns a card or makes a gap, and start with"
        " high cards.",
        "QS~ JH~ TS~ 9H",
    ),
    Lesson(
        "Filling a gap at once",
        "An empty column can serve many moves in a row. Do all the sorting that it allows before you spend"
        " it.",
        "# KH!,>,-",
    ),
    Lesson(
        "Dealing early",
        "There are only five rows, and each breaks up your runs. Look over all ten columns first.",
    ),
    Lesson(
        "Tidying that turns nothing over",
        "Neat columns feel like progress. If tidying uses up the card or the gap that would have turned"
        " something over, it is a loss.",
    ),
)
_ABOUT = (
    Lesson(
        "Proven winnable",
        "Before any game is dealt, a solver finds a way to win it, and the rules check every move of that"
        " line. The solver sees the face-down cards, so the proof shows that a win exists, not that it is"
        " easy. Your own moves can still lose it; Undo and the Coach lead back.",
    ),
    Lesson(
        "Par and difficulty",
        "Par is the shortest win known. Easy, medium and hard come from how a computer player fared"
        " without seeing hidden cards, compared with other games of as many suits.",
    ),
    Lesson(
        "Offline",
        "After one visit everything works without a connection. To install it, look in the menu, or on"
        " an iPhone or iPad choose Share and then Add to Home Screen.",
    ),
    Lesson(
        "The game",
        "Spider dates from the 1940s, and is named for its eight runs, one for each leg. It became famous"
        " when it was shipped with Windows.",
        "AS,AH,AD,AC",
    ),
)
CHAPTERS = {
    "rules": Chapter("Rules", _RULES),
    "controls": Chapter("Controls", _CONTROLS),
    "strategy": Chapter("Strategy", _STRATEGY),
    "mistakes": Chapter("Traps", _MISTAKES),
    "about": Chapter("About", _ABOUT),
}

KEY, ACTION = "Key", "Action"
KEYS = (
    ("← →", "Choose a column"),
    ("↑ ↓", "Take in more cards, or fewer"),
    ("Enter", "Pick up, or drop; twice for the best place"),
    ("1–9 0", "The same, on columns 1 to 10"),
    ("Esc", "Put down, or close a dialog"),
    ("Space D", "Deal a row"),
    ("Z U Ctrl+Z", "Undo"),
    ("Y Ctrl+Y", "Redo"),
    ("H", "Hint"),
    ("C", "Coach"),
    ("S", "Spread out the column"),
    ("R", "Restart"),
    ("N", "Another game"),
    ("M", "Mute"),
    ("?", "This list"),
)
