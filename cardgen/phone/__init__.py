"""The page that a QR code opens: its files, its address and its hosts."""
