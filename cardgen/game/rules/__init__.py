"""What a game is: its variant, its key and its cells."""
