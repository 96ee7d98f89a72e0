"""The app as a set of files: those in `static`, and those made from the package's own data."""

import hashlib
import json
import posixpath
import re
from functools import partial
from pathlib import Path
from types import ModuleType

from stool_solitaire.odds.tables import RULE_SETS, stored_odds
from stool_solitaire.words import actions, texts

STATIC = Path(__file__).parent / "static"
CHOICE = Path(__file__).parents[1] / "choice"
PAGE, WORKER = "index.html", "sw.js"
IMPORT = re.compile(r'^(?:import|export|}).* from "(.+)";$', re.MULTILINE)
# They are sent as one file, in this order, as each file costs time at the start.
STYLES = ("page", "layout", "game", "cards", "result", "sheets", "record")
# With this line Chromium compiles a module off the main thread, and not as each function is called.
COMPILE_AHEAD = b"//# allFunctionsCalledOnLoad\n"
# Where a puzzle or a figure came from, and what only the terminal needs of an action.
UNUSED_FIELDS = {"deal", "sample", "words", "short", "repeats"}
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
    compact = partial(json.dumps, separators=(",", ":"))
    lines = (f"export const {name} = {compact(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def _used(fields: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if name not in UNUSED_FIELDS}


def _texts(module: ModuleType) -> dict[str, object]:
    return {name: text for name, text in vars(module).items() if re.fullmatch("[A-Z][A-Z_]*", name)}


def _digest(site: dict[str, bytes]) -> str:
    """Leave out white space, as sw.js does, since hosts change it."""
    return hashlib.sha256(b"".join(b"".join(site.values()).split())).hexdigest()


def _sources(static: Path) -> dict[str, bytes]:
    """Return the files as they are written, and the modules that are made from data."""
    found = (path for path in sorted(static.rglob("*")) if path.suffix in MEDIA_TYPES)
    site = {path.relative_to(static).as_posix(): path.read_bytes() for path in found}
    # Git on Windows may have changed the line endings.
    site |= {name: site[name].replace(b"\r\n", b"\n") for name in site if not name.endswith(".png")}
    site["styles.css"] = b"\n".join(site.pop(f"styles/{name}.css") for name in STYLES)
    simulated = {str(rules): list(stored_odds(rules).left.values()) for rules in RULE_SETS}
    for path in sorted(CHOICE.glob("*.json")):
        data = json.loads(path.read_bytes(), object_hook=_used)
        site[f"choice/{path.stem}-data.js"] = _module(DATA=data)
    site["odds/data.js"] = _module(SIMULATED=simulated)
    table = {
        name: _used(action._asdict()) | {"is_switch": action.is_switch}
        for name, action in actions.ACTIONS.items()
    }
    site["words/texts.js"] = _module(**_texts(texts) | _texts(actions) | {"ACTIONS": table})
    return site


def _imported(name: str, code: dict[str, bytes], found: set[str]) -> set[str]:
    """Add a module to those found, with all that must load before it can run."""
    if name not in found:
        found.add(name)
        for path in IMPORT.findall(code[name].decode()):
            _imported(posixpath.normpath(f"{name}/../{path}"), code, found)
    return found


def is_versioned(name: str) -> bool:
    """Say whether a file's path changes whenever the file does."""
    return name.startswith("code-")


def files(static: Path = STATIC) -> dict[str, bytes]:
    """Return every file of the site, by its path. The worker comes last."""
    site = _sources(static)
    worker = site.pop(WORKER)
    code = {name: site.pop(name) for name in list(site) if name.endswith((".js", ".css"))}
    modules = sorted(_imported("main.js", code, set()))
    code |= {name: COMPILE_AHEAD + code[name] for name in modules}
    # The code's folder is named for the release, so an open page never loads part of a newer one.
    folder = f"code-{_digest(site | code)[:8]}/"
    site |= {folder + name: content for name, content in code.items()}

    preloads = "\n".join(f'<link rel="modulepreload" href="code/{name}">' for name in modules)
    for name, part in {"modules": preloads.encode(), "record": site.pop("record.html")}.items():
        site[PAGE] = site[PAGE].replace(f"<!-- {name} -->".encode(), part)
    site[PAGE] = site[PAGE].replace(b'"code/', f'"{folder}'.encode())

    # Browsers update only when the worker's own bytes change, as they do with the folder's name.
    release = {"folder": folder, "digest": _digest(code), "files": [*site]}
    return site | {WORKER: f"const RELEASE = {json.dumps(release)};\n".encode() + worker}
