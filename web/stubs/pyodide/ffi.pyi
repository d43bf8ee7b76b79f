from typing import Any

class JsException(Exception):
    name: str

def create_proxy(obj: object) -> Any: ...
def to_js(obj: object) -> Any: ...
