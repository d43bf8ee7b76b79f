"""This test runs the page's deferred work, with the browser's modules replaced by mocks."""

import runpy
import sys
from unittest.mock import Mock

from tests.helpers import ROOT


def test_an_error_in_deferred_work_is_reported_and_the_rest_still_runs(monkeypatch):
    js, report, later_work = Mock(), Mock(), Mock()
    monkeypatch.setitem(sys.modules, "js", js)
    monkeypatch.setitem(sys.modules, "web.browser.dom", Mock(callback=lambda function: function))
    monkeypatch.setattr("web.tasks.report", report)
    after_frame = runpy.run_path(ROOT / "web/browser/frames.py")["after_frame"]
    after_frame(Mock(side_effect=(error := IndexError())))
    after_frame(later_work)
    on_timer, _wait = js.setTimeout.call_args.args
    on_timer()
    report.assert_called_once_with(error)
    later_work.assert_called_once()
