"""A character to talk to, with tools that the user approves, memory that they confirm, and lore that it cites."""
