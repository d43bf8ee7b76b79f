"""These are the words of index.html, which show before Python runs. The build fills them in."""

from web.i18n.catalogue import N_, NP_

LANGUAGE = NP_("the name of this language, in itself", "English")

TITLE = N_("Spider Solitaire")
SHORT_TITLE = N_("Spider")
DESCRIPTION = N_(
    "Spider Solitaire where every game is proven winnable. Free, offline, no ads and no tracking."
)

CONTROLS = N_("Game controls")
NEW = NP_("toolbar", "New")
RESTART = NP_("toolbar", "Restart")
UNDO = NP_("toolbar", "Undo")
REDO = NP_("toolbar", "Redo")
HINT = NP_("toolbar", "Hint")
MENU = NP_("toolbar", "Menu")
STOCK = N_("Stock")

GAME = NP_("above a figure", "Game")
SUITS = NP_("above a figure", "Suits")
TIME = NP_("above a figure", "Time")
MOVES = NP_("above a figure", "Moves")
RUNS = NP_("above a figure", "Runs")
SCORE = NP_("above a figure", "Score")
HELPED = NP_("above a figure", "With help")

WELCOME = N_("Welcome! Every game here can be won. You can look at the cards while the game loads.")
ONE_SUIT, TWO_SUITS, FOUR_SUITS = N_("One suit"), N_("Two suits"), N_("Four suits")
NOTED = N_("The game is still loading, and will do that in a moment.")
LOADING = N_("Setting out the table…")
PROGRESS = N_("Progress")
LOAD_FAILED = N_("The game could not be loaded. Check your connection and try again. Saved games are safe.")
NO_WEBASSEMBLY = N_("This game needs WebAssembly, which this browser lacks or has switched off.")
OLD_BROWSER = N_("This browser is too old for the game. One from mid-2024 or later will run it.")
NO_MEMORY = N_("The browser has too little memory to start the game. Close some tabs and try again.")
BADLY_SERVED = N_("The game cannot start, as this site does not serve its .wasm file as application/wasm.")
WEBASSEMBLY_REFUSED = N_(
    "The browser refused to start the game’s WebAssembly. It may be too old, or locked down."
)
NO_JAVASCRIPT = N_("This game needs JavaScript.")
RETRY = N_("Try again")
