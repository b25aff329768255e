"""Keys and boards from a seed. What a seed deals never changes."""
