"""Putting a user's text in a message."""


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str, longest: int = 60) -> str:
    """Put text in quotation marks, cut short if it is long, and safe to print."""
    text = text.strip().replace("\t", " ")
    return f'"{printable(text[:longest])}{"..." if len(text) > longest else ""}"'
