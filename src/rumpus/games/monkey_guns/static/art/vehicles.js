// Vehicles from above, facing up, 100 units long. They are painted in the colour `--side`.

import { s } from "/static/kit.js";
import { blob, box, outlined, oval, pair, picture, stroke } from "./shapes.js";

const PAINT = "var(--side, #7d8c45)";
const LIGHT = `color-mix(in srgb, ${PAINT} 62%, #fff)`;
const SHADE = `color-mix(in srgb, ${PAINT} 62%, #000)`;
const RUBBER = "#3b3940";
const STEEL = "#aab2bc";
const GLASS = "#cdeefa";

/** @type {(x: number, ...ys: number[]) => SVGElement} */
const wheels = (x, ...ys) => pair(...ys.map((y) => box(x, y, 12, 20, 4, RUBBER)));

const tracks = () =>
  pair(
    box(20, -36, 15, 82, 6, RUBBER),
    stroke("M24-24h9M24-12h9M24 0h9M24 12h9M24 24h9M24 36h9", 2, "#8b8894"),
  );

/** @type {Record<string, () => SVGElement[]>} */
const SHAPES = {
  tank: () => [
    tracks(),
    box(-25, -32, 50, 74, 6, PAINT),
    stroke("M-14 32h28M-14 37h28", 2),
    box(-4, -50, 8, 46, 2, STEEL),
    blob("M-11-14h22l8 14v16l-7 8h-24l-7-8V0z", LIGHT),
    oval(4, 8, 7, 7, SHADE),
  ],
  apc: () => [
    wheels(21, -34, -8, 18),
    blob("M-16-47h32l10 16v76h-52v-76z", PAINT),
    blob("M-13-39h26l5 10h-36z", GLASS),
    pair(box(2, 10, 15, 28, 2, LIGHT)),
    oval(0, -9, 11, 11, SHADE),
    box(-2.5, -30, 5, 22, 1, STEEL),
  ],
  artillery: () => [
    tracks(),
    box(-25, -24, 50, 68, 5, PAINT),
    blob("M-20 2l8-10h24l8 10v32h-40z", LIGHT),
    box(-6, -46, 12, 66, 2, STEEL),
    box(-9, -51, 18, 10, 2, RUBBER),
    box(-10, 10, 20, 18, 3, SHADE),
  ],
  buggy: () => [
    wheels(19, -36),
    pair(box(18, 14, 16, 26, 5, RUBBER), box(7, -49, 5, 22, 1, STEEL)),
    blob("M-11-38h22l10 34v42h-42v-42z", PAINT),
    box(-13, -6, 26, 28, 6, SHADE),
    oval(0, 8, 8, 8, "#edbf94"),
    stroke("M-17-8h34M-17 26h34", 4, STEEL),
  ],
  pickup: () => [
    wheels(17, -36, 18),
    box(-23, -47, 46, 93, 8, PAINT),
    blob("M-17-27h34l2 10h-38z", GLASS),
    box(-19, -17, 38, 16, 2, LIGHT),
    box(-17, 5, 34, 35, 2, SHADE),
    oval(0, 24, 8, 8, STEEL),
    box(-2.5, -4, 5, 28, 1, STEEL),
  ],
  helicopter: () => [
    box(-28, -12, 56, 9, 3, SHADE),
    pair(box(21, -22, 8, 22, 3, STEEL)),
    box(-13, 39, 26, 7, 3, SHADE),
    blob("M0-46c20 2 20 44 5 58L3 50h-6l-2-38C-20-2-20-44 0-46z", PAINT),
    blob("M0-41q10 2 10 18h-20q0-16 10-18z", GLASS),
    s("circle", { cy: -8, r: 42, fill: "#ffffff38", stroke: "#ffffffa0", "stroke-width": 1.5 }),
    stroke("M-29-37l58 58M29-37l-58 58", 4, RUBBER),
    oval(0, -8, 5, 5, LIGHT),
  ],
};

/**
 * A vehicle is drawn by its traits, so one from someone's own sheet looks its part.
 * @param {any} row its entry in the catalog
 */
export function vehicle(row) {
  return s("g", {}, outlined(2.5, ...SHAPES[shapeOf(row)]()));
}

/** @param {any} row */
function shapeOf(row) {
  if (!row) return "apc";
  if (row.flies) return "helicopter";
  if (row.open_topped) return row.passengers ? "pickup" : "buggy";
  if (row.mounts.some((/** @type {any} */ mount) => mount.type === "turret")) return "tank";
  return row.passengers > 2 ? "apc" : "artillery";
}

/** @param {any} row */
export const vehiclePicture = (row) =>
  picture("vehicle", s("g", { transform: "rotate(90)" }, vehicle(row)), 80);
