// The calls for the record: its files, merging, totals and days.

import { FakeStorage, load } from "../app.js";

const { BASIC } = await load("core/rules");
const daily = await load("history/daily");
const { readDate } = await load("history/dates");
const { readExport } = await load("history/exports");
const { dayOf, savedGame, toLine } = await load("history/saved");
const { Store } = await load("history/store");
const times = await load("history/times");
const { luck } = await load("odds/luck");
const { Logbook, actionFor } = await load("sitting/logbook");
const games = await load("words/games");
const reports = await load("words/reports");
const { LISTS } = await load("words/texts");

const rulesFrom = (rules) => rules && { ...BASIC, ...rules };

function emptyLogbook(now) {
  const storage = new FakeStorage();
  return new Logbook(new Store(() => storage), () => now);
}

const asExport = (saved) =>
  [{ format: "stool-solitaire", version: 3 }, ...saved]
    .map((each) => JSON.stringify(each))
    .join("\n");

async function merging(...files) {
  const [logbook, said] = [emptyLogbook(), []];
  for (const saved of files) said.push(await logbook.importText(asExport(saved)));
  const [{ version }, ...kept] = logbook
    .exportText()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { said, version, kept: kept.sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

export function listed(game) {
  const words = [dayOf(game), games.outcome(game), games.dealName(game), ...games.notes(game)];
  return [...words, ...actionFor(game)].join(" | ");
}

async function record(saved, now) {
  const logbook = emptyLogbook(now);
  await logbook.importText(asExport(saved));
  const lists = Object.keys(LISTS).map((name) => {
    const page = logbook.page(name, 0, 5);
    return [name, [page.total, ...page.games.map(listed)]];
  });
  return { sections: reports.sections(logbook.record()), lists: Object.fromEntries(lists) };
}

function streak(results, now) {
  const result = savedGame({ kind: "fresh", status: "finished", rules: BASIC, left: 2 });
  const tries = results.map(([day, created]) => ({ ...result, daily: day, created }));
  const days = daily.calendar(tries, now).map((day) => day.state[0]);
  return { ...daily.streak(tries, now), calendar: days.join("") };
}

function dailyTry(typed, now) {
  const day = daily.playableDay(typed, now);
  return [day, daily.dealFor(day), daily.isInTime(day, now)];
}

export const CALLS = {
  chart_in_words: reports.chartInWords,
  read_time: times.readTime,
  read_date: readDate,
  read_export: (...lines) => [...readExport(lines)].map(toLine),
  luck: (played, won) => {
    const found = luck(
      played.map(([rules, n]) => [rulesFrom(rules), n]),
      won,
    );
    return Object.values(found).map((share) => share.toFixed(6));
  },
  merging,
  record,
  streak,
  daily_try: dailyTry,
};
