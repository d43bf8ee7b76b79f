"""What went wrong. The lower-case phrases are causes, and fill a `{cause}`."""

BAD_LINK = "That link cannot be opened: {cause}."
LINK_TOO_LONG = "it is longer than {limit:,} characters"
LINK_REPEATS = "it gives two different values for “{name}”"
LINK_LACKS_NUMBER = "it has no game number"
LINK_LACKS_SUITS = "it does not say how many suits"
LINK_BAD_RESULT = "{text} is not a result"
LINK_BAD_DAILY = "that is not the daily game of {text}"
ILLEGAL_MOVE = "move {count} ({move}) is illegal, as {reason}"
BAD_ENTRY = "That will not deal: {cause}."

DAMAGED_SAVE = "Some saved data is damaged and has been set aside: {cause}. The rest is safe."
NEWER_SAVE = "Some saved data is from a newer version of the game. It has been left untouched."
NOT_SAVING = (
    "Not saving: this browser’s storage is full or blocked. You can play on, and export from the menu."
)
NOT_JSON = "it is cut short, or is not JSON"
NOT_OUR_DATA = "it is not this game’s data"
FROM_NEWER_VERSION = "it is from a newer version of the game"
BAD_FIELD = "“{name}” is missing or wrong"
DOES_NOT_REPLAY = "its moves do not replay ({reason})"

BAD_IMPORT = "Nothing was imported: {cause}."
IMPORT_TOO_LARGE = "the file is over {megabytes} MB"
BAD_ITEM = "in item {count} of “{name}”, {cause}"

UNEXPECTED = "Something went wrong, but your game is safe. ({cause})"
SOLVER_DOWN = "The solver could not run. You can play on, and try it again."
NO_DOWNLOAD = "The list of games could not be downloaded. Check your connection and try again."
