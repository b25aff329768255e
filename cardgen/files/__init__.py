"""Users' files: reading within limits, checking their fields, and writing all or nothing."""
