// The calls for the record: its files, merging, totals and days.

import { FakeStorage, load } from "../app.js";
import { outcome } from "../outcomes.js";

const { BASIC } = await load("core/rules");
const daily = await load("history/daily");
const { readDate } = await load("history/dates");
const { readExport } = await load("history/exports");
const { dayOf, savedGame, toLine } = await load("history/saved");
const { progress } = await load("history/puzzles");
const { Store } = await load("history/store");
const times = await load("history/times");
const { luck } = await load("odds/luck");
const { Logbook, actionFor } = await load("sitting/logbook");
const games = await load("words/games");
const reports = await load("words/reports");
const words = await load("words/record");
const { LISTS } = await load("words/record_texts");

const rulesFrom = (rules) => rules && { ...BASIC, ...rules };

function emptyLogbook(clock) {
  const storage = new FakeStorage();
  return new Logbook(new Store(() => storage), clock);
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

const listed = (game) =>
  [dayOf(game), games.outcome(game), game.kind, actionFor(game)[1]].join(" | ");

/** The level has cases of its own, which change with the coach. */
function withoutLevel(section) {
  const figures = section.figures.filter(([name]) => name !== "Level");
  const remark = figures.length === section.figures.length ? section.remark : "";
  return { ...section, figures, remark };
}

async function record(saved, now, leading = "") {
  const logbook = emptyLogbook(() => now);
  await logbook.importText(asExport(saved));
  const pages = Object.keys(LISTS).map((name) => [name, logbook.page(name, 0, 5)]);
  pages.push(["Choice wins", logbook.page("wins", 0, 5, "choice")]);
  pages.push(["Classic wins", logbook.page("wins", 0, 5, "classic")]);
  const lists = pages.map(([name, page]) => [name, [page.total, ...page.games.map(listed)]]);
  const found = logbook.record();
  return {
    sections: reports.sections(found, leading).map(withoutLevel),
    level: found.level?.games ?? null,
    warnings: reports.warnings(found),
    lists: Object.fromEntries(lists),
  };
}

function puzzles(...tries) {
  const minute = (number) => String(number).padStart(2, "0");
  const saved = tries.map(([puzzle, slips, began, solved]) =>
    savedGame({
      ...{ puzzle, slips, moves: Number(!slips), status: solved ? "finished" : "unfinished" },
      time: `2026-07-04T10:${minute(solved ?? began)}:00.000Z`,
      created: `2026-07-04T12:${minute(began)}:00.000+02:00`,
    }),
  );
  return progress(saved);
}

async function logging(...steps) {
  let [now, of] = ["2026-07-04T12:00:00.000+00:00", BASIC];
  const logbook = emptyLogbook(() => now);
  const player = {
    clock(moment) {
      now = moment;
    },
    game(given) {
      of = given === "choice" ? given : rulesFrom(given);
    },
    log: (scores, date) => logbook.log(scores, of, date),
    tally: (played, wins, date) => logbook.logTally(played, wins, of, date),
    correct: (played, wins, date = "") =>
      logbook.correct(logbook.tallies(of).tallies[0], played, wins, date),
    async answer(place) {
      const tallies = logbook.unsettled();
      if (!tallies) return "no question";
      return [words.tallyQuestion(tallies), await outcome(() => logbook.place(tallies, place), [])];
    },
    undo: () => logbook.remove(...logbook.lastLog()),
    remove: () => logbook.remove(),
    restore: () => logbook.restore(),
    games: () => logbook.page("all", 0, 99).games.map((game) => `${game.time} | ${listed(game)}`),
    figures() {
      const [section] = reports.sections(logbook.record(), of === "choice" ? of : "");
      return [section.title, ...section.figures.map((each) => each.join(" "))].join(" | ");
    },
  };
  const seen = [];
  for (const [name, ...given] of steps) {
    now = times.later(now, 1000);
    seen.push(await outcome(player[name], given));
  }
  return seen.filter((each) => each !== undefined);
}

function streak(results, now) {
  const result = savedGame({ kind: "fresh", status: "finished", rules: BASIC, left: 2 });
  const tries = results.map(([day, created]) => ({ ...result, daily: day, created }));
  const days = daily.calendar(tries, now).map((day) => day.state[0]);
  const months = words.months(daily.calendar(tries, now));
  return { ...daily.streak(tries, now), calendar: days.join(""), months };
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
  puzzle_progress: puzzles,
  logging,
  streak,
  daily_try: dailyTry,
};
