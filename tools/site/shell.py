"""This module marks the words in index.html, so that language.js can translate them."""

import re

_WORD = r"\{([A-Z_]+)\}"
# These two hold text alone. The title is set by itself, and the other shows only where no script runs.
_IN_TEXT = re.compile(rf"(?<!<title>)(?<!<noscript>)(?<=>){_WORD}")
_IN_ATTRIBUTE = re.compile(rf'([\w-]+)="{_WORD}"')


def marked(template: str) -> str:
    """Wrap each word in a span. Python replaces the span in any element that it takes over."""
    return _IN_TEXT.sub(r'<span data-word="\1">\g<0></span>', re.sub("<[^>]+(?=>)", _marked_tag, template))


def _marked_tag(tag: re.Match[str]) -> str:
    pairs = " ".join(map("=".join, _IN_ATTRIBUTE.findall(tag[0])))
    return f'{tag[0]} data-words="{pairs}"' if pairs else tag[0]
