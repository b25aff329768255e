"""Boxes and outlines, in millimetres."""
