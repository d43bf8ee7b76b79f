"""This module finds the Chromium that tests and benchmarks drive. As a command, it succeeds if one starts."""

import shutil
from typing import Any

from playwright.sync_api import Error, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch_options(*flags: str, light: bool = False) -> dict[str, Any]:
    """Return Playwright's options for launching the Chromium on PATH, or else Playwright's own.

    With `light`, prefer the headless shell, which is quicker but has no settings and installs no apps.
    """
    names = ("chromium-headless-shell", *_NAMES) if light else _NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    which = {"executable_path": path} if path else {"channel": "chromium"}
    return {**which, "args": ["--disable-background-networking", "--disable-component-update", *flags]}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options()).close()
        except Error:
            raise SystemExit(1) from None
