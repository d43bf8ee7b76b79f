"""These modules find a proven game and put it on the table. Other features use them to open games."""
