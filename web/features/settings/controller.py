"""This module opens Settings and stores what the player chooses there."""

from web.core.feature import Feature
from web.core.session import Session
from web.features.settings import views
from web.i18n.catalogue import _
from web.storage.settings import is_valid
from web.ui.actions import ChangeSetting, Command


class SettingsDialog(Feature):
    """Each control in the dialog is named after a field of `Settings`, and takes effect as it changes."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.on_command(Command.SETTINGS, self._show)
        session.on_command(Command.MUTE, self._toggle_sound)
        session.on_action(ChangeSetting, self._change)

    def _show(self) -> None:
        session = self._session
        session.dialogs.show(views.general(session.settings, can_vibrate=session.host.can_vibrate))

    def _change(self, action: ChangeSetting) -> None:
        if is_valid(action.name, action.value):
            self._session.change_settings(**{action.name: action.value})

    def _toggle_sound(self) -> None:
        session = self._session
        session.change_settings(sound=not session.settings.sound)
        if not session.dialogs.showing:
            session.messages.say(_("Sound is on") if session.settings.sound else _("Sound is off"))
