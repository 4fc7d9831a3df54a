"""What the companion can do besides talk."""
