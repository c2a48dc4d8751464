// One game's tabs, under the bar for its draft.

import { h, patch } from "../kit.js";
import { remember } from "../prefs.js";
import { attempt } from "../ui.js";
import { draftBar } from "./bar.js";
import { Editor } from "./editor/editor.js";
import { Playtest } from "./playtest.js";
import { SetupForm } from "./setup_form.js";
import { Versions } from "./versions.js";

/** @typedef {{parts: HTMLElement[], refresh?: () => Promise<unknown>}} Contents */

/** @type {Record<string, (tabs: Tabs) => Contents>} */
const TABS = {
  Edit: ({ draft }) => ({ parts: [new Editor(draft).element] }),
  Versions(tabs) {
    const versions = new Versions(tabs.draft, (tab) => tabs.turnTo(tab));
    return { parts: [versions.element], refresh: () => versions.refresh() };
  },
  Playtest({ draft, games }) {
    const [form, playtest] = [new SetupForm(draft), new Playtest(draft, games)];
    const refresh = () => Promise.all([form.draw(), playtest.refresh()]);
    return { parts: [form.element, playtest.element], refresh };
  },
};

/** Each tab is made when it is first opened, and then stays as it was left. */
export class Tabs {
  #list = h("div", { class: "lab-tabs", role: "tablist", "aria-label": "Lab" });
  /** @type {Map<string, Contents>} */
  #made = new Map();
  #open = "";

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {import("../api.js").GameInfo[]} games
   */
  constructor(draft, games) {
    this.draft = draft;
    this.games = games;
    this.names = Object.keys(TABS).filter((name) => name !== "Edit" || draft.game.sheets.length);
    this.panels = this.names.map((name) =>
      h("div", { class: "stack", role: "tabpanel", "aria-label": name, hidden: true }),
    );
    const head = h("div", { class: "lab-head" }, this.#list, draftBar(draft));
    this.element = h("div", { class: "stack" }, head, this.panels);
  }

  /** @param {string} wanted if the game has no such tab, the one where its draft is changed */
  async turnTo(wanted) {
    const usual = this.names.includes("Edit") ? "Edit" : "Playtest";
    const name = this.names.includes(wanted) ? wanted : usual;
    if (name === wanted) remember("lab.tab", name);
    if (name !== this.#open) scrollTo(0, 0);
    this.#open = name;
    this.#drawList();
    const panel = this.panels[this.names.indexOf(name)];
    for (const one of this.panels) one.hidden = one !== panel;
    if (!this.#made.has(name)) {
      const contents = TABS[name](this);
      this.#made.set(name, contents);
      panel.append(...contents.parts);
    }
    await attempt(() => this.refresh());
  }

  async refresh() {
    await this.#made.get(this.#open)?.refresh?.();
  }

  #drawList() {
    const { names } = this;
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = (names.indexOf(this.#open) + step) % names.length;
      this.turnTo(names[next]);
      /** @type {HTMLElement} */ (this.#list.children[next]).focus();
    };
    const tab = (/** @type {string} */ name) => {
      const isOpen = name === this.#open;
      const state = { "aria-selected": String(isOpen), tabindex: isOpen ? 0 : -1 };
      const onclick = () => this.turnTo(name);
      return h("button", { type: "button", role: "tab", ...state, onclick, onkeydown }, name);
    };
    patch(this.#list, names.map(tab));
  }
}
