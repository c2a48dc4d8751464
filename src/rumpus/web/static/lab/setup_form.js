// The draft's players, options and loadouts.

import { dropdown, settingRow } from "../frame.js";
import { h, patch } from "../kit.js";
import { optionsForm } from "../options.js";
import { loadoutPicker, loadoutsFor } from "../pickers.js";
import { same } from "./draft.js";

/** @import { Draft } from "./draft.js" */

export class SetupForm {
  #counter = h("div");
  #pickers = h("div");
  #isDrawing = false;
  #asked = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    const { game } = draft;
    this.draft = draft;
    const choose = (/** @type {Record<string, any>} */ options) =>
      this.#isDrawing || draft.change({ options });
    this.options = optionsForm(game, choose, { given: draft.options });
    this.element = h(
      "details",
      { class: "card fold lab-setup", open: !game.sheets.length },
      h(
        "summary",
        {},
        game.loadout_noun ? `Options and ${game.loadout_noun}s` : "Players and options",
      ),
      h("div", { class: "stack" }, this.#counter, this.options.element, this.#pickers),
    );
    draft.watch(() => this.element.closest("[hidden]") || this.draw());
  }

  draw() {
    const { game, players, options } = this.draft;
    /** @type {[number, string][]} */
    const counts = Object.keys(game.roles).map((count) => [Number(count), count]);
    const counter = dropdown(counts, players, (count) => {
      this.options.setSeats(game.roles[count]);
      const [first] = this.draft.loadouts;
      const loadouts = first
        ? game.roles[count].map((_, at) => this.draft.loadouts[at] ?? first)
        : [];
      this.draft.change({ players: count, options: this.options.value(), loadouts });
    });
    this.#counter.hidden = counts.length === 1;
    patch(this.#counter, settingRow("Players", null, counter));
    this.#isDrawing = true;
    if (!same(options, this.options.value())) this.options.set(options);
    this.options.setSeats(game.roles[players]);
    this.#isDrawing = false;
    return this.#drawLoadouts();
  }

  async #drawLoadouts() {
    const { draft } = this;
    const { game } = draft;
    const asked = ++this.#asked;
    const found = await loadoutsFor(game, draft.value()).catch(() => null);
    if (asked !== this.#asked) return;
    if (!found) {
      const why = `The ${game.loadout_noun}s can be chosen once the draft has no faults.`;
      return patch(this.#pickers, h("p", { class: "notice warn" }, why));
    }
    const [first] = Object.keys(found.ready);
    const roles = first ? game.roles[draft.players] : [];
    const rows = roles.map((role, seat) => {
      const choose = (/** @type {any} */ loadout) =>
        draft.change({
          loadouts: roles.map((_, at) => (at === seat ? loadout : (draft.loadouts[at] ?? first))),
        });
      const chosen = draft.loadouts[seat] ?? first;
      const picker = loadoutPicker(game, found, draft.value(), chosen, choose, () => this.draw());
      return h(
        "div",
        { class: "lab-loadout" },
        h("b", {}, role),
        h("div", { class: "extra" }, picker),
      );
    });
    patch(this.#pickers, rows);
  }
}
