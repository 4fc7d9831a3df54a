"""Builds the studio's pages from web/ whenever a wheel is built."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Pages(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for command in (["ci"], ["run", "build"]):
            subprocess.run([sys.executable, Path(self.root, "web", "npm.py"), *command], check=True)
