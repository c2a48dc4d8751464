// The ground: grass, woods, water, and heights as terraces. One unit is one square.

import { s } from "/static/kit.js";

/** @import { Ground } from "./types.d.ts" */

const LEVELS = [1, 2, 3, 4];

/**
 * The squares whose letters pass a test, as one path.
 * @param {string[]} rows
 * @param {(letter: string) => boolean} test
 */
export function area(rows, test) {
  const runs = rows.flatMap((row, y) => {
    const marks = [...row].map((letter) => (test(letter) ? "#" : ".")).join("");
    return [...marks.matchAll(/#+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    );
  });
  return runs.join("");
}

/**
 * The edges between the squares that pass a test and those that do not.
 * @param {string[]} rows
 * @param {(letter: string) => boolean} test
 */
export function border(rows, test) {
  const inside = (/** @type {number} */ x, /** @type {number} */ y) =>
    Boolean(rows[y]?.[x] && test(rows[y][x]));
  let path = "";
  for (let y = 0; y <= rows.length; y++) {
    for (let x = 0; x <= rows[0].length; x++) {
      if (inside(x, y) !== inside(x, y - 1)) path += `M${x} ${y}h1`;
      if (inside(x, y) !== inside(x - 1, y)) path += `M${x} ${y}v1`;
    }
  }
  return path;
}

/** @type {(id: string, size: number, ...shapes: SVGElement[]) => SVGElement} */
const pattern = (id, size, ...shapes) =>
  s(
    "pattern",
    { id: `mg-${id}`, width: size, height: size, patternUnits: "userSpaceOnUse" },
    shapes,
  );

/** @type {(x: number, y: number, r: number) => SVGElement} */
const bush = (x, y, r) =>
  s(
    "g",
    {},
    s("circle", { class: "bush", cx: x, cy: y, r }),
    s("circle", { class: "leaves", cx: x - 0.06, cy: y - 0.08, r: r * 0.6 }),
  );

function patterns() {
  const woods = [
    bush(0.46, 0.5, 0.36),
    bush(1.54, 0.44, 0.3),
    bush(0.55, 1.52, 0.29),
    bush(1.48, 1.5, 0.38),
  ];
  return s(
    "defs",
    {},
    pattern("woods", 2, ...woods),
    pattern(
      "waves",
      2,
      s("path", { class: "wave", d: "M.2 .5q.15-.2.3 0t.3 0M1.2 1.5q.15-.2.3 0t.3 0" }),
    ),
    pattern(
      "tufts",
      5,
      s("path", {
        class: "tuft",
        d: "M1.4 1.6l-.1-.25m.2.25v-.3m.1.3l.1-.25M3.4 3.6l-.1-.25m.2.25v-.3m.1.3l.1-.25",
      }),
    ),
    pattern("grid", 1, s("path", { class: "grid", d: "M0 1V0H1" })),
    LEVELS.map((level) =>
      pattern(`level-${level}`, 1, s("text", { class: "level", x: 0.5, y: 0.68 }, level)),
    ),
  );
}

/** @param {Ground} map */
export function drawTerrain({ width, length, ground, heights }) {
  const all = (/** @type {object} */ look) => s("rect", { width, height: length, ...look });
  const water = area(ground, (letter) => letter === "w");
  const woods = area(ground, (letter) => letter === "r");
  const terraces = LEVELS.flatMap((level) => {
    const reaches = (/** @type {string} */ height) => Number(height) >= level;
    return [
      s("path", { class: "cliff", d: area(heights, reaches), transform: "translate(.14 .24)" }),
      s("path", { class: `terrace level-${level}`, d: area(heights, reaches) }),
      s("path", { class: "brink", d: border(heights, reaches) }),
    ];
  });
  const numbers = LEVELS.map((level) =>
    s("path", {
      d: area(heights, (height) => Number(height) === level),
      fill: `url(#mg-level-${level})`,
    }),
  );
  return s(
    "svg",
    { class: "mg-terrain", viewBox: `0 0 ${width} ${length}`, "aria-hidden": "true" },
    patterns(),
    all({ class: "grass" }),
    all({ fill: "url(#mg-tufts)" }),
    s("path", { class: "shore", d: water }),
    s("path", { class: "water", d: water }),
    s("path", { d: water, fill: "url(#mg-waves)" }),
    terraces,
    s("path", { class: "woods", d: woods }),
    s("path", { d: woods, fill: "url(#mg-woods)" }),
    numbers,
    all({ fill: "url(#mg-grid)" }),
  );
}
