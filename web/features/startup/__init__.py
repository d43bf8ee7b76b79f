"""These modules open the first game, and apply the input that came while Python was loading."""
