// What the lab is asked about a version, and how hard it should look.

import { post } from "../api.js";
import { capital, dropdown, settingRow } from "../frame.js";
import { h, put } from "../kit.js";
import { ownerToken } from "../prefs.js";

/** @import { GameInfo, Setup } from "../api.js" */
/** @typedef {{sheet: string, name: string, price: number, currency: string}} Priced */

/** @type {Record<string, [string, string]>} */
export const KINDS = {
  report: ["Balance report", "Is it fair, how long does it run, and what is broken?"],
  compare: ["Compare with ours", "What did my change do?"],
  pairs: ["Strong pairs", "Which cards are far stronger together than apart?"],
  price: ["Fair price", "What should this cost?"],
  build: ["Strongest build", "What is the best that the budget can buy?"],
  sweep: ["Sweep", "What happens as one or two values change?"],
  tune: ["Tune", "Which values would meet my targets?"],
  "round-robin": ["Round robin", "How do the ready-made ones fare against each other?"],
};
const ALWAYS = ["report", "compare", "sweep", "tune"];
const SELF_SIZED = ["price", "build"];
/** @type {[number | null, string][]} */
const SIZES = [
  [null, "To suit the question"],
  [200, "200: a glance"],
  [2000, "2,000: a fair look"],
  [20_000, "20,000: a close look"],
];

export class Question {
  kind = "report";
  /** @type {number | null} */
  games = null;
  /** What to price, as `sheet.name`. */
  item = "";
  /** @type {string | null} */
  bot = null;
  #chosenByHand = false;
  #items = h("div");
  #asked = 0;

  /**
   * @param {GameInfo} game
   * @param {Partial<ReturnType<Question["filled"]>>} kept
   */
  constructor(game, kept) {
    this.game = game;
    this.games = kept.games ?? null;
    this.item = kept.item ?? "";
    this.bot = kept.bot ?? null;
    this.#chosenByHand = kept.byHand ?? false;
    this.radios = new Map(Object.keys(KINDS).map((kind) => [kind, this.#radio(kind)]));
    const numbers = game.options.filter(
      ({ type, seat, lab }) => type === "integer" && !seat && !lab,
    );
    const example = numbers[0]
      ? `${numbers[0].name}=${numbers[0].default}..${numbers[0].default + 3}`
      : "";
    const cells = game.sheets.length
      ? ` A cell is sheet.row.column, such as ${game.sheets[0].name}.NAME.COLUMN=1..4.`
      : "";
    this.knobs = h("textarea", { rows: 2, placeholder: example }, kept.knobs);
    this.targets = h("textarea", { rows: 2, placeholder: "median 8 rounds" }, kept.targets);
    this.knobField = field(
      "Values to try, one on a line",
      this.knobs,
      `Options: ${numbers.map(({ name }) => name).join(", ")}.${cells}`,
    );
    this.targetField = field(
      "Targets, one on a line",
      this.targets,
      'Such as "first wins 50%", "median 8 rounds" or "cap < 2%".',
    );
    const size = dropdown(SIZES, this.games, (games) => {
      this.games = games;
    });
    /** @type {[string | null, string][]} */
    const bots = game.bots.map((bot) => [bot, bot]);
    const bot = dropdown([[null, "usual"], ...bots], this.bot, (name) => {
      this.bot = name;
    });
    const cards = [...this.radios].map(([kind, radio]) =>
      h(
        "label",
        { class: "preset", hidden: !ALWAYS.includes(kind) },
        radio,
        h("span", {}, h("b", {}, KINDS[kind][0]), h("small", { class: "muted" }, KINDS[kind][1])),
      ),
    );
    this.sizeRow = settingRow("Games", "More games show smaller differences.", size);
    this.rivals = h(
      "p",
      { class: "muted small-text" },
      `It plays the ready-made ${game.loadout_noun}s, or yours if you picked any above. Allow a few minutes.`,
    );
    this.element = h(
      "div",
      { class: "stack" },
      h("div", { class: "presets", role: "radiogroup", "aria-label": "Question" }, cards),
      this.rivals,
      this.knobField,
      this.targetField,
      h(
        "div",
        {},
        this.#items,
        this.sizeRow,
        settingRow("Bots", "Search plays best, and is far slower.", bot),
      ),
    );
    this.#select(kept.kind ?? "report");
  }

  /** @param {string} kind */
  #radio(kind) {
    const onchange = () => {
      this.#chosenByHand = true;
      this.#select(kind);
    };
    return h("input", { type: "radio", name: "question", onchange });
  }

  /** @param {string} kind */
  #select(kind) {
    this.kind = kind;
    for (const [name, radio] of this.radios) radio.checked = name === kind;
    this.knobField.hidden = kind !== "sweep" && kind !== "tune";
    this.targetField.hidden = kind !== "tune";
    this.rivals.hidden = kind !== "build";
    this.#items.hidden = kind !== "price";
    this.sizeRow.hidden = SELF_SIZED.includes(kind);
  }

  /**
   * Offer the questions that can be asked of a version, and the items that it has.
   * @param {Setup} setup
   */
  async suit({ players, options, content }) {
    const asked = ++this.#asked;
    const path = `/lab/questions/${this.game.id}`;
    /** @type {{kinds: string[], priced: Priced[]}} */
    const { kinds, priced } = await post(path, { players, options, content }, ownerToken());
    if (asked !== this.#asked) return;
    for (const [kind, radio] of this.radios) {
      /** @type {HTMLElement} */ (radio.parentElement).hidden = !kinds.includes(kind);
    }
    if (!kinds.includes(this.kind)) this.#select("report");
    put(this.#items, settingRow("Item", null, this.#itemPicker(priced)));
  }

  /** @param {Priced[]} priced */
  #itemPicker(priced) {
    const key = (/** @type {Priced} */ { sheet, name }) => `${sheet}.${name}`;
    const keys = priced.map(key);
    if (!keys.includes(this.item)) this.item = keys[0] ?? "";
    const option = (/** @type {Priced} */ one) =>
      h(
        "option",
        { selected: key(one) === this.item },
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
      this.item = keys[event.currentTarget.selectedIndex];
    };
    return h("select", { class: "roomy", onchange }, groups);
  }

  /**
   * Whoever has changed something most likely wants to know what that did.
   * @param {boolean} isOurs
   */
  expect(isOurs) {
    if (!this.#chosenByHand) this.#select(isOurs ? "report" : "compare");
  }

  /**
   * @returns {{kind: string, byHand: boolean, games: number | null, bot: string | null,
   *   item: string, knobs: string, targets: string}}
   */
  filled() {
    const { kind, games, bot, item, knobs, targets } = this;
    return {
      kind,
      byHand: this.#chosenByHand,
      games,
      bot,
      item,
      knobs: knobs.value,
      targets: targets.value,
    };
  }

  value() {
    const lines = (/** @type {HTMLTextAreaElement} */ area) =>
      area.closest("[hidden]")
        ? []
        : area.value
            .split("\n")
            .map((line) => line.trim())
            .filter(Boolean);
    const [knobs, targets] = [lines(this.knobs), lines(this.targets)];
    if (!this.knobField.hidden && !knobs.length) throw new Error("Say which values to try.");
    if (!this.targetField.hidden && !targets.length) throw new Error("Give at least one target.");
    const games = this.sizeRow.hidden ? null : this.games;
    const item = this.#items.hidden ? "" : this.item;
    return { kind: this.kind, games, bot: this.bot, item, knobs, targets };
  }
}

/**
 * @param {string} title
 * @param {HTMLElement} control
 * @param {string} help
 */
function field(title, control, help) {
  return h(
    "label",
    { class: "field" },
    h("span", {}, title),
    control,
    h("small", { class: "muted" }, help),
  );
}
