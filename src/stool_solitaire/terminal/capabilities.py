"""What the terminal can do."""

import locale
import os
import sys


def can_show_suits() -> bool:
    """Say whether the output can hold more than ASCII."""
    # Python writes UTF-8 in the C locale, but the terminal may not read it, so ask the locale too.
    encodings = [sys.stdout.encoding or "", *([] if os.name == "nt" else [locale.getencoding()])]
    return all(name.lower().replace("-", "").startswith("utf") for name in encodings)


def can_use_full_screen() -> bool:
    """Say whether there is a terminal that can move its cursor."""
    # Textual draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return all(stream.isatty() for stream in streams) and not is_dumb
