"""The contents of the dialogs, as functions from values to markup. Nothing here imports the browser."""
