"""Lists that belong to one name: a film, a book, a game, a show, a place or a festival."""
