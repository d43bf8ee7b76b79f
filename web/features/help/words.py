"""This module has the text of How to play, and the list of keys.

A picture is piles of cards, separated by commas: `#` is a face-down card, `-` a gap, `>` an arrow and `…`
itself. After a card, `*` rings it, `!` shows it refused, and `~` dims it.
"""

from typing import NamedTuple

from spider.review import Lapse
from web.i18n.catalogue import N_


class Lesson(NamedTuple):
    """A lesson is one heading of How to play, with its text and perhaps a picture."""

    heading: str
    text: str
    picture: str = ""
    lapse: Lapse | None = None  # the mistake for which a review leads here


class Chapter(NamedTuple):
    """A chapter is one tab of How to play."""

    name: str
    lessons: tuple[Lesson, ...]


_RULES = (
    Lesson(
        N_("The goal"),
        N_(
            "Build eight runs, each from king down to ace in one suit. A finished run leaves the table by"
            " itself."
        ),
        "KS,QS,JS,…,2S,AS",
    ),
    Lesson(
        N_("Moving a card"),
        N_(
            "A card goes on any card one rank higher, whatever the suit, or into an empty column: a"
            " gap. Aces are low, and nothing goes on one. A face-down card turns over when you uncover it."
        ),
        "# # 7S*,>,# 8S,8H,-",
    ),
    Lesson(
        N_("Moving several"),
        N_(
            "Cards lift together only when they are of one suit and descend by one. Any tail of such"
            " a run may lift."
        ),
        "9S* 8S* 7S*,9S! 8H! 7S!",
    ),
    Lesson(
        N_("Dealing"),
        N_(
            "The stock holds five rows, and each deals a card onto every column. Every gap must be"
            " filled first, unless fewer than ten cards are left on the table."
        ),
    ),
)
_CONTROLS = (
    Lesson(
        N_("The screen"),
        N_(
            "At the top, the stock shows how many rows are left, and eight spaces light gold as runs are"
            " finished. The line below the table explains refusals and hints. The clock stops while"
            " a dialog is open or the page is hidden."
        ),
    ),
    Lesson(
        N_("Reading a column"),
        N_(
            "The run that can lift is bright, and the rest lies in shade. A dashed edge is a change"
            " of suit, and a solid one a break in the order. On a touch screen, a tap on the felt"
            " below a column stands for its run."
        ),
    ),
    Lesson(
        N_("Drag or tap"),
        N_(
            "Drag a card, and the places where it may land glow. Or tap it: with one sensible place it goes"
            " there; with several it wears a gold ring until you tap a column. A double tap sends it to the"
            " best place."
        ),
        "# 5H* 4H*,>,6H,6S",
    ),
    Lesson(
        N_("Crowded columns"),
        N_(
            "A long column folds the insides of its runs to stay on screen. Press and hold it, or"
            " tap the arrows above it, to spread it out and pick from it."
        ),
    ),
    Lesson(
        N_("Undo, Hint and Coach"),
        N_(
            "Undo goes all the way back to the deal, and reverses Restart too. Hint uses only the cards"
            " that you can see, and costs nothing. The Coach sees every card, so a game that uses it"
            " counts as won with help."
        ),
    ),
    Lesson(
        N_("Lines"),
        N_(
            "A new move after an undo starts another line, and the old one is kept. Lines, in the"
            " menu, lists them by how far each got, and takes you back to any."
        ),
    ),
    Lesson(
        N_("Review"),
        N_(
            "After a game, Review graphs your chance of winning, tells play from luck, and marks the"
            " moves that cost most. The chance is how often Hint would go on to win, seeing only what"
            " you saw. During a game, Review counts as help."
        ),
    ),
    Lesson(
        N_("Strict games"),
        N_(
            "Choose one in New to measure yourself as experts do: no hint, no coach, no restart, and"
            " no undo past a turned card or a deal. Strict games have records of their own."
        ),
    ),
)
_STRATEGY = (
    Lesson(
        N_("Dig"),
        N_(
            "The 44 face-down cards are the real work: once they are up, most games win themselves. Given a"
            " choice, dig where fewest cards are hidden: that column is nearest to being a gap."
        ),
        "# # # # # 6S,# 6H*,>,7S",
        Lapse.CARD_UNTURNED,
    ),
    Lesson(
        N_("Work with gaps"),
        N_(
            "A gap is a workbench. Park a card there to unpick a mixed run, and leave it empty again"
            " afterwards. A king can never move onto another card, so it fills a gap for good."
        ),
        "9S 8H 7S*,>,-",
    ),
    Lesson(
        N_("Link in suit"),
        N_("A link in one suit keeps both cards free to move. A link between suits pins the card beneath."),
        "TH 9H,TS~ 9H",
        Lapse.SUIT_PASSED,
    ),
    Lesson(
        N_("Look ahead"),
        N_(
            "A card that you cover can take no other, and a run that you move may have no way back. Before a"
            " move that cannot be reversed, play out in your head what it makes impossible."
        ),
        "# 8H*,# 8S,>,9S",
        Lapse.PLAN_CLOSED,
    ),
    Lesson(
        N_("Exhaust the table"),
        N_("A deal buries every column. Before it, make every move that gains something."),
    ),
    Lesson(
        N_("When stuck, branch"),
        N_(
            "Undo to the last card that you turned, and try another way from there. You now know"
            " which card it is."
        ),
    ),
)
_MISTAKES = (
    Lesson(
        N_("Careless off-suit stacking"),
        N_(
            "Legal is not the same as useful. Mix suits when it turns a card or makes a gap, and start with"
            " high cards."
        ),
        "QS~ JH~ TS~ 9H",
    ),
    Lesson(
        N_("Filling a gap at once"),
        N_(
            "An empty column can serve many moves in a row. Do all the sorting that it allows before"
            " you spend it."
        ),
        "# KH!,>,-",
        Lapse.GAP_SPENT,
    ),
    Lesson(
        N_("Dealing early"),
        N_("There are only five rows, and each breaks up your runs. Look over all ten columns first."),
        lapse=Lapse.EARLY_DEAL,
    ),
    Lesson(
        N_("Turning a card too soon"),
        N_(
            "The card that you turn will wait. Moves that need the same gap or the same landing place will"
            " not, so make those first."
        ),
        lapse=Lapse.HASTY_TURN,
    ),
    Lesson(
        N_("Tidying that turns nothing over"),
        N_(
            "Neat columns feel like progress. If tidying uses up the card or the gap that would have turned"
            " something over, it is a loss."
        ),
    ),
)
_OWN = (
    Lesson(
        N_("Stuck in another game?"),
        N_(
            "Choose Your own position in the menu. Pick a column and tap its cards, or slide across the keys"
            " to add a whole run. Set the stock and the finished runs first. You can also paste text, or open"
            " or drop a file. Restart offers an empty table."
        ),
        "# # KS,# 9H 8H 7H,# # # 4C",
    ),
    Lesson(
        N_("Unknown cards"),
        N_(
            "Leave the face-down cards and the stock unknown, and Hint works at once. Make each move here and"
            " in your other game, and name each card as it shows. Correct a card mends a slip. With every"
            " card known, the Coach can show a win."
        ),
    ),
    Lesson(
        N_("Where other programs keep a game"),
        N_(
            "Windows Vista and 7 save in your user folder, under Saved Games, Microsoft Games, Spider"
            " Solitaire. In KPatience, choose Game and then Save As. Solvitaire keeps no saves: use the JSON"
            " file that you give it. For PySolFC, type the game’s number in New."
        ),
    ),
)
_ABOUT = (
    Lesson(
        N_("Proven winnable"),
        N_(
            "Before any game is dealt, a solver finds a way to win it, and the rules check every move of that"
            " line. The solver sees the face-down cards, so the proof shows that a win exists, not that it is"
            " easy. Your own moves can still lose it; Undo and the Coach lead back."
        ),
    ),
    Lesson(
        N_("Par and difficulty"),
        N_(
            "Par is the shortest win known. Easy, medium and hard come from how a computer player fared"
            " without seeing hidden cards, compared with other games of as many suits."
        ),
    ),
    Lesson(
        N_("Offline"),
        N_(
            "After one visit everything works without a connection. To install it, look in the menu, or on"
            " an iPhone or iPad choose Share and then Add to Home Screen."
        ),
    ),
    Lesson(
        N_("The game"),
        N_(
            "Spider dates from the 1940s, and is named for its eight runs, one for each leg. It became famous"
            " when it was shipped with Windows."
        ),
        "AS,AH,AD,AC",
    ),
)
CHAPTERS = {
    "rules": Chapter(N_("Rules"), _RULES),
    "controls": Chapter(N_("Controls"), _CONTROLS),
    "strategy": Chapter(N_("Strategy"), _STRATEGY),
    "mistakes": Chapter(N_("Traps"), _MISTAKES),
    "own": Chapter(N_("Your own"), _OWN),
    "about": Chapter(N_("About"), _ABOUT),
}
CHAPTER_OF = {each.lapse: key for key, chapter in CHAPTERS.items() for each in chapter.lessons if each.lapse}

KEYS = (
    ("← →", N_("Choose a column")),
    ("↑ ↓", N_("Take in more cards, or fewer")),
    (N_("Enter"), N_("Pick up, or drop; twice for the best place")),
    ("1–9 0", N_("The same, on columns 1 to 10")),
    (N_("Esc"), N_("Put down, or close a dialog")),
    (N_("Space D"), N_("Deal a row")),
    (N_("Z U Ctrl+Z"), N_("Undo")),
    (N_("Y Ctrl+Y"), N_("Redo")),
    ("H", N_("Hint")),
    ("C", N_("Coach")),
    ("S", N_("Spread out the column")),
    ("L", N_("Lines")),
    ("V", N_("Review; there, ← → step and ↑ ↓ jump")),
    ("R", N_("Restart")),
    ("N F2", N_("Another game")),
    ("P", N_("Pause")),
    ("M", N_("Mute")),
    ("?", N_("This list")),
)
