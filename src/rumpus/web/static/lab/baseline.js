// What a comparison measures the draft against: ours, or a saved version.

import { dropdown, settingRow } from "../frame.js";
import { h, patch } from "../kit.js";
import { fetchVersion, listVersions } from "./saved.js";

/** @import { Draft } from "./draft.js" */
/** @import { Listed } from "./saved.js" */

const OURS = "ours";

export class Baseline {
  element = h("div");
  /** @type {Listed[]} */
  #versions = [];

  /**
   * @param {Draft} draft
   * @param {string} picked a version's id, or nothing until the designer picks one
   */
  constructor(draft, picked) {
    this.draft = draft;
    this.picked = picked;
  }

  /** Unless one is picked: the version that the draft came from, or if it is that, the one before. */
  get #id() {
    const ids = [...this.#versions.map(({ id }) => id), OURS];
    if (ids.includes(this.picked)) return this.picked;
    const at = ids.indexOf(this.draft.base?.id ?? "");
    return at < 0 ? OURS : ids[at + Number(this.draft.isSaved)];
  }

  async refresh() {
    this.#versions = (await listVersions(this.draft.game)).filter(({ fault }) => !fault);
    /** @type {[string, string][]} */
    const choices = this.#versions.map(({ id, name }) => [id, name]);
    const picker = dropdown([...choices, [OURS, "Original"]], this.#id, (id) => {
      this.picked = id;
    });
    patch(this.element, settingRow("Compare with", null, picker));
  }

  async value() {
    await this.refresh();
    return this.#id === OURS ? this.draft.ours() : fetchVersion(this.#id);
  }
}
