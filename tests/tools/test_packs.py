"""These tests check which modules the build puts into which pack."""

import sys

import pytest

from tests.helpers import ROOT
from tools.site.packs import IncompletePacks, imported_modules, project_packs

SMALL_SITE = {
    "web/__init__.py": "",
    "web/main.py": "import js\nfrom web import wiring",
    "web/wiring.py": "from web.board import draw\ndef later():\n    from web.dialog import show",
    "web/board.py": "def draw():\n    import web.rare",
    "web/rare.py": "import json",
    "web/dialog.py": "def show():\n    from web import nested",
    "web/nested.py": "",
    "web/worker/__init__.py": "",
    "web/worker/main.py": "import web.worker",
}


def packs_of(root, files):
    for name, source in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(source)
    return project_packs(root)


def test_only_what_the_wiring_imports_late_goes_into_the_lazy_pack(tmp_path):
    packs = packs_of(tmp_path, SMALL_SITE)
    assert set(packs["lazy"]) == {"web/dialog.py", "web/nested.py"}
    assert "web/rare.py" in packs["page"] and "web/board.py" not in packs["worker"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"web/nested.py": "def f():\n    import numpy"}, "web/nested.py imports numpy, which is in no pack"),
        ({"web/rare.py": "from web.gone import x"}, "web/rare.py imports web.gone, which is in no pack"),
        ({"web/by_name.py": ""}, "web/by_name.py is in no pack"),
    ],
)
def test_a_module_that_is_in_no_pack_fails_the_build_by_name(tmp_path, change, problem):
    with pytest.raises(IncompletePacks, match=problem):
        packs_of(tmp_path, SMALL_SITE | change)


def test_the_reader_of_pysol_numbers_is_shipped_but_not_at_start_up():
    assert "spider/formats/programs/pysol.py" in project_packs(ROOT)["lazy"]


def test_the_rules_and_the_solver_need_only_the_standard_library():
    paths = [path for package in ("spider", "solver") for path in (ROOT / package).rglob("*.py")]
    imported = {module.partition(".")[0] for path in paths for module in imported_modules(path.read_bytes())}
    assert imported - sys.stdlib_module_names == {"spider", "solver"}
