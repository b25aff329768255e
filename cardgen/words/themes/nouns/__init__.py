"""Telling the nouns of a text from its other words."""
