"""Building, serving, benchmarking and tuning: nothing here runs in the page."""
