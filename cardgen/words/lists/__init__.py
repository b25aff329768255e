"""Word lists: loading, mixing, checking and saving them."""
