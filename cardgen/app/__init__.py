"""The application: what each command does, for any skin to call."""
