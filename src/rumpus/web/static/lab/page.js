// The playtest lab, for people who never open a terminal.

import { get, post, server } from "../api.js";
import { dropdown, settingRow, topBar } from "../frame.js";
import { loadStyles } from "../games.js";
import { keepForm, keptForm } from "../kept_forms.js";
import { h, patch, put } from "../kit.js";
import { rulesButton } from "../pages/rules.js";
import { ownerToken, recall, remember } from "../prefs.js";
import { button, errorBox, icon } from "../ui.js";
import { Question } from "./question.js";
import { Runs } from "./runs.js";
import { Version } from "./version.js";

/** @import { GameInfo } from "../api.js" */

const NOT_OWNER =
  "The lab uses this server's processor, so it opens only through the owner link. Rumpus prints that link each time it starts.";

export async function show() {
  const rules = h("div");
  const bar = topBar("Playtest lab", "/", rules);
  if (!server.owner) {
    return put(
      document.body,
      bar,
      h("main", { class: "page narrow" }, h("p", { class: "notice" }, NOT_OWNER)),
    );
  }
  /** @type {[{games: GameInfo[]}, unknown]} */
  const [{ games }] = await Promise.all([get("/games"), loadStyles("/static/lab/lab.css")]);
  const runs = new Runs(games);
  const [versionCard, questionCard] = [1, 2].map(() => h("section", { class: "card stack" }));
  /** @type {[GameInfo, string][]} */
  const titles = games.map((game) => [game, game.title]);
  const kept = keptForm("lab");
  /** What each game's form holds, with the one on show as it now stands. */
  let filled = () => kept;
  const keep = keepForm("lab", () => filled());
  const choose = (/** @type {GameInfo} */ game) => {
    remember("lab", game.id);
    const forms = filled();
    const question = new Question(game, forms[game.id]?.question ?? {});
    const changed = () => {
      question.expect(version.isOurs());
      keep();
      suit();
    };
    // A version that is refused says so itself, here or when it is run.
    const suit = () => question.suit(version.value()).catch(() => {});
    const version = new Version(game, changed, forms[game.id]?.version ?? {});
    filled = () => ({
      ...forms,
      [game.id]: { version: version.filled(), question: question.filled() },
    });
    put(rules, rulesButton(game, version.options.value));
    const picker = dropdown(titles, game, choose);
    picker.classList.add("roomy");
    patch(
      versionCard,
      h("h2", {}, "1. Your version"),
      settingRow("Game", null, picker),
      version.element,
    );
    put(
      questionCard,
      h("h2", {}, "2. Your question"),
      question.element,
      runButton(version, question, runs),
    );
    suit();
  };
  choose(games.find(({ id }) => id === recall("lab", "")) ?? games[0]);
  const form = h("div", { class: "stack" }, versionCard, questionCard);
  await runs.refresh();
  put(
    document.body,
    bar,
    h("main", { class: "page lab" }, h("div", { class: "columns" }, form, runs.element)),
  );
}

/**
 * The button that orders a run, under the place for a refusal.
 * @param {Version} version
 * @param {Question} question
 * @param {Runs} runs
 */
function runButton(version, question, runs) {
  const fault = h("div", { hidden: true });
  const run = async () => {
    fault.hidden = true;
    try {
      const asked = question.value();
      if (asked.kind === "compare" && version.isOurs()) {
        throw new Error(
          "Your version is the same as ours. Change an option, or upload a spreadsheet.",
        );
      }
      const versions =
        asked.kind === "compare" ? [version.ours(), version.value()] : [version.value()];
      await post("/lab/runs", { game: version.game.id, versions, ...asked }, ownerToken());
      await runs.refresh();
      runs.element.scrollIntoView({ block: "nearest" });
    } catch (error) {
      put(fault, errorBox(error));
      fault.hidden = false;
    }
  };
  return [fault, button("primary big", run, icon("flask"), "Run it")];
}
