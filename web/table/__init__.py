"""These modules work out where the cards lie and what a pointer means. They do not use the browser."""
