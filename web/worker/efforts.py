"""These are the numbers of positions that the page lets each search examine."""

PROOF = 1_000_000  # for a number that the player asked for
NEXT_GAME = 50_000  # for a random number, where another will do as well
ASKED = 250_000  # for a position that the player has asked about
PROBE = 60_000  # for a search that runs after every move, or for each of many arrangements
TAKE_BACK = 120_000  # for all the earlier positions together
TURNING_POINT = 400_000  # for all the positions of a review together
LONGEST_THOUGHT = 64  # what "Think longer" multiplies the hint's work by, unless it is stopped
HARDER = 5  # what "Look harder" multiplies by

PAR = 150_000  # spent on the par of an unbanked game
FINISH = 12_000  # spent on the line that Finish plays, since its moves count
