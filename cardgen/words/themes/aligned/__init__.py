"""Everyday and school topics in nine languages, aligned by meaning."""
