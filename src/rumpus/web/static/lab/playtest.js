// The Playtest tab: a question about the draft, and the runs that have answered one.

import { keepForm, keptForm } from "../kept_forms.js";
import { h, put } from "../kit.js";
import { button, errorBox, icon } from "../ui.js";
import { Question } from "./question.js";
import { order, Runs } from "./runs.js";

/** @import { GameInfo } from "../api.js" */
/** @import { Draft } from "./draft.js" */

const filled = keptForm("playtest");
const keep = keepForm("playtest", () => filled);

export class Playtest {
  /**
   * @param {Draft} draft
   * @param {GameInfo[]} games
   */
  constructor(draft, games) {
    const { game } = draft;
    const question = new Question(game, filled[game.id] ?? {});
    const runs = new Runs(games);
    const fault = h("div", { hidden: true });
    const run = async () => {
      fault.hidden = true;
      try {
        filled[game.id] = question.filled();
        keep();
        const asked = question.value();
        const ours = { name: "Ours", players: draft.players, options: game.presets[0]?.options };
        const versions = asked.kind === "compare" ? [ours, draft.value()] : [draft.value()];
        await order(game, versions, asked);
      } catch (error) {
        put(fault, errorBox(error));
        fault.hidden = false;
      }
    };
    const suit = () => question.suit(draft.value()).catch(() => {});
    draft.watch(suit);
    suit();
    runs.refresh();
    const form = h(
      "section",
      { class: "card stack" },
      h("h2", {}, "Your question"),
      question.element,
      fault,
      button("primary big", run, icon("flask"), "Run it"),
    );
    this.element = h("div", { class: "columns" }, form, runs.element);
  }
}
