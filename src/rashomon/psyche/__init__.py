"""What each character makes of its percepts."""
