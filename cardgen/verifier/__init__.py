"""Phones and photos: the page, its server and the scanner. It knows nothing of drawing."""
