"""Print and check material for Codenames and Codenames Duet."""

__version__ = "1.0.0"
