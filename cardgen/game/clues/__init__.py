"""How words are related, and so whether a clue is allowed."""
