"""These modules handle the ways in which a game ends: Finish, a dead end, a win and giving up."""
