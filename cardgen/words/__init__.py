"""Reading, judging and making word lists."""
