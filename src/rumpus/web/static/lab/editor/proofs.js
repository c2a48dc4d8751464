// What the server makes of the rows: their pictures, fetched as they are looked at, and their faults.

import { post } from "../../api.js";

/** @import { Finding } from "../../board.js" */
/** @import { Content, Row, Sheet } from "./rows.js" */
/** @typedef {{src: string | null, text: string}} Proof */

const BATCH = 12;
const KEPT = 300;
const PAUSE_MS = 120;

/**
 * Runs a job shortly after it is asked for, and once more if it is asked for while it runs.
 * @param {() => Promise<unknown>} job
 */
function unhurried(job) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      isWanted = false;
      await job();
    }
    isRunning = false;
  };
}

export class Proofs {
  /** @type {Content} */
  #content = {};
  /** @type {unknown} */
  #options;
  /** @type {Map<Row, Proof | null>} Null is a row that is at fault by itself. */
  #drawn = new Map();
  /** @type {Set<Row>} Drawn before a change that may have altered them. */
  #stale = new Set();
  /** @type {{sheet: string, rows: Row[]}} */
  #wanted = { sheet: "", rows: [] };
  /** @type {Content} What `findings` are about. */
  #checked = {};
  /** @type {Finding[]} */
  #findings = [];
  /** @type {{pictures?: unknown, faults?: unknown}} Why the last request of each kind failed. */
  trouble = {};

  /**
   * @param {string} game
   * @param {Sheet[]} sheets
   * @param {() => void} onNews
   */
  constructor(game, sheets, onNews) {
    this.path = `/games/${game}/sheets`;
    this.sheets = sheets;
    /** @type {(kind: "pictures" | "faults", job: () => Promise<void>) => () => void} */
    const errand = (kind, job) =>
      unhurried(async () => {
        this.trouble[kind] = await job().catch((error) => error);
        onNews();
      });
    this.draw = errand("pictures", () => this.#draw());
    this.check = errand("faults", () => this.#check());
  }

  /**
   * @param {Content} content
   * @param {unknown} options
   */
  follow(content, options) {
    const isNew = this.sheets.some(({ name }) => content[name] !== this.#content[name]);
    if (!isNew && JSON.stringify(options) === JSON.stringify(this.#options)) return;
    [this.#content, this.#options] = [content, options];
    this.#stale = new Set(this.#drawn.keys());
    this.trouble.pictures = undefined;
    this.check();
  }

  /**
   * The findings, where their rows now are. One stays on a changed row until the next reply.
   * @returns {Finding[]}
   */
  get findings() {
    return this.#findings.flatMap((finding) => {
      const [sheet, index, ...column] = finding.path;
      if (typeof index !== "number") return [finding];
      const [before, now] = [this.#checked[sheet], this.#content[sheet]];
      const at = before.length === now.length ? index : now.indexOf(before[index]);
      return at < 0 ? [] : [{ ...finding, path: [sheet, at, ...column] }];
    });
  }

  /** @param {Row} row */
  of(row) {
    return this.#drawn.get(row);
  }

  /**
   * These rows are in sight, and no others.
   * @param {string} sheet
   * @param {Row[]} rows
   */
  want(sheet, rows) {
    this.#wanted = { sheet, rows };
    // After a failure, it asks again only at the next change or when it is told to.
    if (this.#missing().length && !this.trouble.pictures) this.draw();
  }

  #missing() {
    const { sheet, rows } = this.#wanted;
    const isDue = (/** @type {Row} */ row) => !this.#drawn.has(row) || this.#stale.has(row);
    return rows.filter((row) => isDue(row) && this.#content[sheet].includes(row));
  }

  async #draw() {
    const [{ sheet }, asked, rows] = [this.#wanted, this.#content, this.#missing().slice(0, BATCH)];
    if (!rows.length) return;
    const reply = await post(`${this.path}/pictures`, {
      sheet,
      rows: rows.map((row) => asked[sheet].indexOf(row)),
      options: this.#options,
      content: this.#withPicturesOf(rows),
    });
    for (const [at, row] of rows.entries()) {
      this.#keep(row, reply.rows[at]);
      if (asked === this.#content) this.#stale.delete(row);
      else this.#stale.add(row);
    }
    if (this.#missing().length) this.draw();
  }

  /**
   * Pictures are most of a deck's bulk, and a card needs only its own.
   * @param {Row[]} rows
   */
  #withPicturesOf(rows) {
    const lighter = this.sheets.map(({ name, fields }) => {
      const heavy = fields.filter(({ kind, optional }) => kind === "picture" && optional);
      const blank = Object.fromEntries(heavy.map((field) => [field.name, null]));
      return [
        name,
        this.#content[name].map((row) => ({ ...row, ...(!rows.includes(row) && blank) })),
      ];
    });
    return Object.fromEntries(lighter);
  }

  /**
   * @param {Row} row
   * @param {{picture: string | null, text: string} | null} drawn
   */
  #keep(row, drawn) {
    const [oldest] = this.#drawn.keys();
    if (this.#drawn.size >= KEPT) this.#drawn.delete(oldest);
    // As an image, an SVG can run and load nothing, whatever a game or a user has put in it.
    const src = drawn?.picture && `data:image/svg+xml,${encodeURIComponent(drawn.picture)}`;
    this.#drawn.set(row, drawn && { src: src || null, text: drawn.text });
  }

  async #check() {
    const content = this.#content;
    const { findings } = await post(`${this.path}/check`, { content });
    [this.#checked, this.#findings] = [content, findings];
  }
}
