"""These modules build the review's pane and its dialogs."""
