"""Putting the phone's page where a QR code can open it."""
