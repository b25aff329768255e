"""Each version of the code, from a card to bits and back. A released codec never changes."""
