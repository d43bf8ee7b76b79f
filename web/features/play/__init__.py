"""These modules are the basic play: moving cards, the figures above the table, sounds and announcements."""
