"""Expressions, which every kind of rule shares."""
