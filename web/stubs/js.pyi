from typing import Any

# The browser's globals. JavaScript objects have no static types here.
def __getattr__(name: str) -> Any: ...
