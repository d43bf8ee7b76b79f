"""This module has the text of How to play, and the list of keys.

A picture is piles of cards, separated by commas: `#` is a face-down card, `-` an empty column, `>` an
arrow and `…` itself. After a card, `*` rings it, `!` shows it refused, and `~` dims it.
"""

from typing import NamedTuple

from web.i18n.catalogue import N_, NP_


class Section(NamedTuple):
    """A section is one heading of How to play, with its text and perhaps a picture."""

    heading: str
    text: str
    picture: str = ""


class Chapter(NamedTuple):
    """A chapter is one tab of How to play."""

    name: str
    sections: tuple[Section, ...]


_RULES = (
    Section(
        N_("The goal"),
        N_(
            "A run is a group of cards of one suit, in descending order. Build eight runs from king down to"
            " ace to win. Each one leaves the table as soon as it is finished."
        ),
        "KS,QS,JS,…,2S,AS",
    ),
    Section(
        N_("Moving a card"),
        N_(
            "A card can go on any card that is one rank higher, whatever its suit, or into an empty column."
            " Nothing goes on an ace. A face-down card turns over when you uncover it."
        ),
        "# # 7S*,>,# 8S,8H,-",
    ),
    Section(
        N_("Moving several cards"),
        N_(
            "Cards can move together only if they are a run. You can move the whole run, or just its last"
            " few cards."
        ),
        "9S* 8S* 7S*,9S! 8H! 7S!",
    ),
    Section(
        N_("Dealing"),
        N_(
            "The stock holds five rows of ten cards. Tap it to deal one card onto every column. You must"
            " put a card in every empty column first, unless fewer than ten cards are left on the table."
        ),
    ),
    Section(
        N_("Open and strict games"),
        N_(
            "You can choose these under New. In an open game you can read every card, so you can win by"
            " thought alone. A strict game has no hints or restart, and no undo once you have seen a new"
            " card. Each kind has its own statistics."
        ),
    ),
)
_CONTROLS = (
    Section(
        N_("Reading the table"),
        N_(
            "The white cards at the end of a column can move, and the tinted ones above them"
            " cannot. The cards that moved last are pale yellow. The number on the stock says how"
            " many rows are left, and eight spaces light up as you finish runs."
        ),
        "# 9H~ 6S 5S,# QD~ JC~ 4H",
    ),
    Section(
        N_("Drag or tap"),
        N_(
            "Drag a card to where you want it, or just tap it. If it has only one good place, it goes"
            " there. If it has several, it gets a gold ring until you tap a column. A double tap or a right"
            " click always sends it to the best place."
        ),
        "# 5H* 4H*,>,6H,6S",
    ),
    Section(
        N_("Long columns"),
        N_(
            "A long column hides the middles of its runs so that it fits on the screen. To spread it out,"
            " press and hold it, or tap the arrows above it. On a touch screen, tapping below a column is"
            " the same as tapping its last run."
        ),
    ),
    Section(
        N_("Undo and Restart"),
        N_(
            "Undo goes all the way back to the start of the game, and it also reverses Restart. If you go"
            " back and play differently, your earlier moves are kept."
        ),
    ),
    Section(
        N_("Hint and Show moves"),
        N_(
            "Hint suggests a good move and says why. Show moves puts a dot on every card that has a useful"
            " move. Both use only the cards that you can see, so neither affects your statistics."
        ),
    ),
    Section(
        N_("Can I still win?"),
        N_(
            "This asks the solver, which looks at every card. It can show you the winning move, take you"
            " back to where you could still win, or play the whole solution. The game then counts as played"
            " with help."
        ),
    ),
    Section(
        N_("Analyse"),
        N_(
            "This shows all your moves, including those that you undid, and lets you try others. With"
            " evaluation on, it also shows your chance of winning and the moves that cost you most. Before"
            " the game has ended, turning evaluation on counts as help."
        ),
    ),
)
_ABOUT = (
    Section(
        N_("Every game can be won"),
        N_(
            "Before a game starts, a solver finds a way to win it. The solver sees the face-down cards, so"
            " this shows that a win exists, and not that it is easy to find. You can still lose by bad luck,"
            " except in an open game."
        ),
    ),
    Section(
        N_("Par and difficulty"),
        N_(
            "Par is the number of moves in the shortest win that we know. Easy, Medium and Hard say how"
            " well a computer player did without seeing the face-down cards, compared with other games that"
            " have the same number of suits."
        ),
    ),
    Section(
        N_("Stuck in another game?"),
        N_(
            "Choose Your own position in the menu. Pick a column and tap its cards, or slide across the"
            " keys to add a whole run. You can also paste text, open a file, or give a game’s number in"
            " PySolFC."
        ),
        "# # KS,# 9H 8H 7H,# # # 4C",
    ),
    Section(
        N_("Unknown cards"),
        N_(
            "You can leave the face-down cards and the stock unknown, and Hint will still work. Make each"
            " move here and in your other game, and name each card as it appears. If you know every card,"
            " the solver can show you a win."
        ),
    ),
    Section(
        N_("Where other programs keep a game"),
        N_(
            "Windows Vista and 7 save in your user folder, under Saved Games, Microsoft Games, Spider"
            " Solitaire. In KPatience, choose Game and then Save As. Solvitaire keeps no saves, so use the"
            " JSON file that you give it."
        ),
    ),
    Section(
        N_("Playing offline"),
        N_(
            "After one visit, everything works without a connection. There are no ads and no tracking. To"
            " install the game, look in the menu, or on an iPhone or iPad choose Share and then Add to Home"
            " Screen."
        ),
    ),
    Section(
        N_("The game’s name"),
        N_(
            "Spider dates from the 1940s, and is named for its eight runs, one for each leg. It became"
            " famous when it came with Windows."
        ),
        "AS,AH,AD,AC",
    ),
)
CHAPTERS = {
    "rules": Chapter(N_("Rules"), _RULES),
    "controls": Chapter(N_("Controls"), _CONTROLS),
    "keys": Chapter(N_("Keys"), ()),
    "about": Chapter(NP_("a tab of How to play", "More"), _ABOUT),
}

KEYS = (
    ("← →", N_("Choose a column")),
    ("↑ ↓", N_("Choose more cards, or fewer")),
    (N_("Enter"), N_("Pick cards up or put them down. Press it twice for the best place.")),
    ("1–9 0", N_("Do the same in columns 1 to 10")),
    (N_("Esc"), N_("Put the cards back, or close a dialog")),
    (N_("Space D"), N_("Deal a row")),
    (N_("Z U Ctrl+Z"), N_("Undo")),
    (N_("Y Ctrl+Y"), N_("Redo")),
    ("H", N_("Hint")),
    ("A", N_("Show moves")),
    ("C", N_("Can I still win?")),
    ("S", N_("Spread out the column")),
    ("V", N_("Analyse. There, ← → step through the moves, and ↑ ↓ jump.")),
    ("R", N_("Restart")),
    ("N F2", N_("New game")),
    ("P", N_("Pause")),
    ("M", N_("Turn the sound off or on")),
    ("?", N_("Show this list")),
)
