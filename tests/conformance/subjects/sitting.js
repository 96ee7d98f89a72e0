// A sitting, played from a script. The step "look" gives no words, and "read" gives only words.

import { FakeStorage, load } from "../app.js";
import { outcome } from "../outcomes.js";
import { cardsOf, rulesFrom } from "./games.js";

const { due } = await load("core/game");
const { rulesName } = await load("core/rules");
const { Autosave } = await load("history/autosave");
const { toJson } = await load("history/lines");
const times = await load("history/times");
const { JOBS } = await load("sitting/jobs");
const { logbookOf } = await load("sitting/logbook");
const showing = await load("sitting/showing");
const { Sitting } = await load("sitting/sitting");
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
];
const isChanging = (name) =>
  ["", "move", "game"].includes(ACTIONS[name].place) &&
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
  storage = new FakeStorage();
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
    if (action === "link") return { ...given, rules: rulesFrom(given.rules) };
    if (action === "game") return logbookOf(this.sitting).listed("all")[given];
    return action === "cards" ? cardsOf(given) : given;
  }

  question(action, given) {
    const question = this.sitting.question(action, this.argument(action, given));
    return question ? [question.text, question.yes] : undefined;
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

  coach() {
    const [job, args, then] = this.asked.shift();
    then(structuredClone(JOBS[job](...structuredClone(args))));
  }

  menu() {
    const named = (each) => `${each.isOn ? "*" : ""}${each.label} (${each.note})`;
    return Object.values(showing.menu(this.sitting)).map((part) => part.map(named).join(", "));
  }

  rules() {
    const [rules, when] = showing.rules(this.sitting);
    return [rulesName(rules), when];
  }

  clock = (moment) => void (this.now = moment);
  shuffle = (number) => void (this.next = number);
  do = (action, given) => this.sitting.do(action, this.argument(action, given));
  asks = (action, given) => `${action} ${this.question(action, given) ? "asks" : "does not ask"}`;
  repeat = (action) => this.sitting.repeat(action);
  change_settings = (changes) => this.sitting.changeSettings(changes);
  catch_up = () => this.sitting.catchUp();
  games = () => logbookOf(this.sitting).listed("all").map(facts);
  share = (link) => showing.shareText(this.sitting, link);
  charts = () => [this.sitting.play.handSizes, this.sitting.play.chart()];
  lesson = () => this.sitting.play.lesson();
  delay = () => [this.sitting.autoplayDelay];

  look() {
    const { sitting } = this;
    const { play } = sitting;
    const onward = showing.result(sitting)?.onward;
    const shown = [`at ${play.position}`, play.message.tone, play.hinted, onward];
    return [
      facts(play.saved),
      [...shown, ...Object.keys(showing.status(sitting))].filter(Boolean).join(" "),
      Object.keys(sitting.actions).filter(isChanging).sort().join(" "),
    ];
  }

  read() {
    const { sitting } = this;
    const { play } = sitting;
    const result = showing.result(sitting);
    const offers = [...showing.suggestions(sitting), result?.invitation].filter(Boolean);
    const renamed = Object.entries(sitting.actions).filter(
      ([n, text]) => text !== ACTIONS[n].label,
    );
    return [
      Object.values(showing.status(sitting)).join(" | "),
      Object.entries(play.cardCounts())
        .map((count) => count.join(" "))
        .join(" | "),
      play.message.text,
      showing.tip(sitting),
      ...(result ? [result.headline, ...result.remarks, ...result.facts] : []),
      ...offers.map((each) => `${each.label}: ${each.note}`),
      ...renamed.map(([, text]) => text).sort(),
      ...showing.takeNotices(sitting),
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
