// What the lists of a Sweep or Tune form share: lines that are added, filled in and removed.

import { dropdown } from "../frame.js";
import { h } from "../kit.js";
import { button, icon, iconButton } from "../ui.js";

/** @import { Child, FieldEvent } from "../kit.js" */

/**
 * @template Line
 * @param {{title: string, noun: string, lines: Line[], most: number, fresh: () => Line | undefined,
 *   fields: (line: Line) => Child[][], redraw: () => void}} list `fields` gives rows of controls
 */
export function pickedList({ title, noun, lines, most, fresh, fields, redraw }) {
  const next = lines.length < most ? fresh() : undefined;
  const splice = (/** @type {number} */ at, /** @type {Line[]} */ ...added) => {
    lines.splice(at, added.length ? 0 : 1, ...added);
    redraw();
  };
  const drawn = lines.map((line, at) => {
    const [first, ...others] = fields(line);
    const remove = lines.length > 1 && iconButton("close", `Remove this ${noun}`, () => splice(at));
    return h(
      "div",
      { class: "picked-line" },
      [[...first, remove], ...others].map((row) => h("div", { class: "row" }, row)),
    );
  });
  return h(
    "fieldset",
    { class: "picked-list" },
    h("legend", {}, title),
    drawn,
    next && button("small", () => splice(lines.length, next), icon("plus"), `Add a ${noun}`),
  );
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 */
export function choice(label, choices, chosen, onChoose) {
  const select = dropdown(choices, chosen, onChoose);
  select.setAttribute("aria-label", label);
  return select;
}

/**
 * A field for one of a line's numbers, which is null while the field is empty.
 * @template {string} Name
 * @param {string} label
 * @param {Record<Name, number | null>} line
 * @param {Name} name
 * @param {{min?: number | null, max?: number | null, step?: number | "any"}} limits
 */
export function numberField(label, line, name, limits) {
  const oninput = (/** @type {FieldEvent} */ { currentTarget: { value } }) => {
    line[name] = value === "" ? null : Number(value);
  };
  const value = line[name] ?? "";
  return h("input", { type: "number", "aria-label": label, value, ...limits, oninput });
}
