// The Playtest tab: a question about the draft, and the runs that have answered one.

import { loadStyles } from "../games.js";
import { keepForm, keptForm } from "../kept_forms.js";
import { h, put } from "../kit.js";
import { button, errorBox, icon } from "../ui.js";
import { Question } from "./question.js";
import { order, orderComparison, Runs } from "./runs.js";

/** @import { GameInfo } from "../api.js" */
/** @import { Draft } from "./draft.js" */

const kept = keptForm("playtest");
/** @type {Map<string, Question>} by game */
const questions = new Map();
keepForm("playtest", () => {
  for (const [game, question] of questions) kept[game] = question.filled();
  return kept;
});
const styled = loadStyles("/static/lab/playtest.css");

export class Playtest {
  #fault = h("div", { hidden: true });

  /**
   * @param {Draft} draft
   * @param {GameInfo[]} games
   */
  constructor(draft, games) {
    this.draft = draft;
    this.question = new Question(draft, kept[draft.game.id] ?? {});
    this.runs = new Runs(draft.game, games);
    questions.set(draft.game.id, this.question);
    const dropFault = () => {
      this.#fault.hidden = true;
    };
    const form = h(
      "section",
      { class: "card stack", oninput: dropFault },
      h("h2", {}, "Your question"),
      this.question.element,
      this.#fault,
      button("primary big", () => this.#run(), icon("flask"), "Run it"),
    );
    this.element = h("div", { class: "columns" }, form, this.runs.element);
    draft.watch(() => {
      dropFault();
      if (!this.element.closest("[hidden]")) this.question.suit();
    });
  }

  /** Call it whenever the tab comes into view. */
  async refresh() {
    await styled;
    this.question.suit();
    await this.runs.refresh();
  }

  async #run() {
    const { draft, question } = this;
    this.#fault.hidden = true;
    try {
      const asked = question.value();
      await (asked.kind === "compare"
        ? orderComparison(draft.game, await question.baseline.value(), draft.value(), asked)
        : order(draft.game, [draft.value()], asked));
      await this.runs.refresh();
    } catch (error) {
      put(this.#fault, errorBox(error));
      this.#fault.hidden = false;
    }
  }
}
