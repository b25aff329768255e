"""From pages of marks to files."""
