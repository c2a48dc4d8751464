// One row in a form, beside its picture and its rules text.

import { h, patch } from "../../kit.js";
import { button, dialog, icon, iconButton, toast } from "../../ui.js";
import { faultLine, fieldRow } from "./fields.js";
import { badge, UNDRAWN } from "./gallery.js";
import {
  applies,
  cellOf,
  folded,
  freshRow,
  isSame,
  nameOf,
  withCell,
  withReferences,
} from "./rows.js";

/** @import { Finding } from "../../board.js" */
/** @import { Book } from "./book.js" */
/** @import { Proof } from "./proofs.js" */
/** @import { Field, Row, Sheet } from "./rows.js" */

export class RowForm {
  element = h("div", { class: "row-form" });
  /** @type {Proof | undefined} The last picture, which stands in while the row is at fault. */
  #proof;
  /** @type {any} What other rows call this one. It lags while the name is empty or taken. */
  #knownAs;
  #count;
  #isWriting = false;

  /**
   * @param {Book} book
   * @param {Sheet} sheet
   * @param {number} index
   * @param {(index: number | null) => void} turnTo another row, or none
   */
  constructor(book, sheet, index, turnTo) {
    this.book = book;
    this.sheet = sheet;
    this.index = index;
    this.turnTo = turnTo;
    this.row = this.rows[index];
    this.#count = this.rows.length;
    this.#knownAs = this.#freeName(this.row);
  }

  get rows() {
    return this.book.content[this.sheet.name];
  }

  /** Finds the row again after any change, such as an Undo. False if it has gone. */
  follow() {
    const { rows, row, sheet } = this;
    if (rows[this.index] !== row && rows.length !== this.#count) {
      this.index = rows.findIndex((one) => one[sheet.key] === row[sheet.key]);
    }
    if (this.index < 0) return false;
    [this.row, this.#count] = [rows[this.index], rows.length];
    if (!this.#isWriting) this.#knownAs = this.#freeName(this.row) ?? this.#knownAs;
    return true;
  }

  /**
   * A row's name, if other rows can refer to this one by it.
   * @param {Row} row
   */
  #freeName(row) {
    const { key, name } = this.sheet;
    const mine = typeof row[key] === "string" ? row[key].trim() : row[key];
    const others = this.rows.filter((_, at) => at !== this.index).map((one) => one[key]);
    const fields = this.book.sheets.flatMap((sheet) => sheet.fields);
    const reserved = fields.flatMap(({ names, also }) => (names === name ? also : []));
    return ["", ...others, ...reserved].map(folded).includes(folded(mine)) ? undefined : mine;
  }

  /**
   * @param {Row} row
   * @param {string} [edit]
   */
  #write(row, edit) {
    const { book, sheet } = this;
    const rows = this.rows.map((one, at) => (at === this.index ? row : one));
    let content = { ...book.content, [sheet.name]: rows };
    const name = this.#freeName(row);
    if (name !== undefined && this.#knownAs !== undefined && name !== this.#knownAs) {
      content = withReferences(book.sheets, content, sheet, this.#knownAs, name);
    }
    this.#knownAs = name ?? this.#knownAs;
    this.#isWriting = true;
    book.write(content, edit);
    this.#isWriting = false;
  }

  #duplicate() {
    const { book, sheet, index } = this;
    const copy = freshRow(sheet, book.content, (field) => book.valuesFor(field), this.row);
    book.writeRows(sheet, (rows) => [...rows.slice(0, index + 1), copy, ...rows.slice(index + 1)]);
    this.turnTo(index + 1);
  }

  #delete() {
    const { book, sheet, index, row } = this;
    this.turnTo(null);
    book.writeRows(sheet, (rows) => rows.filter((_, at) => at !== index));
    toast(`${nameOf(sheet, row)} is deleted. Undo brings it back.`);
  }

  draw() {
    const { book, sheet, row, index } = this;
    book.proofs.want(sheet.name, [row]);
    const faults = book.faultsIn(sheet).get(index) ?? [];
    const ours = book.stateOf(sheet, row) === "changed" && book.ourRow(sheet, row);
    const cell = (/** @type {Field} */ field) => {
      const value = cellOf(row, field);
      const own = faults.filter(({ path }) => path[2] === field.name);
      const isIdle = !applies(sheet, row, field) && isSame(field, value, field.default);
      if (isIdle && !own.length) return null;
      const isChanged = ours && !isSame(field, value, cellOf(ours, field));
      const notes = { faults: own, ours: isChanged ? cellOf(ours, field) : undefined };
      return fieldRow(field, value, book.valuesFor(field), notes, (next, isTyped) => {
        // A picture arrives later, when the row may have moved or gone.
        if (!this.follow()) return;
        const edit = isTyped ? `${sheet.name} ${index} ${field.name}` : undefined;
        this.#write(withCell(sheet, this.row, field.name, next), edit);
      });
    };
    const loose = faults.filter(({ path }) => !sheet.fields.some(({ name }) => name === path[2]));
    const step = (/** @type {string} */ name, /** @type {string} */ label, by = 1) => {
      const control = iconButton(name, label, () => this.turnTo(index + by));
      control.disabled = !this.rows[index + by];
      return control;
    };
    const done = () => this.turnTo(null);
    patch(
      this.element,
      h(
        "div",
        { class: "form-head" },
        iconButton("back", `All ${sheet.name}`, done),
        h("h2", { tabindex: -1 }, nameOf(sheet, row)),
        h("span", { class: "grow" }, badge(book.stateOf(sheet, row))),
        step("left", `Previous ${sheet.noun}`, -1),
        step("right", `Next ${sheet.noun}`),
      ),
      this.#preview(faults.find(({ severity }) => severity === "error")),
      h(
        "div",
        { class: "form-cells card" },
        loose.map(faultLine),
        sheet.fields.map(cell),
        h(
          "div",
          { class: "form-foot row" },
          button("primary", done, icon("check"), "Done"),
          button("", () => this.#duplicate(), icon("copy"), "Duplicate"),
          button("danger", () => this.#delete(), icon("trash"), "Delete"),
          ours && button("quiet", () => this.#write(ours), icon("undo"), "Put the original back"),
        ),
      ),
    );
  }

  /** @param {Finding} [fault] the first, which may be far down the form */
  #preview(fault) {
    const column = this.sheet.fields.find(({ name }) => name === fault?.path[2]);
    const goToFault = () => {
      const line = this.element.querySelector(".fault.error");
      line?.scrollIntoView({ block: "end" });
      /** @type {HTMLElement | null | undefined} */
      const control = line?.closest(".cell")?.querySelector("input, select, textarea");
      control?.focus({ preventScroll: true });
    };
    const proof = this.book.proofs.of(this.row);
    this.#proof = proof ?? this.#proof;
    const { src, text } = this.#proof ?? {};
    const alt = `${nameOf(this.sheet, this.row)}, as it is printed`;
    const onclick = () =>
      dialog(nameOf(this.sheet, this.row), h("img", { class: "enlarged", src, alt }));
    return h(
      "div",
      { class: `proof ${proof === null ? "outdated" : ""}`, "data-current": proof !== undefined },
      src
        ? h(
            "button",
            { class: "proof-picture", type: "button", title: "Enlarge", onclick },
            h("img", { src, alt }),
          )
        : h("span", { class: "proof-picture blank" }, proof === null && UNDRAWN),
      h(
        "div",
        { class: "proof-words" },
        proof !== null && text && h("p", { class: "proof-text", tabindex: 0 }, text),
        fault &&
          button(
            "small danger",
            goToFault,
            icon("warn"),
            `To mend: ${column?.title ?? "see below"}`,
          ),
      ),
    );
  }
}
