// A sheet's rows as pictures, of which only those in sight are drawn.

import { capital, dropdown } from "../../frame.js";
import { h, patch } from "../../kit.js";
import { button, icon } from "../../ui.js";
import { folded, freshRow, nameOf } from "./rows.js";

/** @import { Finding } from "../../board.js" */
/** @import { FieldEvent } from "../../kit.js" */
/** @import { Book } from "./book.js" */
/** @import { Row, Sheet } from "./rows.js" */

export const UNDRAWN = "It is drawn once it is mended.";

/** @param {string} state */
export const badge = (state) =>
  state && h("span", { class: `chip ${state === "new" ? "good" : "info"}` }, capital(state));

export class Gallery {
  element = h("div", { class: "gallery stack" });
  #tiles = h("div", { class: "tiles" });
  /** @type {Set<Element>} */
  #inSight = new Set();
  #search = "";
  #onlyMine = false;

  /**
   * @param {Book} book
   * @param {(sheet: Sheet, index: number) => void} open
   * @param {HTMLElement} beside what shares the line of the sheets' buttons
   */
  constructor(book, open, beside) {
    this.book = book;
    this.beside = beside;
    this.open = open;
    this.sheet = book.sheets[0];
    this.watcher = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) this.#inSight.add(target);
          else this.#inSight.delete(target);
          if (!target.isConnected) this.watcher.unobserve(target);
        }
        if (this.element.isConnected) this.#askForPictures();
      },
      { rootMargin: "400px" },
    );
  }

  #askForPictures() {
    const rows = this.book.content[this.sheet.name];
    const places = [...this.#inSight].map((tile) => Number(tile.getAttribute("data-index")));
    const wanted = places.sort((a, b) => a - b).flatMap((index) => rows[index] ?? []);
    this.book.proofs.want(this.sheet.name, wanted);
  }

  /**
   * Puts the focus back on a row that has been edited.
   * @param {number} index
   */
  show(index) {
    const tile = this.#tiles.querySelector(`[data-index="${index}"]`);
    if (!(tile instanceof HTMLElement)) return;
    tile.focus({ preventScroll: true });
    tile.scrollIntoView({ block: "center" });
  }

  #add() {
    const { book, sheet } = this;
    const row = freshRow(sheet, book.content, (field) => book.valuesFor(field));
    book.writeRows(sheet, (rows) => [...rows, row]);
    this.#search = "";
    this.open(sheet, book.content[sheet.name].length - 1);
  }

  /** @param {Row} row */
  #matches(row) {
    if (this.#onlyMine && !this.book.stateOf(this.sheet, row)) return false;
    if (!this.#search) return true;
    const read = this.sheet.fields.filter(({ kind }) => kind !== "picture" && kind !== "boolean");
    const ticked = this.sheet.fields.filter(({ name }) => row[name] === true);
    const cells = [...read.map(({ name }) => row[name]), ...ticked.map(({ title }) => title)];
    const text = searchable(cells.flat().join(" "));
    return searchable(this.#search)
      .split(" ")
      .every((word) => text.includes(word));
  }

  draw() {
    const { book, sheet } = this;
    const [rows, faults] = [book.content[sheet.name], book.faultsIn(sheet)];
    const shown = [...rows.entries()].filter(([, row]) => this.#matches(row));
    patch(
      this.#tiles,
      shown.map(([index, row]) => this.#tile(row, index, faults.get(index) ?? [])),
    );
    for (const tile of this.#tiles.children) this.watcher.observe(tile);
    const empty = rows.length ? `No ${sheet.noun} matches.` : `There is no ${sheet.noun} yet.`;
    patch(
      this.element,
      h("div", { class: "gallery-head" }, this.beside, this.#sheetPicker()),
      sheet.help && h("p", { class: "muted small-text" }, sheet.help),
      this.#tools(),
      this.#tiles,
      !shown.length && h("p", { class: "notice" }, empty),
    );
    this.#askForPictures();
  }

  #sheetPicker() {
    const { sheets, content } = this.book;
    const choice = (/** @type {Sheet} */ sheet) => {
      const onclick = () => {
        this.sheet = sheet;
        this.draw();
      };
      const pressed = String(sheet === this.sheet);
      return h(
        "button",
        { class: "btn small", type: "button", "aria-pressed": pressed, onclick },
        capital(sheet.name.replaceAll("_", " ")),
        h("small", {}, content[sheet.name].length),
      );
    };
    return h("div", { class: "sheet-picker", role: "group" }, sheets.map(choice));
  }

  #tools() {
    const oninput = (/** @type {FieldEvent} */ { currentTarget }) => {
      this.#search = currentTarget.value;
      this.draw();
    };
    /** @type {[boolean, string][]} */
    const filters = [
      [false, "All"],
      [true, "Yours"],
    ];
    const filter = dropdown(filters, this.#onlyMine, (onlyMine) => {
      this.#onlyMine = onlyMine;
      this.draw();
    });
    filter.setAttribute("aria-label", "Show");
    const search = { type: "search", placeholder: "Search", "aria-label": "Search", oninput };
    return h(
      "div",
      { class: "gallery-tools" },
      button("primary", () => this.#add(), icon("plus"), `New ${this.sheet.noun}`),
      h("input", { ...search, value: this.#search }),
      filter,
    );
  }

  /**
   * @param {Row} row
   * @param {number} index
   * @param {Finding[]} faults
   */
  #tile(row, index, faults) {
    const { book, sheet } = this;
    const proof = book.proofs.of(row);
    const { src, text } = proof ?? { src: null, text: proof === null && UNDRAWN };
    const isWrong = faults.some(({ severity }) => severity === "error");
    const onclick = () => this.open(sheet, index);
    return h(
      "button",
      { class: "tile", type: "button", key: index, "data-index": index, onclick },
      src ? h("img", { src, alt: "" }) : h("span", { class: "blank" }, text),
      h("b", {}, nameOf(sheet, row)),
      h(
        "span",
        { class: "tile-badges" },
        badge(book.stateOf(sheet, row)),
        faults.length > 0 &&
          h("span", { class: `chip ${isWrong ? "bad" : "warn"}` }, isWrong ? "Fault" : "Check"),
      ),
    );
  }
}

/** @type {(text: string) => string} */
const searchable = (text) =>
  folded(text)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[_\s]+/g, " ");
