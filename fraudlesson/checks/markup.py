"""The little Markdown that messages use, as HTML: `code`, **bold** and *italics*."""

import html
import re

TAGS = {"`": "code", "**": "strong", "*": "em"}


def inline_html(text: str) -> str:
    return re.sub(
        r"(`|\*\*?)(\S.*?)\1",
        lambda found: f"<{TAGS[found[1]]}>{found[2]}</{TAGS[found[1]]}>",
        html.escape(text),
        flags=re.DOTALL,
    )
