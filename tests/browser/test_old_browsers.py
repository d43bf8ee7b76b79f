"""These tests check that the start-up check turns away the browsers that the README leaves out."""

import re

from playwright.sync_api import expect

from tests.helpers import ROOT

# Firefox 120 to 127 is like this.
NO_ALTERNATIVE_TEXT = """const supports = CSS.supports;
CSS.supports = (...parts) => !/content.*\\//.test(parts) && supports(...parts)"""


def test_a_browser_that_cannot_draw_the_ranks_is_told_that_it_is_too_old(visit):
    player = visit(query=None, script=NO_ALTERNATIVE_TEXT)
    player.page.goto(player.url)
    expect(player.page.locator("#message")).to_contain_text("too old")
    expect(player.page.locator(".card")).to_have_count(0)


def test_the_readme_names_the_versions_that_the_check_needs():
    check = (ROOT / "web/static/boot.js").read_text("utf-8")
    readme = (ROOT / "README.md").read_text("utf-8").replace("Chrome or Edge", "Chrome")
    versions = re.compile(r"(?:Chrome|Firefox|Safari) \d+(?:\.\d+)?")
    assert set(versions.findall(check)) == set(versions.findall(readme)) != set()
