// The playtest lab, for people who never open a terminal.

import { get, post, server } from "../api.js";
import { dropdown, settingRow, topBar } from "../frame.js";
import { loadStyles } from "../games.js";
import { h, put } from "../kit.js";
import { ownerToken, recall, remember } from "../prefs.js";
import { button, errorBox, icon } from "../ui.js";
import { Question } from "./question.js";
import { Runs } from "./runs.js";
import { Version } from "./version.js";

/** @import { GameInfo } from "../api.js" */

const NOT_OWNER =
  "The lab uses this server's processor, so it opens only through the owner link. Rumpus prints that link each time it starts.";

export async function show() {
  const bar = topBar("Playtest lab", "/");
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
  const form = h("div", { class: "stack" });
  const choose = (/** @type {GameInfo} */ game) => {
    remember("lab", game.id);
    put(form, orderForm(game, picker, runs));
  };
  const first = games.find(({ id }) => id === recall("lab", "")) ?? games[0];
  /** @type {[GameInfo, string][]} */
  const titles = games.map((game) => [game, game.title]);
  const picker = dropdown(titles, first, choose);
  picker.classList.add("roomy");
  choose(first);
  await runs.refresh();
  put(
    document.body,
    bar,
    h("main", { class: "page lab" }, h("div", { class: "columns" }, form, runs.element)),
  );
}

/**
 * @param {GameInfo} game
 * @param {HTMLElement} picker
 * @param {Runs} runs
 */
function orderForm(game, picker, runs) {
  const question = new Question(game);
  const version = new Version(game, () => question.expect(version.isOurs()));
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
      await post("/lab/runs", { game: game.id, versions, ...asked }, ownerToken());
      await runs.refresh();
      runs.element.scrollIntoView({ block: "nearest" });
    } catch (error) {
      put(fault, errorBox(error));
      fault.hidden = false;
    }
  };
  return [
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, "1. Your version"),
      settingRow("Game", null, picker),
      version.element,
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, "2. Your question"),
      question.element,
      fault,
      button("primary big", run, icon("flask"), "Run it"),
    ),
  ];
}
