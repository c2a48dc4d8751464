// A game's presets, with every option and its origin folded away beneath them.

import { checkbox, dropdown, settingRow } from "./frame.js";
import { h, put } from "./kit.js";
import { origin } from "./ui.js";

/** @typedef {import("./api.js").GameInfo} GameInfo */
/** @typedef {GameInfo["options"][number]} Option */
/** @typedef {Record<string, any>} Values */

let forms = 0;

/**
 * `value()` gives the options that differ from the game's defaults.
 * @param {Pick<GameInfo, "options" | "presets">} game
 * @param {(values: Values) => void} [onChange]
 * @param {{lab?: boolean, seats?: string[], given?: Values}} [settings] whether to offer the
 *   options meant for experiments, the names for options that pick a seat, and starting values
 */
export function optionsForm(game, onChange = () => {}, { lab = false, seats = [], given } = {}) {
  const group = `preset-${forms++}`;
  const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  const offered = game.options.filter((option) => lab || !option.lab);
  /** @type {Values} */
  let values = { ...defaults, ...(given ?? game.presets[0]?.options) };

  const value = () =>
    Object.fromEntries(Object.entries(values).filter(([name, now]) => now !== defaults[name]));

  const radios = game.presets.map((preset) =>
    h("input", { type: "radio", name: group, onchange: () => set(preset.options) }),
  );
  const presets = game.presets.map((preset, index) =>
    h(
      "label",
      { class: "preset" },
      radios[index],
      h("span", {}, h("b", {}, preset.title), h("small", { class: "muted" }, preset.help)),
    ),
  );
  const rows = h("div");
  const count = h("span", { class: "chip warn" });
  const fold = h("details", { class: "fold" }, h("summary", {}, "All options", count), rows);

  function mark() {
    for (const [index, preset] of game.presets.entries()) {
      /** @type {Values} */
      const wanted = { ...defaults, ...preset.options };
      radios[index].checked = Object.keys(wanted).every((name) => wanted[name] === values[name]);
    }
    for (const [index, { name }] of offered.entries()) {
      rows.children[index].classList.toggle("changed", values[name] !== defaults[name]);
    }
    const changed = Object.keys(value()).length;
    count.hidden = changed === 0;
    count.textContent = `${changed} changed`;
  }

  /** @param {Option} option */
  function row(option) {
    const input = control(option, values[option.name], seats, (chosen) => {
      values[option.name] = chosen;
      mark();
      onChange(value());
    });
    input.name = option.name;
    return settingRow(option.title, option.help, input, origin(option.origin));
  }

  function draw() {
    put(rows, offered.map(row));
    mark();
  }

  /** @param {Values} chosen */
  function set(chosen) {
    values = { ...defaults, ...chosen };
    draw();
    onChange(value());
  }

  /** @param {string[]} names */
  function setSeats(names) {
    seats = names;
    for (const option of game.options) {
      if (option.seat && values[option.name] >= names.length) values[option.name] = option.default;
    }
    draw();
  }

  draw();
  const element = h(
    "div",
    { class: "stack" },
    presets.length > 0 &&
      h("div", { class: "presets", role: "radiogroup", "aria-label": "Presets" }, presets),
    offered.length > 0 && fold,
  );
  return { element, value, set, setSeats };
}

/**
 * @param {Option} option
 * @param {any} now
 * @param {string[]} seats
 * @param {(value: any) => void} onChange
 */
function control(option, now, seats, onChange) {
  if (option.type === "boolean") return checkbox(now, onChange);
  /** @type {[any, string][]} */
  const choices = option.seat
    ? seats.map((name, seat) => [seat, name])
    : (option.choices ?? []).map((choice) => [choice, String(choice)]);
  if (choices.length) {
    if (option.optional) choices.unshift([null, "not set"]);
    return dropdown(choices, now, onChange);
  }
  const numeric = option.type === "integer" || option.type === "number";
  const input = h("input", {
    type: numeric ? "number" : "text",
    value: now,
    min: option.minimum,
    max: option.maximum,
    step: option.type === "number" && "any",
    placeholder: option.optional && "not set",
  });
  input.addEventListener("change", () => {
    if (input.value === "" && !option.optional && numeric) input.value = option.default;
    if (input.value === "" && option.optional) return onChange(null);
    input.reportValidity();
    onChange(numeric ? Number(input.value) : input.value);
  });
  return input;
}
