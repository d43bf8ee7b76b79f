"""Every word that the player reads or hears."""
