"""What a batch gave: its rows as files, and its figures with their intervals."""

from rashomon.lab.results.formats import check_writable
from rashomon.lab.results.results import Results

__all__ = ["Results", "check_writable"]
