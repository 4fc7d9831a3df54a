"""The studio: serves the Python API over HTTP, and the pages that show it."""
