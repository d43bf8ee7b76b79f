from typing import Any

xworker: Any
