"""These modules read and write the page's own text forms: links, and values sent as JSON."""
