// Links to a game, which only the phone has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { FakeStorage, load } from "./app.js";

const { BASIC } = await load("core/rules");
const { toJson } = await load("history/lines");
const { Autosave } = await load("history/autosave");
const { CutLink, isPublic, linkTo, readLink } = await load("sitting/links");
const { Sitting } = await load("sitting/sitting");

const { played } = await load("history/saved");

const dealOf = ({ action, argument }) =>
  action === "link"
    ? { mode: argument.mode, cards: argument.cards, rules: argument.rules }
    : argument;
const sitAt = (storage) => new Sitting(new Autosave(() => storage));

test("the links that each release made open the games that they did", () => {
  const released = JSON.parse(readFileSync(new URL("../released/links.json", import.meta.url)));
  for (const [query, expected] of Object.entries(released)) {
    const [sitting, link] = [sitAt(new FakeStorage()), readLink(query)];
    sitting.do(link.action, link.argument);
    const opened = toJson(sitting.table.play.saved);
    assert.deepEqual(opened, { ...opened, ...expected }, query);
  }
});

test("the release's links, and mangled ones, give their deal and rules", () => {
  const argument = { mode: "classic", cards: 120, rules: { ...BASIC, shift: true, win_at: 2 } };
  for (const query of [
    "?deal=120&shift=1&win_at=2",
    "?shift=true&flush=0&reverse=false&win-at=2&deal=120&from=chat",
    "?Deal=120&amp;shift=1&amp;amp;win_at=2",
    "?deal%3D120%26shift%3D1%26win_at%3D2).",
  ])
    assert.deepEqual(dealOf(readLink(query)), argument, query);
  assert.equal(readLink("?from=chat"), null);
});

test("a bad link names its cause", () => {
  for (const [query, cause] of [
    ["?deal=-1", /deal number/],
    ["?deal=9007199254740992", /from 0 to 9,007,199,254,740,991$/],
    ["?deal=1&flush=x", /1 or 0/],
    ["?shift=1", /no deal/],
    ["?deal=1&choice=1&shift=1", /no house rules/],
    ["?daily=2026-02-30", /not a date/],
    ["?puzzle=twelve", /by its number/],
    ["?puzzle=1&deal=1", /more than one game/],
    ["?deal:120", /cannot be read/],
  ])
    assert.throws(() => readLink(query), cause);
});

test("a game's link opens that game", () => {
  const sitting = sitAt(new FakeStorage());
  for (const link of [
    { action: "link", argument: played({ mode: "choice", cards: 7 }) },
    {
      action: "link",
      argument: played({ mode: "classic", cards: 0, rules: { ...BASIC, flush: true, win_at: 4 } }),
    },
    { action: "daily", argument: "2020-02-29" },
    { action: "puzzle", argument: 12 },
  ]) {
    sitting.do(link.action, link.argument);
    const { search } = new URL(linkTo(sitting.table.play.saved, "https://example.org/a/"));
    assert.deepEqual(dealOf(readLink(search)), dealOf(link));
  }
});

test("a link that is cut is never taken for another game's", () => {
  for (const [link, whole] of [
    ["?deal=7&choice=1", ["?deal=7", "?deal=7&"]],
    ["?puzzle=9", []],
    ["?daily=2026-07-14", ["?daily", "?daily="]],
  ])
    for (let length = 2; length < link.length; length++) {
      const cut = link.slice(0, length);
      if (!whole.includes(cut)) assert.throws(() => readLink(cut), CutLink, cut);
    }
});

test("only an address beyond this network is one to send", () => {
  const near = `localhost 127.0.0.1:8152 [::1] 192.168.1.5 10.0.0.2 pi.local mypc mypc.lan mypc.lan.
    mypc.home.arpa 100.101.102.103 [fd00::1] [fe80::1] [::ffff:10.0.0.2]`;
  const far = "example.org 10.example.org 172.32.0.1 100.128.0.1 example.plan [2001:db8::1]";
  for (const host of near.split(/\s+/)) assert.equal(isPublic(`http://${host}/`), false, host);
  for (const host of far.split(" ")) assert.equal(isPublic(`https://${host}/`), true, host);
});
