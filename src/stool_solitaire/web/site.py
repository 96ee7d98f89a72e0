"""The app as a set of files: those in `static`, and those made from the package's own data."""

import base64
import hashlib
import json
from pathlib import Path

from stool_solitaire.odds.tables import RULE_SETS, stored_odds
from stool_solitaire.words import texts

STATIC = Path(__file__).parent / "static"
CHOICE = Path(__file__).parents[1] / "choice"
PAGE, WORKER = "index.html", "sw.js"
PRELOADS, ICON, RECORD = b"<!-- modules -->", b"<!-- icon -->", b"<!-- record -->"
# Only the coach's own thread and the sheets need these, so the page does not wait for them.
LATER = (
    *("choice/", "sitting/jobs.js", "ui/coach-worker.js"),
    *("ui/sheets/", "sitting/logbook.js", "words/reports.js"),
    *("history/exports.js", "history/statistics.js", "odds/luck.js"),
)
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


def _module(**values: object) -> bytes:
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def files(static: Path = STATIC) -> dict[str, bytes]:
    """Return every file of the site, by its path. The worker comes last."""
    found = (path for path in sorted(static.rglob("*")) if path.suffix in MEDIA_TYPES)
    site = {path.relative_to(static).as_posix(): path.read_bytes() for path in found}
    worker = site.pop(WORKER)
    site[PAGE] = site[PAGE].replace(RECORD, site.pop("record.html"))

    simulated = {str(rules): list(stored_odds(rules).left.values()) for rules in RULE_SETS}
    for path in sorted(CHOICE.glob("*.json")):
        site[f"choice/{path.stem}-data.js"] = _module(DATA=json.loads(path.read_bytes()))
    site["odds/data.js"] = _module(SIMULATED=simulated)
    site["words/texts.js"] = _module(**{k: v for k, v in vars(texts).items() if k.isupper()})
    modules = (name for name in site if name.endswith(".js") and not name.startswith(LATER))
    preloads = "\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules)
    site[PAGE] = site[PAGE].replace(PRELOADS, preloads.encode()).replace(ICON, site["icon.svg"])

    # Browsers update only when the worker's own bytes change, so it carries a digest of the rest.
    digest = hashlib.sha256(b"".join(site.values())).digest()
    release = json.dumps({"version": base64.b64encode(digest).decode(), "files": list(site)})
    return site | {WORKER: f"const RELEASE = {release};\n".encode() + worker}
