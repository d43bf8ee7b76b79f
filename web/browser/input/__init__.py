"""These modules turn the browser's input events into actions."""
