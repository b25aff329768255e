"""From codes, files and typed keys to a report."""
