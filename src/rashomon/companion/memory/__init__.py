"""What the companion keeps of the user: drawn from the talk, confirmed, recalled and erased."""
