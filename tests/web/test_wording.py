"""No logic reads English: with every text in capitals, the page is the same."""

import json
import random

from tests.support.browser import code, shuffling_to, wait_for_sheets
from tests.terminal.test_wording import TEXTS

LINKS = ["?deal=108", "?daily=2026-07-04", "?puzzle=13"]
REWORDING = f"""
import * as texts from "../words/texts.js";
function reworded(value, field) {{
  const isText = {json.dumps(sorted(TEXTS))}.includes(field);
  if (typeof value === "string") return isText ? value.toUpperCase() : value;
  if (Array.isArray(value)) return value.map((part) => reworded(part, field));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) =>
    [field === "counts" ? name.toUpperCase() : name, reworded(part, isText ? field : name)]));
}}
Object.assign(texts.ACTIONS, reworded(texts.ACTIONS));
Object.assign(texts.SAYINGS, reworded(texts.SAYINGS, "text"));
export const screenOf = (sitting) => reworded(inEnglish(sitting));
"""
PLAY = """(keys) => [...keys].map((key) => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return document.documentElement.className + document.querySelector("main").innerHTML;
})"""


def played(page, server):
    """Press keys at random, and return the page after each."""
    keys, seen = random.Random(1).choices("ddssrr3z", k=45), []
    for link in LINKS:
        page.goto(server.url + link)
        wait_for_sheets(page)
        seen += page.evaluate(PLAY, keys)
    return seen


def test_a_game_is_the_same_with_every_text_changed(phone, server):
    usual = played(phone("icon.svg", before=shuffling_to(7)), server)
    name = code(server, "sitting/screen.js")
    source = server.files[name].replace(b"export function screenOf", b"function inEnglish")
    server.files[name] = source + REWORDING.encode()
    reworded = played(phone("icon.svg", before=shuffling_to(7), own=True), server)
    assert reworded != usual
    assert [page.upper() for page in reworded] == [page.upper() for page in usual]
