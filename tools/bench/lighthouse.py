"""This benchmark prints Lighthouse's scores. Lighthouse is large, so it is fetched on first use."""

import json
import os
import subprocess

from tools.bench.browser import print_figure
from tools.site.build import ROOT
from tools.testing.chromium import launch_options
from tools.testing.player import serve_site

PACKAGE = "lighthouse@12.8.2"  # the last to run on Node 20


def run() -> None:
    chromium = launch_options()
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = " ".join(["--headless", *chromium["args"], *["--no-sandbox"] * as_root])
    options = ["--only-categories=accessibility,best-practices", "--output=json", "--quiet"]
    options += ["--no-enable-error-reporting", "--pause-after-load-ms=8000", f"--chrome-flags={flags}"]
    environment = os.environ | {"CHROME_PATH": chromium.get("executable_path", "")}
    with serve_site(ROOT / "dist") as server:
        for device, preset in (("phone", []), ("desktop", ["--preset=desktop"])):
            command = ["npx", "--yes", PACKAGE, server.url, *options, *preset]
            report = json.loads(subprocess.check_output(command, env=environment))
            scores = (f"{name} {100 * part['score']:.0f}" for name, part in report["categories"].items())
            failed = [name for name, audit in report["audits"].items() if audit["score"] == 0]
            print_figure(
                f"Lighthouse, {device}", ", ".join(scores) + f"; failed audits: {', '.join(failed) or 'none'}"
            )
