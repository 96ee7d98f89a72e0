// The calls for the record: its files, merging, totals and days.

import { FakeStorage, load } from "../app.js";
import { outcome } from "../outcomes.js";

const { BASIC } = await load("core/rules");
const daily = await load("history/daily");
const { readDate } = await load("history/dates");
const { readExport } = await load("history/exports");
const { toJson, toLine } = await load("history/lines");
const { dayOf, played, statusOf } = await load("history/saved");
const { progress } = await load("history/puzzles");
const { Autosave } = await load("history/autosave");
const times = await load("history/times");
const { luck } = await load("odds/luck");
const { Logbook } = await load("sitting/logbook");
const games = await load("words/games");
const reports = await load("words/reports");
const words = await load("words/record");
const { LISTS } = await load("words/texts");

const rulesFrom = (rules) => rules && { ...BASIC, ...rules };

function emptyLogbook(clock) {
  const storage = new FakeStorage();
  return new Logbook(new Autosave(() => storage), clock);
}

const asExport = (saved) =>
  [{ format: "stool-solitaire", version: 3 }, ...saved]
    .map((each) => JSON.stringify(each))
    .join("\n");

async function merging(...files) {
  const [logbook, said] = [emptyLogbook(), []];
  for (const saved of files) said.push(await logbook.importText(asExport(saved)));
  const [, ...kept] = logbook
    .exportText()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { said, kept: kept.sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

const listed = (game) =>
  [dayOf(game), games.outcome(game), toJson(game).kind, statusOf(game)].join(" | ");

/** The level has cases of its own, which change with the coach. */
function withoutLevel(section) {
  const figures = section.figures.filter(([name]) => name !== "Level");
  const remark = figures.length === section.figures.length ? section.remark : "";
  return {
    ...section,
    figures,
    remark,
    odds: section.odds.slice(0, 1),
    ladder: section.ladder.map(([name]) => name),
  };
}

async function record(saved, now, leading = "") {
  const logbook = emptyLogbook(() => now);
  await logbook.importText(asExport(saved));
  const pages = Object.keys(LISTS).map((name) => [name, logbook.listed(name)]);
  pages.push(["Choice wins", logbook.listed("wins", "choice")]);
  pages.push(["Classic wins", logbook.listed("wins", "classic")]);
  const lists = pages.map(([name, page]) => [name, [page.length, ...page.slice(0, 5).map(listed)]]);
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
    played({
      ...{ mode: "puzzle", cards: puzzle, slips, moves: Number(!slips), left: solved ? 0 : null },
      time: `2026-07-04T10:${minute(solved ?? began)}:00.000Z`,
      created: `2026-07-04T12:${minute(began)}:00.000+02:00`,
    }),
  );
  return progress(saved);
}

async function logging(...steps) {
  let [now, of] = ["2026-07-04T12:00:00.000+00:00", { mode: "classic", rules: BASIC }];
  const logbook = emptyLogbook(() => now);
  const player = {
    clock(moment) {
      now = moment;
    },
    game(given) {
      of =
        given === "choice"
          ? { mode: given, rules: BASIC }
          : { mode: "classic", rules: rulesFrom(given) };
    },
    log: (scores, date, place) => logbook.log(scores, of, date, place),
    tally: (games, wins, date, place) => logbook.logTally(games, wins, of, date, place),
    correct: (games, wins, date = "", place = "") =>
      logbook.correct({ ...logbook.tallied(of).tallies[0], games, wins }, date, place),
    boxes: () => words.inTallyLabel(logbook.tallied(of)),
    place: (row, place) => logbook.correct(logbook.listed("real")[row], undefined, place),
    notes: () => logbook.listed("all").map((game) => games.notes(game).join(", ")),
    move: (row) => logbook.correct({ ...logbook.listed("real")[row], ...of }),
    undo: () => logbook.remove(...logbook.lastLog()),
    remove: (row) => logbook.remove(logbook.listed("real")[row]),
    restore: (row) => logbook.restore(logbook.listed("removed")[row]),
    luck: () => reports.sections(logbook.record(), "classic")[0].remark,
    games: () => logbook.listed("all").map((game) => `${game.time} | ${listed(game)}`),
    figures() {
      const [section] = reports.sections(logbook.record(), of.mode);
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

function streak(results, now, underWay = []) {
  const tried =
    (left) =>
    ([day, created]) =>
      played({ mode: "daily", counts: true, moves: 1, cards: daily.dealFor(day), created, left });
  const tries = [...results.map(tried(2)), ...underWay.map(tried(null))];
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
