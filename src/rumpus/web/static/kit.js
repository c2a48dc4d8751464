// Builds elements without ever parsing markup, so that users' text stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, any>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * An HTML element. `onclick` and the like are listeners, `style` is an object of properties, and
 * an attribute that is null, undefined or false is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, made as `h` makes HTML.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function s(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function put(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * The attributes that make an SVG shape a button for touch, mouse and keyboard.
 * @param {string} label
 * @param {() => void} action
 * @returns {Attributes}
 */
export function pressable(label, action) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onclick: action,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      action();
    },
  };
}

/** @type {Record<number, number[]>} */
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** @type {Record<number, string>} */
const OUTLINES = {
  4: "20,1 39,36 1,36",
  8: "20,1 37,10 37,30 20,39 3,30 3,10",
  10: "20,1 39,22 20,39 1,22",
  12: "20,1 39,15 32,38 8,38 1,15",
};

/**
 * One die. It is sized by the font and coloured by `--die` and `--pip`; with `rolling` it tumbles in.
 * @param {number} sides
 * @param {number} face
 * @param {boolean} [rolling]
 */
export function die(sides, face, rolling = false) {
  const pips = sides === 6 ? PIPS[face] : undefined;
  const outline = OUTLINES[sides];
  return s(
    "svg",
    {
      class: rolling ? "die rolling" : "die",
      viewBox: "0 0 40 40",
      role: "img",
      "aria-label": `d${sides} showing ${face}`,
    },
    outline
      ? s("polygon", { class: "die-body", points: outline })
      : s("rect", { class: "die-body", x: 2, y: 2, width: 36, height: 36, rx: 8 }),
    pips?.map((at) =>
      s("circle", { cx: 11 + (at % 3) * 9, cy: 11 + Math.floor(at / 3) * 9, r: 3.6 }),
    ) ?? s("text", { x: 20, y: sides === 4 ? 32 : 27, "text-anchor": "middle" }, face),
  );
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name !== "style") element.setAttribute(name, value === true ? "" : String(value));
    else for (const key in value) element.style.setProperty(key, String(value[key]));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}
