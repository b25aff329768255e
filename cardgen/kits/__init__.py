"""What goes into a game, a deck, a box or a book, and how it becomes a PDF and a manifest."""
