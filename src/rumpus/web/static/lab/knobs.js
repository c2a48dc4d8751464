// The options and cells that a sweep or a tuning turns, and the values that it tries.

import { capital, checkbox } from "../frame.js";
import { h } from "../kit.js";
import { choice, numberField, pickedList } from "./picked_list.js";

/**
 * @typedef {boolean | number | string | null} Value
 * @typedef {{name: string, title: string, sheet: string, now: Value, rows: [string, Value][],
 *   choices: [Value, string][], whole: boolean, minimum: number | null,
 *   maximum: number | null}} Dial
 * @typedef {{sheet: string, row: string, name: string, values: Value[], from: number | null,
 *   to: number | null, step: number | null}} Knob
 */

/** A fresh range reaches this many steps to each side of the present value. */
const REACH = 2;

/** @type {(dials: Dial[], knob: Knob) => Dial | undefined} Nothing, once its row is deleted. */
const dialOf = (dials, { sheet, name, row }) =>
  dials.find(
    (dial) =>
      dial.sheet === sheet &&
      dial.name === name &&
      (!sheet || dial.rows.some(([one]) => one === row)),
  );

/** @type {(dial: Dial, row: string) => Value} */
const valueNow = ({ sheet, now, rows }, row) =>
  sheet ? (rows.find(([one]) => one === row)?.[1] ?? null) : now;

/**
 * @param {Dial} dial
 * @param {string} [wanted] the row to stay on, if the dial has it
 * @returns {Knob}
 */
function knobOn(dial, wanted) {
  const { sheet, name, choices, minimum, maximum } = dial;
  const [row = ""] = dial.rows.find(([one]) => one === wanted) ?? dial.rows[0] ?? [];
  const now = Number(valueNow(dial, row) ?? minimum) || 0;
  const step = dial.whole ? Math.max(1, Math.round(now / 8)) : round(Math.abs(now) / 8 || 0.1, 1);
  const lowest = minimum ?? (now < 0 ? -Infinity : 0);
  const below = Math.min(REACH, Math.floor((now - lowest) / step));
  const [from, to] = [now - below * step, Math.min(now + REACH * step, maximum ?? Infinity)];
  const values = choices.map(([value]) => value);
  return { sheet, row, name, values, from: round(from, 9), to: round(to, 9), step };
}

/** @type {(number: number, figures: number) => number} */
const round = (number, figures) => Number(number.toPrecision(figures));

/**
 * Leaves out the knobs that the version no longer has, and starts an empty list.
 * @param {Knob[]} knobs
 * @param {Dial[]} dials
 */
export function suitedKnobs(knobs, dials) {
  const suited = knobs.filter((knob) => dialOf(dials, knob));
  const first = unturned([], dials);
  return suited.length || !first ? suited : [first];
}

/** @type {(knobs: Knob[], dials: Dial[]) => Knob | undefined} Numbers come first. */
function unturned(knobs, dials) {
  const free = dials.filter((dial) => !knobs.some((knob) => dialOf([dial], knob)));
  const dial = free.find(({ choices }) => !choices.length) ?? free[0];
  return dial && knobOn(dial);
}

/**
 * @param {Knob[]} knobs
 * @param {Dial[]} dials
 * @param {number} most
 * @param {() => void} redraw
 */
export function knobList(knobs, dials, most, redraw) {
  const fields = (/** @type {Knob} */ knob) => {
    const dial = /** @type {Dial} */ (dialOf(dials, knob));
    const turn = (/** @type {Dial} */ other, row = knob.row) => {
      Object.assign(knob, knobOn(other, row));
      redraw();
    };
    /** @type {[string, string][]} */
    const rows = dial.rows.map(([row]) => [row, row]);
    const now = valueNow(dial, knob.row);
    const words = dial.choices.find(([value]) => value === now)?.[1] ?? now ?? "empty";
    return [
      [dialPicker(dials, dial, turn)],
      ...(dial.sheet ? [[choice("Of which", rows, knob.row, (row) => turn(dial, row))]] : []),
      dial.choices.length ? ticks(dial, knob) : range(dial, knob),
      [h("small", { class: "muted" }, `In this version: ${words}`)],
    ];
  };
  const fresh = () => unturned(knobs, dials);
  const title = "What to vary";
  return pickedList({ title, noun: "value", lines: knobs, most, fresh, fields, redraw });
}

/** @type {(dials: Dial[], chosen: Dial, onChoose: (dial: Dial) => void) => HTMLElement} */
function dialPicker(dials, chosen, onChoose) {
  const option = (/** @type {Dial} */ dial) =>
    h(
      "option",
      { selected: dial === chosen },
      dial.sheet ? `${capital(dial.sheet)}: ${dial.title.toLowerCase()}` : dial.title,
    );
  const groups = [
    h("optgroup", { label: "Options" }, dials.filter(({ sheet }) => !sheet).map(option)),
    h("optgroup", { label: "One row's" }, dials.filter(({ sheet }) => sheet).map(option)),
  ];
  const onchange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    onChoose(dials[event.currentTarget.selectedIndex]);
  const filled = groups.filter(({ children }) => children.length);
  return h("select", { "aria-label": "Vary", onchange }, filled);
}

/** @type {(dial: Dial, knob: Knob) => HTMLElement[]} */
function ticks({ choices }, knob) {
  return choices.map(([value, words]) => {
    const tick = checkbox(knob.values.includes(value), (isOn) => {
      const all = choices.map(([one]) => one);
      knob.values = all.filter((one) => (one === value ? isOn : knob.values.includes(one)));
    });
    return h("label", { class: "tick" }, tick, words);
  });
}

/** @type {(dial: Dial, knob: Knob) => HTMLElement[]} */
function range({ minimum: min, maximum: max, whole }, knob) {
  const step = whole ? 1 : "any";
  const inputs = [
    numberField("From", knob, "from", { min, max, step }),
    numberField("To", knob, "to", { min, max, step }),
    numberField("In steps of", knob, "step", { min: 0, step }),
  ];
  const caption = (/** @type {HTMLElement} */ input) =>
    h("small", { class: "muted" }, input.getAttribute("aria-label"));
  return inputs.map((input) => h("label", { class: "field" }, caption(input), input));
}

/**
 * As an order takes it.
 * @param {Knob} knob
 * @param {Dial[]} dials
 */
export function knobText(knob, dials) {
  const { sheet, row, name, values, from, to, step } = knob;
  const { title, choices, whole, minimum, maximum } = /** @type {Dial} */ (dialOf(dials, knob));
  const key = sheet ? `${sheet}.${row}.${name}` : name;
  const fault = (/** @type {string} */ why) => new Error(`${title}${row && ` of ${row}`}: ${why}.`);
  if (choices.length) {
    if (values.length < 2) throw fault("tick at least two values to try");
    return `${key}=${values.join(",")}`;
  }
  if (from === null || to === null || from >= to) throw fault("“From” must be less than “To”");
  if (!step || step < 0 || step > to - from) throw fault("a step must fit between the two");
  if (whole && ![from, to, step].every(Number.isInteger)) throw fault("use whole numbers");
  if (from < (minimum ?? from)) throw fault(`the least that it can be is ${minimum}`);
  if (to > (maximum ?? to)) throw fault(`the most that it can be is ${maximum}`);
  return `${key}=${from}..${to}${whole && step === 1 ? "" : `:${step}`}`;
}
