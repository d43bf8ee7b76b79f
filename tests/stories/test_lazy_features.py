"""The dialogs are downloaded after the first deal."""

from web.ui.actions import Command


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


def test_a_hint_does_without_them(device):
    tab = device().visit("?suits=1&game=1")
    tab.host.has_lazy_pack = tab.host.is_online = False
    assert "Play it" in tab.do(Command.HINT).buttons()
    assert not tab.do("Play it").message
