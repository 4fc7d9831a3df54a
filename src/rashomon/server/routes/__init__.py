"""The routes, a module to a subject. Each parses, calls the Python API, and shapes the answer."""
