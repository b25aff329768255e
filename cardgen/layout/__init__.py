"""Layouts: their fields, their files and their units."""
