"""What a face is made of, and the pen that makes it in a layout's style."""
