"""Finds the Chromium that tests and benchmarks drive. Run as a module, it succeeds if one starts."""

import shutil
from typing import Any

from playwright.sync_api import Error, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch_options() -> dict[str, Any]:
    """One on PATH, else Playwright's own."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    which = {"executable_path": path} if path else {"channel": "chromium"}
    return {**which, "args": ["--disable-background-networking", "--disable-component-update"]}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options()).close()
        except Error:
            raise SystemExit(1) from None
