"""Lets a package hand out names without importing them before they are used, so that commands start quickly."""

import ast
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path


def on_first_use(package: str, listing: Path) -> Callable[[str], object]:
    """A module's `__getattr__`, for every name that the file `listing` imports from within the package."""

    @cache
    def homes() -> dict[str, str]:
        return {
            alias.name: node.module
            for node in ast.walk(ast.parse(listing.read_bytes()))
            if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(f"{package}.")
            for alias in node.names
        }

    def find(name: str) -> object:
        if name == "__all__":
            return sorted(homes())
        if name not in homes():
            raise AttributeError(f"module '{package}' has no attribute '{name}'")
        return getattr(import_module(homes()[name]), name)

    return find
