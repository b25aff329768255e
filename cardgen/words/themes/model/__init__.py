"""Word lists from the user's own language model, through the OpenAI chat protocol."""
