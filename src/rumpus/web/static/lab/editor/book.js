// The draft's sheets, as the editor's parts share them: the rows, their faults, and changes to them.

import { Proofs } from "./proofs.js";
import { folded, isSameRow } from "./rows.js";

/** @import { Finding } from "../../board.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Content, Field, Row, Sheet } from "./rows.js" */

export class Book {
  /** @type {WeakMap<Row, "new" | "changed" | "">} */
  #states = new WeakMap();
  /** @type {Map<Sheet, Map<any, Row>>} */
  #oursByKey;

  /**
   * @param {Draft} draft
   * @param {{sheets: Sheet[], content: Content}} forms
   * @param {() => void} onChange
   */
  constructor(draft, { sheets, content: ours }, onChange) {
    this.draft = draft;
    this.sheets = sheets;
    this.ours = ours;
    this.#oursByKey = new Map(
      sheets.map((one) => [one, new Map(ours[one.name].map((row) => [row[one.key], row]))]),
    );
    this.proofs = new Proofs(draft.game.id, sheets, onChange);
    this.proofs.follow(this.content, draft.options);
    draft.watch(() => {
      this.proofs.follow(this.content, draft.options);
      onChange();
    });
  }

  /** @returns {Content} */
  get content() {
    return { ...this.ours, ...this.draft.content };
  }

  /**
   * @param {Content} content
   * @param {string} [edit] see `Draft.change`
   */
  write(content, edit) {
    const isOurs = this.sheets.every((sheet) => {
      const [rows, ours] = [content[sheet.name], this.ours[sheet.name]];
      return rows.length === ours.length && rows.every((row) => !this.stateOf(sheet, row));
    });
    const isWhole = this.sheets.every(
      ({ name, key }) =>
        new Set(content[name].map((row) => row[key])).size === content[name].length,
    );
    this.draft.change({ content: isOurs && isWhole ? null : content }, edit);
  }

  /**
   * @param {Sheet} sheet
   * @param {(rows: Row[]) => Row[]} change
   */
  writeRows(sheet, change) {
    this.write({ ...this.content, [sheet.name]: change(this.content[sheet.name]) });
  }

  /**
   * The game's own row of the same name.
   * @param {Sheet} sheet
   * @param {Row} row
   */
  ourRow(sheet, row) {
    return this.#oursByKey.get(sheet)?.get(row[sheet.key]);
  }

  /**
   * How a row stands to the game's own.
   * @param {Sheet} sheet
   * @param {Row} row
   */
  stateOf(sheet, row) {
    if (!this.#states.has(row)) {
      const ours = this.ourRow(sheet, row);
      this.#states.set(row, !ours ? "new" : isSameRow(sheet, row, ours) ? "" : "changed");
    }
    return this.#states.get(row) ?? "";
  }

  /**
   * What a column may be picked from. Nothing, for one that is typed.
   * @param {Field} field
   * @returns {any[]}
   */
  valuesFor(field) {
    const named = this.sheets.find(({ name }) => name === field.names);
    if (!named) return field.choices.map(({ value }) => value);
    const keys = this.content[named.name].map((row) => row[named.key]).filter(folded);
    const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;
    return [...new Set([...field.also, ...keys.sort(inOrder)])];
  }

  /**
   * The findings of each row of a sheet, by its place there.
   * @param {Sheet} sheet
   */
  faultsIn(sheet) {
    /** @type {Map<unknown, Finding[]>} */
    const found = new Map();
    for (const finding of this.proofs.findings) {
      const [name, index] = finding.path;
      if (name === sheet.name) found.set(index, [...(found.get(index) ?? []), finding]);
    }
    return found;
  }
}
