"""What the game does, one feature a module. Each is handed the `App` and registers its actions."""
