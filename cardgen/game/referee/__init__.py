"""A game in play: its moves, and what they do."""
