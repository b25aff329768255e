"""What outlasts a command: keeping it, checking it, and the order in which it counts."""
