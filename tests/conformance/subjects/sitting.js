// A sitting, played from a script. The step "look" gives no words, and "read" gives only words.

import { Filling, load } from "../app.js";
import { outcome } from "../outcomes.js";
import { pictured, rulesFrom } from "./games.js";

const { due } = await load("core/game");
const { rulesName } = await load("core/rules");
const { Autosave } = await load("history/autosave");
const { toJson } = await load("history/lines");
const { played } = await load("history/saved");
const times = await load("history/times");
const { JOBS } = await load("sitting/jobs");
const { logbookOf } = await load("sitting/logbook");
const { screenOf } = await load("sitting/screen");
const sheets = await load("sitting/sheets");
const { Sitting } = await load("sitting/sitting");
const classic = await load("words/classic");
const { ACTIONS } = await load("words/texts");

const FIELDS = [
  "deal",
  "kind",
  "status",
  "moves",
  "slips",
  "helped",
  "autoplayed",
  "mistakes",
  "puzzle",
  "short",
];
const isChanging = (name) =>
  ["", "move", "game"].includes(ACTIONS[name].part) &&
  !["switch", "menu", "new", "rules", "calendar"].includes(name);

function facts(game) {
  const fields = toJson(game);
  const held = FIELDS.filter((name) => fields[name]).map((name) => `${name}=${fields[name]}`);
  return [game.mode, ...held].join(" ").replaceAll("=true", "");
}

/** Plays a script in any number of windows. The coach answers only when the script says. */
class Script {
  now = "2026-07-04T12:00:00.000+00:00";
  next = 1;
  storage = new Filling();
  windows = {};
  asked = [];

  constructor() {
    this.window("first");
  }

  window(name) {
    const store = new Autosave(() => this.storage);
    this.windows[name] ??= new Sitting(
      store,
      () => this.now,
      () => this.next++,
    );
    this.sitting = this.windows[name];
    this.sitting.consult = (...request) => this.asked.push(request);
  }

  argument(action, given) {
    if (action === "link")
      return played({
        mode: given.mode,
        cards: given.deal,
        short: Boolean(given.short),
        rules: rulesFrom(given.rules),
      });
    if (action === "game") return logbookOf(this.sitting).listed("all")[given];
    return given;
  }

  question(action, given) {
    const question = this.sitting.question(action, this.argument(action, given));
    return question ? [question.text, question.yes] : undefined;
  }

  calls(howMany) {
    for (let n = 0; n < howMany; n++)
      this.sitting.do(due(this.sitting.table.play.game).replace(/shift|end/, "draw"));
  }

  deals(...numbers) {
    return numbers.map((number) => {
      this.shuffle(number);
      this.do("new");
      this.calls(99);
      const { title, headline, remarks } = screenOf(this.sitting).result;
      return [title, headline, ...remarks].join(" | ");
    });
  }

  log_tally(games, wins) {
    const variant = { mode: "classic", rules: rulesFrom({}) };
    logbookOf(this.sitting).logTally(games, wins, variant, "1990-2020");
  }

  lay(picks) {
    for (const pick of picks) this.sitting.do({ L: "left", R: "right" }[pick]);
  }

  autoplay(howMany) {
    for (let n = 0; n < howMany; n++) this.sitting.autoplayMove();
  }

  coach() {
    if (!this.asked.length) return "nothing was asked of the coach";
    const [job, args, then] = this.asked.shift();
    then(structuredClone(JOBS[job](...structuredClone(args))));
  }

  menu() {
    const named = (each) => `${each.isOn ? "*" : ""}${each.label} (${each.note})`;
    return Object.values(sheets.menu(this.sitting)).map((part) => part.map(named).join(", "));
  }

  rules() {
    const [rules, when] = sheets.rules(this.sitting);
    return [rulesName(rules), when];
  }

  clock = (moment) => void (this.now = moment);
  shuffle = (number) => void (this.next = number);
  do = (action, given) => this.sitting.do(action, this.argument(action, given));
  asks = (action, given) => `${action} ${this.question(action, given) ? "asks" : "does not ask"}`;
  repeat = (action) => this.sitting.repeat(action);
  change_settings = (changes) => this.sitting.changeSettings(changes);
  saves = (areWorking) => this.storage.leaveRoom(areWorking ? Infinity : 0);
  forget = () => void this.asked.splice(0);
  think_ahead = () => this.sitting.thinkAhead();
  catch_up = () => this.sitting.catchUp();
  games = () => logbookOf(this.sitting).listed("all").map(facts);
  share = (link) => sheets.shareText(this.sitting, link);
  lesson = () => sheets.lesson(this.sitting).map(pictured);
  delay = () => [this.sitting.autoplayDelay];

  picture() {
    const shown = screenOf(this.sitting);
    const codes = (cards) => cards.join(" ");
    return [
      ...[shown.hand, shown.compared, shown.unseen, shown.closers].map(codes),
      ...[shown.suits.map(codes).join(" / "), codes(shown.atRisk), shown.teachesPeek],
      ...shown.steps.map((step) => `${codes(step.hand)} ${step.move} ${codes(step.cards)}`),
      ...shown.offer.map(
        (each) =>
          `${each.card ?? "-"} (${[...each.tags, each.chance].filter(Boolean).join(", ")}) ${codes(each.favouredBy)}`,
      ),
      shown.description,
      shown.result?.odds ?? null,
    ];
  }

  look() {
    const shown = screenOf(this.sitting);
    const hinted = shown.offer.filter((each) => each.isHinted).map((each) => each.action);
    const state = [`at ${shown.position}`, shown.message.tone, ...hinted, shown.result?.onward];
    return [
      facts(this.sitting.table.play.saved),
      [...state, ...Object.keys(shown.status)].filter(Boolean).join(" "),
      Object.keys(shown.actions).filter(isChanging).sort().join(" "),
    ];
  }

  read() {
    const shown = screenOf(this.sitting);
    const { result, welcome } = shown;
    const renamed = Object.entries(shown.actions).filter(
      ([name, text]) => text !== ACTIONS[name].label,
    );
    const counts = Object.entries(shown.counts).map((count) => count.join(" "));
    return [
      Object.values(shown.status).join(" | "),
      counts.join(" | "),
      shown.message.text,
      shown.tip,
      ...(welcome ? [...welcome.examples.map((each) => each.caption), welcome.goal] : []),
      ...(result ? [result.title, result.headline, ...result.remarks, ...result.facts] : []),
      result?.today.join(" "),
      ...(shown.hope ? [classic.stillPossible(shown.hope), classic.wanted(shown.hope)] : []),
      ...shown.suggestions.map((each) => `${each.label}: ${each.note}`),
      ...renamed.map(([, text]) => text).sort(),
      ...this.sitting.autosave.takeNotices(),
    ].filter(Boolean);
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

export const CALLS = { script };
