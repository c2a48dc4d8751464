// One column of a row, as a control that suits it, with its help and its faults.

import { base64, post, server } from "../../api.js";
import { capital, checkbox, dropdown } from "../../frame.js";
import { h } from "../../kit.js";
import { button, fileButton, icon, iconButton } from "../../ui.js";
import { GAP, isNumber, NUMBER, readPhrase, writePhrase } from "./phrases.js";
import { folded } from "./rows.js";

/** @import { Finding } from "../../board.js" */
/** @import { FieldEvent } from "../../kit.js" */
/** @import { Field } from "./rows.js" */
/** @typedef {(value: any, isTyped?: boolean) => void} Setter */

const PICTURE_FILES = "image/png,image/jpeg,image/webp";
const LONG_TEXT = 120;
/** @type {Record<string, string>} */
const AMOUNTS = { [NUMBER]: "a number", d6: "a die roll" };

/** @type {(value: unknown) => string} */
const words = (value) => String(value).replaceAll("_", " ");

/** @type {(text: string) => (string | HTMLElement)[]} Help marks a column or a value `so`. */
export const marked = (text) =>
  text.split("`").map((part, at) => (at % 2 ? h("i", {}, words(part)) : part));

/** @param {Finding} finding */
export const faultLine = ({ message, severity }) =>
  h(
    "p",
    { class: `fault ${severity}`, role: "alert" },
    icon("warn"),
    h("span", {}, marked(capital(message))),
  );

/**
 * @param {Field} field
 * @param {any} value
 * @param {any[]} values what it may be picked from, if it is a choice or names a row
 * @param {{faults: Finding[], ours: any}} notes `ours` is the game's own value, if that differs
 * @param {Setter} set
 */
export function fieldRow(field, value, values, { faults, ours }, set) {
  const id = `cell-${field.name}`;
  const isWrong = faults.some(({ severity }) => severity === "error");
  /** @type {(item: any, set: Setter, label?: string) => HTMLElement} */
  const entry = (item, setItem, label) => {
    const [controls, help] = controlsFor(field, item, values, setItem, label ?? field.title);
    const first = controls[0].querySelector("input") ?? controls[0];
    first.setAttribute(label ? "aria-label" : "id", label ?? id);
    first.setAttribute("aria-describedby", `${id}-help`);
    if (isWrong) first.setAttribute("aria-invalid", "true");
    return h(
      "div",
      { class: "entry" },
      h("div", { class: "entry-controls" }, controls),
      help && h("small", { class: "meaning" }, marked(help)),
    );
  };
  const kind = field.list ? "list" : field.choices.length || field.names ? "choice" : field.kind;
  return h(
    "div",
    { class: `cell cell-${kind}`, key: field.name, "data-column": field.name },
    h(field.list ? "b" : "label", { class: "cell-title", for: !field.list && id }, field.title),
    h("small", { class: "cell-help muted", id: `${id}-help` }, marked(field.help)),
    field.list ? list(field, value ?? [], values, entry, set) : entry(value, set),
    ours !== undefined && h("small", { class: "was" }, `Original: ${inWords(field, ours)}`),
    faults.map(faultLine),
  );
}

/** @type {(field: Field, value: any) => string} */
function inWords(field, value) {
  if (field.kind === "picture") return value ? "another picture" : "no picture";
  if (typeof value === "boolean") return value ? "yes" : "no";
  const items = [value ?? []].flat().map(field.choices.length ? words : String);
  return items.join(", ") || "empty";
}

/**
 * @param {Field} field
 * @param {any[]} items
 * @param {any[]} values
 * @param {(item: any, set: Setter, label: string) => HTMLElement} entry
 * @param {Setter} set
 */
function list(field, items, values, entry, set) {
  const lines = items.map((item, at) => {
    const label = `${field.title} ${at + 1}`;
    /** @type {Setter} */
    const setItem = (next, isTyped) =>
      set(
        items.map((old, place) => (place === at ? next : old)),
        isTyped,
      );
    const remove = () => set(items.filter((_, place) => place !== at));
    const rise = () =>
      set([...items.slice(0, at - 1), item, items[at - 1], ...items.slice(at + 1)]);
    const line = entry(item, setItem, label);
    const tools = h(
      "span",
      { class: "entry-tools" },
      at > 0 &&
        field.phrases.length > 0 &&
        iconButton("back", `Move ${label} up`, rise, "quiet up"),
      iconButton("close", `Remove ${label}`, remove),
    );
    line.firstElementChild?.append(tools);
    return line;
  });
  const add = (/** @type {any} */ item) => set([...items, item]);
  const isFull = items.length >= (field.most_items ?? Infinity);
  return h("div", { class: "entries" }, lines, !isFull && adder(field, items, values, add));
}

/**
 * @param {Field} field
 * @param {any[]} items
 * @param {any[]} values
 * @param {(item: any) => void} add
 */
function adder(field, items, values, add) {
  const title = items.length ? "Add another" : "Add";
  if (!field.phrases.length && !field.names && !values.length) {
    const blank = { string: "", boolean: false, picture: null }[String(field.kind)];
    const plus = button("small", () => add(blank ?? field.least ?? 0), icon("plus"), title);
    plus.setAttribute("aria-label", `Add to ${field.title}`);
    return plus;
  }
  /** @type {[any, string][]} */
  const offered = field.phrases.length
    ? field.phrases.map((phrase) => [writePhrase(phrase), formWords(phrase.form)])
    : values.filter((one) => !items.includes(one)).map((one) => [one, choiceWords(field, one)]);
  const select = dropdown([[undefined, `+ ${title}…`], ...offered], undefined, add);
  select.className = "adder";
  select.setAttribute("aria-label", `Add to ${field.title}`);
  return select;
}

/** @type {(form: string) => string} */
const formWords = (form) => capital(form.replace(GAP, "…"));

/** @type {(field: Field, value: any) => string} A row's name is shown as it was typed. */
const choiceWords = (field, value) =>
  field.names ? String(value) : capital(words(value)) || "None";

/**
 * The controls for one value, and what the value that they show does.
 * @param {Field} field
 * @param {any} value
 * @param {any[]} values
 * @param {Setter} set
 * @param {string} label
 * @returns {[HTMLElement[], string?]}
 */
function controlsFor(field, value, values, set, label) {
  /** @type {[any, string][]} */
  const none = field.optional && !field.list ? [[null, "Empty"]] : [];
  if (field.kind === "picture") return [pictureControls(value, set)];
  if (field.phrases.length) return phraseControls(field, value, none, set, label);
  if (field.names || values.length) {
    /** @type {[any, string][]} */
    const choices = [...none, ...values.map((one) => pair(one, choiceWords(field, one)))];
    const same = choices.find(([one]) => one === value || folded(one) === folded(value));
    if (!same) choices.unshift([value, folded(value) ? String(value) : "Choose…"]);
    const help = field.choices.find((choice) => choice.value === value)?.help;
    return [[dropdown(choices, same ? same[0] : value, set)], help];
  }
  if (field.kind === "boolean") return [[checkbox(Boolean(value), set)]];
  return [[field.kind === "string" ? textBox(field, value, set) : numberBox(field, value, set)]];
}

/** @type {(value: any, text: string) => [any, string]} */
const pair = (value, text) => [value, text];

/**
 * @param {Field} field
 * @param {any} value
 * @param {[any, string][]} none
 * @param {Setter} set
 * @param {string} label
 * @returns {[HTMLElement[], string?]}
 */
function phraseControls(field, value, none, set, label) {
  const read = readPhrase(field.phrases, value);
  const phrase = field.phrases.find(({ form }) => form === read?.form);
  const amount = read?.amount ?? "";
  const forms = field.phrases.map((one) =>
    pair(one === phrase ? value : writePhrase(one, amount), formWords(one.form)),
  );
  const strange =
    phrase || (none.length && value === null) ? [] : [pair(value, value || "Choose…")];
  /** @type {HTMLElement[]} */
  const controls = [dropdown([...strange, ...none, ...forms], value, set)];
  if (phrase && phrase.amounts.length > 1) {
    const kinds = phrase.amounts.map((one) => pair(one, AMOUNTS[one] ?? one));
    const kind = dropdown(kinds, isNumber(amount) ? NUMBER : amount, (one) =>
      set(writePhrase(phrase, one)),
    );
    kind.className = "amount";
    kind.setAttribute("aria-label", `${label}: how many`);
    controls.push(kind);
  }
  if (phrase?.amounts.includes(NUMBER) && isNumber(amount)) {
    // An emptied box is on the way to another number, and the last one stands until then.
    const oninput = (/** @type {FieldEvent} */ { currentTarget: { value: typed } }) =>
      isNumber(typed) && set(writePhrase(phrase, typed), true);
    const onblur = (/** @type {FieldEvent} */ { currentTarget: box }) => {
      box.value = amount;
    };
    const box = { type: "number", inputmode: "numeric", min: 0, value: amount, oninput, onblur };
    controls.push(h("input", { ...box, "aria-label": `${label}: number` }));
  }
  return [controls, phrase?.help];
}

/** @type {(field: Field, value: any, set: Setter) => HTMLElement} */
function textBox(field, value, set) {
  const oninput = (/** @type {FieldEvent} */ { currentTarget: box }) =>
    set(box.value.replace(/\n/g, " ") || (field.optional ? null : ""), true);
  const isLong = field.longest ? field.longest > LONG_TEXT : field.prose;
  return isLong
    ? h("textarea", { rows: 3, oninput }, value ?? "")
    : h("input", { type: "text", value: value ?? "", autocomplete: "off", oninput });
}

/** @type {(field: Field, value: any, set: Setter) => HTMLElement} */
function numberBox(field, value, set) {
  const oninput = (/** @type {FieldEvent} */ { currentTarget: box }) =>
    set(box.value === "" ? null : box.valueAsNumber, true);
  const box = h("input", {
    type: "number",
    min: field.least,
    max: field.most,
    step: field.step ?? (field.kind === "integer" ? 1 : "any"),
    placeholder: field.optional && "Empty",
    value: value ?? "",
    oninput,
  });
  // "1.0" and "-" are on the way to a number, and must not be tidied under the user's fingers.
  const typing = document.activeElement;
  if (typing instanceof HTMLInputElement && typing.id === `cell-${field.name}`) {
    const typed = typing.value === "" ? null : typing.valueAsNumber;
    if (typed === value) box.defaultValue = typing.defaultValue;
  }
  return box;
}

/** @type {(value: string | null, set: Setter) => HTMLElement[]} */
function pictureControls(value, set) {
  const choose = async (/** @type {File[]} */ [file]) => {
    const most = server.limits.picture_bytes;
    if (file.size > most) {
      throw new Error(`${file.name} is larger than the limit of ${(most / 1e6).toFixed(1)} MB.`);
    }
    set((await post("/pictures", { data: await base64(file) })).picture);
  };
  const chooser = fileButton(value ? "Change" : "Choose a picture", PICTURE_FILES, choose);
  if (!value) return [chooser];
  return [
    chooser,
    h("img", { class: "thumb", src: value, alt: "Your picture" }),
    iconButton("close", "Remove the picture", () => set(null)),
  ];
}
