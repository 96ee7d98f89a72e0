// The calls for a sitting, played from a script.

import { FakeStorage, load } from "../app.js";
import { outcome } from "../outcomes.js";
import { listed } from "./record.js";

const { BASIC } = await load("core/rules");
const { due } = await load("core/game");
const { lay } = await load("core/choice");
const { Store } = await load("history/store");
const times = await load("history/times");
const { logbookOf } = await load("sitting/logbook");
const showing = await load("sitting/showing");
const { Sitting } = await load("sitting/sitting");

const rulesFrom = (rules) => rules && { ...BASIC, ...rules };
const cardsFrom = (codes) => codes.split(" ").filter(Boolean);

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

export const CALLS = {
  script,
};
