"""The code of the tutorial. Run as a script, it prints all of it as one for bash."""

import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
_BLOCK = re.compile(r'^```(sh|python)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks():
    """Each one's language, file and text. Those that wait for a person are `console`, and are left out."""
    return _BLOCK.findall(PAGE.read_text(encoding="utf-8"))


def source(file):
    return "\n\n".join(text for _, title, text in blocks() if title == file)


def script():
    for language, file, text in blocks():
        yield text if language == "sh" else f"printf %s {shlex.quote(source(file))} >{shlex.quote(file)}"


if __name__ == "__main__":
    print(*script(), sep="\n")
