"""Where each face lies on which sheet, and the marks round them."""
