"""These modules move around the tree of a game's moves: Undo, Redo, Restart and Lines."""
