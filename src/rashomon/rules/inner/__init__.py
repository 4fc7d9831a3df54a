"""Judges what characters believe, feel, conclude and plan."""
