"""What each piece looks like. A face is drawn from its own top left corner."""
