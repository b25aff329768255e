"""A module for each command. It imports the application late, so that `--help` stays instant."""
