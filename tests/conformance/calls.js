// What each case's `call` means in JavaScript. calls.py is the twin.

import { createHash } from "node:crypto";
import { FakeStorage, load } from "./app.js";

const { deal } = await load("core/deals");
const { BASIC } = await load("core/rules");
const { advance, due, isOver, newGame } = await load("core/game");
const { handsAfter, lay, opening } = await load("core/choice");
const daily = await load("history/daily");
const { readDate } = await load("history/dates");
const { readExport } = await load("history/exports");
const { dayOf, savedGame, toLine } = await load("history/saved");
const { Store } = await load("history/store");
const times = await load("history/times");
const { luck } = await load("odds/luck");
const { JOBS } = await load("sitting/jobs");
const { Logbook, actionFor, logbookOf } = await load("sitting/logbook");
const showing = await load("sitting/showing");
const { Sitting } = await load("sitting/sitting");
const choice = await load("words/choice");
const classic = await load("words/classic");
const games = await load("words/games");
const numbers = await load("words/numbers");
const reports = await load("words/reports");
const { LISTS } = await load("words/texts");

const digest = (lines) => createHash("sha1").update(lines.join("\n")).digest("hex").slice(0, 12);
const rulesFrom = (rules) => rules && { ...BASIC, ...rules };
const cardsFrom = (codes) => codes.split(" ").filter(Boolean);

function classicGames(first, howMany, rules) {
  const lines = [];
  for (let number = first; number < first + howMany; number++) {
    let before = newGame(deal(number), rulesFrom(rules));
    while (!isOver(before)) {
      const [game, event] = advance(before);
      const mistakes = ["suit", "rank"].map((call) => classic.mistake(game, call));
      const said = [classic.happened(before, event, game), classic.position(game), ...mistakes];
      lines.push([event.move, event.cards.join(" "), game.hand.join(" "), ...said].join(" "));
      before = game;
    }
    lines.push(`${classic.score(before.hand.length, before.rules)} ${classic.whyItEnded(before)}`);
  }
  return digest(lines);
}

function choiceGames(first, howMany, picks) {
  const lines = [];
  for (let number = first; number < first + howMany; number++) {
    let [game, events] = [opening(deal(number))];
    for (const pick of `${picks}L`) {
      const before = game;
      [game, events] = lay(game, pick);
      lines.push(...handsAfter(before.hand, events).map((hand) => hand.join(" ")));
      const said = [choice.happened(events, game), choice.position(game), choice.tip(game)];
      lines.push([game.hand.join(" "), game.discards.join(" "), game.picks, ...said].join(" "));
    }
  }
  return digest(lines);
}

function emptyLogbook(now) {
  const storage = new FakeStorage();
  return new Logbook(new Store(() => storage), () => now);
}

const asExport = (saved) =>
  [{ format: "stool-solitaire", version: 2 }, ...saved]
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

function listed(game) {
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

/** Plays a script in any number of windows. The script also answers for the coach. */
class Script {
  now = "2026-07-04T12:00:00.000+00:00";
  next = 1;
  storage = new FakeStorage();
  windows = {};
  asked = [];

  constructor() {
    this.window("first");
  }

  window(name) {
    const store = new Store(() => this.storage);
    this.windows[name] ??= new Sitting(
      store,
      () => this.now,
      () => this.next++,
    );
    this.sitting = this.windows[name];
    this.sitting.consult = (_job, _args, then) => this.asked.push(then);
  }

  argument(action, given) {
    if (action === "link") return { deal: given.deal, rules: rulesFrom(given.rules) };
    if (action === "game") return logbookOf(this.sitting).page("all", given, 1).games[0];
    return action === "cards" ? cardsFrom(given) : given;
  }

  ask(action, given) {
    const question = this.sitting.question(action, this.argument(action, given));
    return question ? [question.text, question.yes] : ["no question"];
  }

  calls(howMany) {
    for (let n = 0; n < howMany; n++)
      this.sitting.do(due(this.sitting.play.game).replace("shift", "draw"));
  }

  lay(picks) {
    for (const pick of picks) this.sitting.do({ L: "left", R: "right" }[pick]);
  }

  autoplay(howMany) {
    for (let n = 0; n < howMany; n++) this.sitting.autoplayMove();
  }

  clock = (moment) => void (this.now = moment);
  shuffle = (number) => void (this.next = number);
  do = (action, given) => this.sitting.do(action, this.argument(action, given));
  coach = (answer) => this.asked.shift()(answer);
  repeat = (action) => this.sitting.repeat(action);
  change_settings = (changes) => this.sitting.changeSettings(changes);
  catch_up = () => this.sitting.catchUp();
  log = (scores, date) => logbookOf(this.sitting).log(scores, this.sitting.settings.rules, date);
  tally = (played, wins, date) =>
    logbookOf(this.sitting).logTally(played, wins, this.sitting.settings.rules, date);
  remove = () => logbookOf(this.sitting).remove();
  restore = () => logbookOf(this.sitting).restore();
  games = () => logbookOf(this.sitting).page("all", 0, 99).games.map(listed);
  share = (link) => showing.shareText(this.sitting, link);
  daily = () => Object.values(showing.dailySummary(this.sitting)).slice(0, 2);
  actions = () => this.sitting.actions;
  charts = () => [this.sitting.play.handSizes, showing.result(this.sitting)?.chart ?? null];
  lesson = () => this.sitting.play.lesson();
  delay = () => [this.sitting.autoplayDelay];

  look() {
    const { sitting } = this;
    const { play } = sitting;
    const result = showing.result(sitting);
    return [
      showing.status(sitting).join(" | "),
      Object.entries(play.cardCounts())
        .map((count) => count.join(" "))
        .join(" | "),
      `${play.message.tone}: ${play.message.text}`,
      ...[showing.tip(sitting), play.hinted].filter(Boolean),
      ...(result ? [result.headline, ...result.remarks, ...result.facts, result.invitation] : []),
      Object.keys(sitting.actions).sort().join(" "),
      ...showing.takeNotices(sitting),
    ];
  }
}

async function script(...steps) {
  const [player, seen] = [new Script(), []];
  for (const [name, ...given] of steps) {
    player.now = times.later(player.now, 1000);
    seen.push(await outcome(player[name].bind(player), given));
  }
  return seen.filter((each) => each !== undefined);
}

const CALLS = {
  classic_games: classicGames,
  choice_games: choiceGames,
  lesson: (rules) => classic.lesson(rulesFrom(rules)),
  hint: (hand, offer, unseen, advice) =>
    choice.hint(
      { hand: cardsFrom(hand), offer: cardsFrom(offer), unseen: cardsFrom(unseen) },
      advice,
    ),
  beside_the_coach: choice.besideTheCoach,
  winner_from: (number, rules) => JOBS.winnerFrom(number, rulesFrom(rules)),
  chart_in_words: reports.chartInWords,
  decimal: numbers.decimal,
  percent: numbers.percent,
  quantity: numbers.quantity,
  read_number: numbers.readNumber,
  read_scores: numbers.readScores,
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
  script,
};

async function outcome(call, given) {
  try {
    return await call(...given);
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return { error: error.message };
  }
}

export const run = ({ call, given }) => outcome(CALLS[call], given);
