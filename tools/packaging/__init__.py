"""These modules build the Python package."""
