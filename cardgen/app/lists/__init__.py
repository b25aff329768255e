"""Showing, checking and making word lists."""
