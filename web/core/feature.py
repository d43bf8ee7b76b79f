"""Every controller in web/features derives from the class in this module."""

from web.core.events import Event
from web.core.session import Session


class Feature:
    """A feature registers its action handlers in `__init__`, and reacts to what happens in `on_event`.

    web/wiring.py creates each feature and adds it to the session.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    def on_event(self, event: Event) -> None:
        """React to an event. By default a feature ignores them all."""
