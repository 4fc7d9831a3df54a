"""Time loops, clues, and replies that the rules choose."""
