"""This module builds the site into the wheel, so that an installed game needs nothing more."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    """Hatch runs this hook before it builds a wheel or an editable install."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not (npm := shutil.which("npm")):
            sys.exit("Building spider-solitaire needs Node 20 or newer, with npm. A built wheel does not.")
        if not (Path(self.root) / "node_modules/.installed").exists():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=self.root, check=True)
        build = [sys.executable, "-m", "tools.site"]
        if version == "editable":  # It runs from the checkout, where the launcher has another name.
            subprocess.run(build, cwd=self.root, check=True)
            build_data["force_include_editable"]["tools/packaging/editable.py"] = "spider_solitaire.py"
        else:
            subprocess.run([*build, "--for-wheel"], cwd=self.root, check=True)
            build_data["force_include"]["build/site"] = "spider_solitaire/site"
