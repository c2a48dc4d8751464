// Changes to a game's rows. Each gives new content, and leaves the old as it was, for Undo.

import { readPhrase } from "./phrases.js";

/**
 * @typedef {Record<string, any>} Row
 * @typedef {Record<string, Row[]>} Content
 * @typedef {{form: string, amounts: string[], help: string}} Phrase
 * @typedef {{name: string, title: string, help: string, list: boolean, required: boolean,
 *   kind: "string" | "number" | "integer" | "boolean" | "picture", optional: boolean,
 *   default: any, prose: boolean, least: number | null, most: number | null, step: number | null,
 *   longest: number | null, fewest_items: number, most_items: number | null,
 *   choices: {value: any, help: string}[], phrases: Phrase[], names: string | null,
 *   also: string[], needs: Record<string, any[]>}} Field
 * @typedef {{name: string, noun: string, help: string, key: string, fields: Field[]}} Sheet
 */

/** @type {(name: unknown) => string} */
export const folded = (name) =>
  String(name ?? "")
    .trim()
    .toLowerCase();

/** @type {(row: Row, field: Field) => any} */
export const cellOf = (row, field) => (field.name in row ? row[field.name] : field.default);

/** @type {(sheet: Sheet, row: Row) => string} */
export const nameOf = (sheet, row) => String(row[sheet.key] ?? "").trim() || "No name";

/**
 * Whether two values of a column mean the same, as "lose 1 monkey" and "lose 1 monkeys" do.
 * @param {Field} field
 * @param {any} one
 * @param {any} other
 */
export function isSame(field, one, other) {
  const meaning = (/** @type {any} */ cell) =>
    JSON.stringify([cell].flat().map((item) => readPhrase(field.phrases, item) ?? item));
  return one === other || meaning(one) === meaning(other);
}

/** @type {(sheet: Sheet, row: Row, other: Row) => boolean} */
export const isSameRow = (sheet, row, other) =>
  sheet.fields.every((field) => isSame(field, cellOf(row, field), cellOf(other, field)));

/**
 * Whether a column means anything, given the rest of its row.
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {Field} field
 */
export function applies(sheet, row, field) {
  return sheet.fields.every(
    (other) => field.needs[other.name]?.includes(cellOf(row, other)) ?? true,
  );
}

/**
 * A row with one cell changed. What no longer applies is emptied, or it would be a hidden fault.
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} column
 * @param {any} value
 * @returns {Row}
 */
export function withCell(sheet, row, column, value) {
  let changed = { ...row, [column]: value };
  for (const field of sheet.fields) {
    const lapses = column in field.needs && !field.required && !applies(sheet, changed, field);
    if (lapses && !isSame(field, cellOf(changed, field), field.default)) {
      changed = withCell(sheet, changed, field.name, field.default);
    }
  }
  return changed;
}

/**
 * Content in which every column that names a row of this sheet has its new name.
 * @param {Sheet[]} sheets
 * @param {Content} content
 * @param {Sheet} target
 * @param {any} from
 * @param {any} to
 * @returns {Content}
 */
export function withReferences(sheets, content, target, from, to) {
  const follow = (/** @type {any} */ name) => (folded(name) === folded(from) ? to : name);
  const changed = { ...content };
  for (const sheet of sheets) {
    for (const field of sheet.fields.filter(({ names }) => names === target.name)) {
      changed[sheet.name] = changed[sheet.name].map((row) => {
        const cell = cellOf(row, field);
        const next = Array.isArray(cell) ? cell.map(follow) : follow(cell);
        return isSame(field, cell, next) ? row : { ...row, [field.name]: next };
      });
    }
  }
  return changed;
}

/**
 * A new row, or a copy of one, under a key that no other has.
 * @param {Sheet} sheet
 * @param {Content} content
 * @param {(field: Field) => any[]} valuesFor what a column may be picked from
 * @param {Row} [model]
 * @returns {Row}
 */
export function freshRow(sheet, content, valuesFor, model) {
  const rows = content[sheet.name];
  const start = (/** @type {Field} */ field) => {
    if (!field.required) return field.default;
    if (field.list) return [];
    if (field.kind === "boolean") return false;
    if (field.kind === "string") return valuesFor(field)[0] ?? "";
    // A number starts as that of a middling row, which is likelier to be playable than a limit.
    const others = rows.map((row) => row[field.name]).filter(Number.isFinite);
    return others.sort((a, b) => a - b)[others.length >> 1] ?? field.least ?? 0;
  };
  const row = model ?? Object.fromEntries(sheet.fields.map((one) => [one.name, start(one)]));
  const taken = new Set(rows.map((one) => folded(one[sheet.key])));
  const key = /** @type {Field} */ (sheet.fields.find(({ name }) => name === sheet.key));
  const stem = model ? nameOf(sheet, model).replace(/ \d+$/, "") : `My ${sheet.noun}`;
  const nth = (/** @type {number} */ count) => {
    if (key.kind !== "string") return Math.ceil(key.least ?? 1) + count;
    const number = count || model ? ` ${count + (model ? 2 : 1)}` : "";
    return stem.slice(0, (key.longest ?? Infinity) - number.length) + number;
  };
  const keys = [...valuesFor(key), ...Array.from({ length: taken.size + 1 }, (_, at) => nth(at))];
  return { ...row, [sheet.key]: keys.find((one) => !taken.has(folded(one))) };
}
