"""The text in a QR code. Each version has its own codec, and a released one never changes."""
