"""New word lists, for a theme or from a text."""
