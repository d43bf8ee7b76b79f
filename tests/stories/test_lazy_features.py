"""These stories check how an action finds its feature, which may have to be downloaded first."""

from dataclasses import dataclass, fields

import pytest

from web.ui.actions import Command, DataAction, Retry, Seek


def test_they_are_fetched_before_they_are_asked_for(device):
    assert device().visit("?suits=1&game=1").host.has_lazy_pack


def test_a_failed_download_is_named_and_then_tried_again(device):
    tab = device().visit("?suits=1&game=1")
    tab.host.has_lazy_pack = tab.host.is_online = False
    tab.do(Command.MENU)
    assert not tab.dialog and "could not be downloaded" in tab.message
    tab.host.is_online = True
    tab.do(Command.MENU)
    assert "Statistics" in tab.dialog


def test_a_hint_that_is_asked_for_early_waits_for_them(device):
    tab = device().visit("?suits=1&game=1")
    tab.host.has_lazy_pack = False
    assert "Play it" in tab.do(Command.HINT).buttons()
    assert not tab.do("Play it").message


def test_an_action_without_a_handler_fails_by_name(device):
    @dataclass(frozen=True)
    class Levitate(DataAction):
        height: int

    with pytest.raises(LookupError, match=r"no feature handles .*Levitate\(height=3\)"):
        device().visit("?suits=1&game=1").do(Levitate(3))


def test_two_different_actions_never_compare_equal():
    assert Seek(3) == Seek(3) != Retry(3)
    alike = [kind(*[1] * len(fields(kind))) for kind in DataAction.__subclasses__()]
    assert all(alike.count(action) == 1 for action in alike)
