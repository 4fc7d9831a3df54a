"""Common knowledge and the task board."""
