"""This module states the limits on the size of a position file or a game file."""

MAX_POSITION_BYTES = 1_000_000
MAX_POSITION_CHARACTERS = 20_000  # of a typed position with any text around it, but not its `#` comments
MAX_MOVES = 20_000  # in the main line and the variations together
MAX_VARIATIONS = 2_000
MAX_NESTING = 100
