"""What goes on the cards."""
