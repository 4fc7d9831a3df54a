"""A run: the loop that joins rules, minds and the save."""
