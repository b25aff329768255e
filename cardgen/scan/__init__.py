"""From paper back to codes."""
