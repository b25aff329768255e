"""The bundled pictures: which there are, and their shapes."""
