// What the lab is asked about the draft, and how hard it should look.

import { post } from "../api.js";
import { capital, dropdown, settingRow } from "../frame.js";
import { h, patch } from "../kit.js";
import { ownerToken } from "../prefs.js";
import { errorBox } from "../ui.js";
import { Baseline } from "./baseline.js";
import { knobList, knobText, suitedKnobs } from "./knobs.js";
import { suitedTargets, targetList, targetText } from "./targets.js";

/** @import { Draft } from "./draft.js" */
/** @import { Dial, Knob } from "./knobs.js" */
/** @import { Figure, Target } from "./targets.js" */
/**
 * @typedef {{sheet: string, name: string, price: number, currency: string}} Priced
 * @typedef {{kinds: string[], priced: Priced[], dials: Dial[], figures: Figure[]}} Offered
 * @typedef {{kind: string, games: number | null, bot: string | null, item: string,
 *   baseline: string, sweep: Knob[], tune: Knob[], targets: Target[]}} Filled
 */

/** @type {Record<string, [string, string]>} */
const KINDS = {
  report: ["Balance report", "Is it fair, how long does it run, and what is broken?"],
  compare: ["Comparison", "What did my change do?"],
  pairs: ["Strong pairs", "Which cards are far stronger together than apart?"],
  price: ["Fair price", "What should this cost?"],
  build: ["Strongest build", "What is the best that the budget can buy?"],
  sweep: ["Sweep", "What happens as one or two values change?"],
  tune: ["Tune", "Which values would meet my targets?"],
  "round-robin": ["Round robin", "How do the ready-made ones fare against each other?"],
};
const MOST_KNOBS = { sweep: 2, tune: 8 };
const SELF_SIZED = ["price", "build"];
/** @type {[number | null, string][]} */
const SIZES = [
  [null, "To suit the question"],
  [200, "200: a glance"],
  [2000, "2,000: a fair look"],
  [20_000, "20,000: a close look"],
];

export class Question {
  element = h("div", { class: "stack" });
  /** @type {Offered} */
  #offered = { kinds: ["report", "compare", "sweep", "tune"], priced: [], dials: [], figures: [] };
  /** @type {unknown} why the draft cannot be asked about, if it cannot */
  #fault = null;
  #asked = 0;
  /** @type {Filled} Its `kind` is empty until one is chosen. */
  #form;

  /**
   * @param {Draft} draft
   * @param {Partial<Filled>} kept
   */
  constructor(draft, kept) {
    this.draft = draft;
    const lists = { sweep: [], tune: [], targets: [] };
    this.#form = { kind: "", games: null, bot: null, item: "", baseline: "", ...lists, ...kept };
    this.baseline = new Baseline(draft, this.#form.baseline);
    this.#draw();
  }

  /** Whoever has changed something most likely wants to know what that did. */
  get #kind() {
    const { kind } = this.#form;
    if (this.#offered.kinds.includes(kind)) return kind;
    return this.draft.isOurs() ? "report" : "compare";
  }

  /** Offer the questions that can be asked of the draft, and the items and values that it has. */
  async suit() {
    const asked = ++this.#asked;
    const { game, players, options, content } = this.draft;
    const body = { players, options, content };
    const form = this.#form;
    try {
      /** @type {[Offered, void]} */
      const [offered] = await Promise.all([
        post(`/lab/questions/${game.id}`, body, ownerToken()),
        this.baseline.refresh(),
      ]);
      if (asked !== this.#asked) return;
      [this.#offered, this.#fault] = [offered, null];
      form.sweep = suitedKnobs(form.sweep, offered.dials);
      form.tune = suitedKnobs(form.tune, offered.dials);
      form.targets = suitedTargets(form.targets, offered.figures);
      const items = offered.priced.map(itemKey);
      if (!items.includes(form.item)) form.item = items[0] ?? "";
    } catch (error) {
      if (asked === this.#asked) this.#fault = error;
    }
    this.#draw();
  }

  #draw() {
    const [form, kind, { game }] = [this.#form, this.#kind, this.draft];
    const { kinds, dials, figures } = this.#offered;
    const redraw = () => this.#draw();
    const size = dropdown(SIZES, form.games, (games) => {
      form.games = games;
    });
    /** @type {[string | null, string][]} */
    const bots = game.bots.map((bot) => [bot, bot]);
    const bot = dropdown([[null, "usual"], ...bots], form.bot, (name) => {
      form.bot = name;
    });
    const rivals = `It plays the ready-made ${game.loadout_noun}s, or yours if you picked any above. Allow a few minutes.`;
    const isKnown = figures.length > 0;
    patch(
      this.element,
      this.#fault !== null && errorBox(this.#fault),
      h(
        "div",
        { class: "presets", role: "radiogroup", "aria-label": "Question" },
        kinds.map((one) => this.#radio(one)),
      ),
      kind === "build" && h("p", { class: "muted small-text" }, rivals),
      isKnown && turnsKnobs(kind) && knobList(form[kind], dials, MOST_KNOBS[kind], redraw),
      isKnown && kind === "tune" && targetList(form.targets, figures, redraw),
      h(
        "div",
        { class: "settings" },
        kind === "compare" && this.baseline.element,
        kind === "price" && settingRow("Item", null, this.#itemPicker()),
        !SELF_SIZED.includes(kind) &&
          settingRow("Games", "More games show smaller differences.", size),
        settingRow("Bots", "Search plays best, and is far slower.", bot),
      ),
    );
  }

  /** @param {string} kind */
  #radio(kind) {
    const [title, help] = KINDS[kind];
    const onchange = () => {
      this.#form.kind = kind;
      this.#draw();
    };
    return h(
      "label",
      { class: "preset", key: kind },
      h("input", { type: "radio", name: "question", checked: kind === this.#kind, onchange }),
      h("span", {}, h("b", {}, title), h("small", { class: "muted" }, help)),
    );
  }

  #itemPicker() {
    const { priced } = this.#offered;
    const option = (/** @type {Priced} */ one) =>
      h(
        "option",
        { selected: itemKey(one) === this.#form.item },
        `${one.name}: ${one.price} ${one.currency}`,
      );
    const groups = [...new Set(priced.map(({ sheet }) => sheet))].map((sheet) =>
      h(
        "optgroup",
        { label: capital(sheet) },
        priced.filter((one) => one.sheet === sheet).map(option),
      ),
    );
    const onchange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => {
      this.#form.item = itemKey(priced[event.currentTarget.selectedIndex]);
    };
    return h("select", { class: "roomy", onchange }, groups);
  }

  /** @returns {Filled} */
  filled() {
    return { ...this.#form, baseline: this.baseline.picked };
  }

  value() {
    const [form, kind, { dials, figures }] = [this.#form, this.#kind, this.#offered];
    if (turnsKnobs(kind) && !figures.length) {
      throw this.#fault ?? new Error("Pick what to vary first.");
    }
    return {
      kind,
      games: SELF_SIZED.includes(kind) ? null : form.games,
      bot: form.bot,
      item: kind === "price" ? form.item : "",
      knobs: turnsKnobs(kind) ? form[kind].map((knob) => knobText(knob, dials)) : [],
      targets: kind === "tune" ? form.targets.map(targetText) : [],
    };
  }
}

const itemKey = (/** @type {Priced} */ { sheet, name }) => `${sheet}.${name}`;

/**
 * @param {string} kind
 * @returns {kind is keyof typeof MOST_KNOBS}
 */
function turnsKnobs(kind) {
  return kind in MOST_KNOBS;
}
