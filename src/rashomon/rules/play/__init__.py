"""Carries out compiled rules, one step at a time."""
