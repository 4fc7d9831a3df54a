"""The rule language: reading scenarios, compiling them, and judging by them."""
