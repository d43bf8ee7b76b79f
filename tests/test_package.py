"""These tests cover the wheel, the editable install and the server that they include."""

import shutil
import subprocess
import sys
import zipfile
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from spider import deal
from tests.helpers import ROOT
from tools.testing.player import SUB_PATH, serve_site


def get(url, path):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def install_wheel(folder):
    """Install the folder's wheel into a new virtual environment, and return the path of its command."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", *folder.glob("*.whl")], check=True)
    return folder / "env/bin/spider-solitaire"


def shows_a_deal(command):
    shown = subprocess.check_output(
        [command, "show", "--suits", "4", "--game", "7"], cwd=command.parent, text=True
    )
    return shown.strip() == str(deal(4, 7))


@pytest.mark.slow
def test_the_wheel_installs_a_command_that_solves_and_serves(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    [wheel] = tmp_path.glob("*.whl")
    top_level = {
        name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name
    }
    assert top_level == {"spider", "solver", "spider_solitaire"}

    command = install_wheel(tmp_path)
    assert shows_a_deal(command)

    play = [command, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(play, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(
                word for word in server.stdout.readline().split() if word.startswith("http://127.0.0.1:")
            )
            assert get(url, "/") == (200, (ROOT / "dist/index.html").read_bytes())
        finally:
            server.terminate()


@pytest.mark.slow
def test_an_editable_install_runs_from_the_checkout_and_builds_the_same_site(tmp_path):
    build = f"import hatchling.build; hatchling.build.build_editable({str(tmp_path)!r})"
    project = tmp_path / "project"  # It builds dist/ again, which other tests are serving.
    shutil.copytree(ROOT, project, ignore=shutil.ignore_patterns(".[!in]*", "dist", "build", "node_modules"))
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    subprocess.run([sys.executable, "-c", build], cwd=project, check=True)
    assert shows_a_deal(install_wheel(tmp_path))
    # The service worker lists a hash of every other file.
    assert (project / "dist/sw.js").read_bytes() == (ROOT / "dist/sw.js").read_bytes()


def test_the_server_gives_nothing_from_outside_the_site(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("page")
    (tmp_path / "secret").write_text("secret")
    with serve_site(tmp_path / "site") as server:
        assert get(server.url, SUB_PATH + "?suits=1") == (200, b"page")
        for path in ("../secret", "%2e%2e/secret", str(tmp_path / "secret"), "%00"):
            assert get(server.url, SUB_PATH + path)[0] == 404
