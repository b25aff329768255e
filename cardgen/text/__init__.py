"""From a word to positioned glyphs."""
