// A face for each species, 100 units across and centred on the origin.

import { s } from "/static/kit.js";
import { blob, INK, outlined, oval, pair, picture, stroke } from "./shapes.js";

const MASK =
  "M0-14C-8-29-31-24-28-5c1 7 4 10 7 12C-27 24-14 35 0 35s27-11 21-28c3-2 6-5 7-12C31-24 8-29 0-14z";
const MANE =
  "M0-42l12 3 11-1 6 9 11 5-1 11 9 10-6 9 4 12-10 5-2 12-13 1L0 46l-21-12-13-1-2-12-10-5 4-12-6-9 9-10-1-11 11-5 6-9 11 1z";

/** @type {(fur: string, rx?: number, ry?: number) => SVGElement} */
const head = (fur, rx = 38, ry = 39) => outlined(3, oval(0, 1, rx, ry, fur));

/** @type {(fur: string, skin: string, size: number, y?: number) => SVGElement} */
const ears = (fur, skin, size, y = 0) =>
  pair(outlined(3, oval(37, y, size, size + 1, fur)), oval(38, y, size - 5, size - 4, skin));

/** @type {(x: number, y: number, size: number, iris?: string) => SVGElement} */
const eyes = (x, y, size, iris = "#fff") =>
  pair(
    oval(x, y, size, size, iris),
    oval(x - 0.6, y + 0.4, size * 0.56, size * 0.6, INK),
    oval(x + size * 0.15, y - size * 0.22, size * 0.17, size * 0.17, "#fff"),
  );

/** @type {(y: number, color?: string) => SVGElement} */
const scowl = (y, color = INK) => pair(stroke(`M4 ${y + 5}L21 ${y}`, 4.5, color));

/** @type {(y: number, color?: string) => SVGElement} */
const nostrils = (y, color = INK) => pair(oval(4, y, 2, 2.6, color));

/** @type {(y: number, color?: string) => SVGElement} */
const smirk = (y, color = INK) => stroke(`M-11 ${y}q12 7 23-3`, 3, color);

/** @type {(fur: string, skin: string) => SVGElement[]} */
const monkey = (fur, skin) => [
  ears(fur, skin, 12),
  head(fur, 36),
  blob(MASK, skin),
  eyes(13, -7, 7),
  scowl(-20),
  nostrils(10),
  smirk(21),
];

/** @type {Record<string, () => SVGElement[]>} */
const FACES = {
  Baboon: () => [
    outlined(3, blob(MANE, "#a8956a")),
    blob("M0-17C-9-28-28-23-25-8c2 8 9 9 9 17h32c0-8 7-9 9-17C28-23 9-28 0-17z", "#e9b3a0"),
    outlined(2, blob("M-7-6h14l10 31c2 19-36 19-34 0z", "#cf7f72")),
    eyes(12, -10, 6, "#ffe9a8"),
    scowl(-22),
    oval(0, 20, 9, 5.5, "#5b3434"),
    pair(blob("M5 31l3 9 3-10z", "#fff")),
    stroke("M-12 30q12 3 24 0", 2.5),
  ],
  Lemur: () => [
    pair(outlined(3, blob("M14-28Q30-47 46-42q3 18-11 32z", "#f6f2ea"))),
    pair(blob("M26-26l13-9q0 10-6 16z", "#5a5560")),
    head("#96949f", 38, 35),
    blob("M0-12C-14-32-38-16-34 4-30 20-12 27 0 38 12 27 30 20 34 4 38-16 14-32 0-12z", "#fbf8f1"),
    pair(blob("M5 4L12-15l18 7-2 17z", INK)),
    eyes(18, -3, 8, "#ffac2e"),
    oval(0, 22, 11, 12, "#37323c"),
    oval(0, 17, 5, 3, "#77717f"),
  ],
  Gorilla: () => [
    ears("#3c3b46", "#666372", 8, 2),
    outlined(
      3,
      blob("M0-47C20-47 34-22 38 4c5 28-14 41-38 41S-43 32-38 4C-34-22-20-47 0-47z", "#3c3b46"),
    ),
    blob("M-27-15h54q3 14-4 20c14 34-8 34-23 34S-37 39-23 5q-7-6-4-20z", "#908c9c"),
    eyes(13, -5, 5.5, "#ffd9a0"),
    stroke("M-26-16L0-9l26-7", 8, "#24232b"),
    oval(0, 11, 14, 8, "#5d5a68"),
    pair(oval(6.5, 11, 4, 4, INK)),
    stroke("M-15 29q15-7 30 0", 3.5),
  ],
  Orangutan: () => [
    outlined(3, blob(MANE, "#d9661f")),
    oval(0, 1, 36, 29, "#6f5a58"),
    oval(0, -3, 19, 21, "#94796f"),
    blob("M-19 24L0 46l19-22z", "#f08c35"),
    oval(0, 17, 19, 15, "#e7b98d"),
    eyes(9, -9, 5.5),
    pair(stroke("M4-14h11", 3.5)),
    nostrils(5),
    smirk(19),
  ],
  Chimpanzee: () => [
    ...monkey("#46322a", "#edbf94").slice(0, -1),
    outlined(2, blob("M-16 17q16 5 32 0-3 13-16 13t-16-13z", "#fff")),
    stroke("M-6 20v8M6 20v8", 1.5),
  ],
  Gibbon: () => [
    outlined(3, blob(MANE, "#dfbf85")),
    oval(0, 3, 32, 33, "#fffaf0"),
    blob(
      "M0-13C-8-25-27-20-24-4c1 7 5 10 7 12C-20 22-10 29 0 29s20-7 17-21c2-2 6-5 7-12C27-20 8-25 0-13z",
      "#3a3033",
    ),
    eyes(12, -6, 6.5),
    nostrils(9, "#b5a4a4"),
    stroke("M-8 18q8 6 16 0", 3, "#d8c8c4"),
  ],
  Mandrill: () => [
    outlined(3, blob(MANE, "#66603c")),
    blob("M-24 20L0 48l24-28z", "#f6bd31"),
    oval(0, -11, 25, 12, "#39302f"),
    pair(oval(13, 11, 12, 17, "#58a9ef"), stroke("M10 1l2 18M17 2l2 13", 2, "#245ea6")),
    oval(0, 28, 15, 8, "#fff4e0"),
    blob("M-4-12h8l1 28q9 11-5 12-14-1-5-12z", "#e5352f"),
    eyes(12, -11, 5.5, "#ffc25c"),
    scowl(-22, "#1a1414"),
  ],
  Colobus: () => [
    outlined(3, blob(MANE, "#fbf8f1")),
    blob("M-33-19C-36-50-6-46 0-41c6-5 36-9 33 22Q0-28-33-19z", "#26232b"),
    oval(0, 5, 23, 23, "#55515e"),
    eyes(11, -3, 6),
    pair(stroke("M4-10l14 1", 3.5)),
    oval(0, 10, 4, 6, INK),
    stroke("M-8 22q8-5 16 0"),
  ],
  Howler: () => [
    outlined(
      3,
      blob("M0-41C26-41 38-22 39 0c8 26-14 47-39 47S-47 26-39 0C-38-22-26-41 0-41z", "#a9431f"),
    ),
    blob(MASK, "#54403f"),
    eyes(13, -10, 6),
    scowl(-22),
    nostrils(1),
    outlined(2.5, oval(0, 21, 13, 15, "#f09a92")),
    oval(0, 20, 8, 10, "#5c1118"),
  ],
  "Spider monkey": () => [
    outlined(3, blob("M-16-30l-4-17 13 8 7-11 7 11 13-8-4 17z", "#302b33")),
    ears("#302b33", "#6d5f68", 9),
    head("#302b33", 34, 37),
    pair(oval(14, -6, 13, 14, "#f2b3a3")),
    oval(0, 19, 15, 14, "#f2b3a3"),
    eyes(14, -6, 7.5),
    nostrils(13),
    stroke("M-7 22q7 6 14 0"),
  ],
  Capuchin: () => [
    ears("#f3e3c0", "#e6a58f", 11),
    head("#f8ecd0", 36),
    blob("M-33-16C-26-47 26-47 33-16Q16-32 0-19-16-32-33-16z", "#46322a"),
    oval(0, 2, 25, 15, "#f0b79f"),
    oval(0, 18, 17, 15, "#f0b79f"),
    eyes(12, -2, 7),
    nostrils(12),
    smirk(22),
  ],
  Marmoset: () => [
    pair(outlined(2.5, blob("M22-18l14-18 1 12 12-6-5 12 7 5-8 5 6 10-11-1 2 12-16-6z", "#fff"))),
    head("#77665a", 31, 33),
    oval(0, 8, 22, 21, "#d9bda4"),
    oval(0, -18, 8, 6, "#fff"),
    eyes(11, 0, 7, "#f2c46b"),
    nostrils(13),
    stroke("M-6 22h12"),
  ],
  Tarsier: () => [
    ears("#c59c66", "#8a6446", 13, -25),
    head("#c59c66", 40, 35),
    pair(oval(18, -2, 18, 18, "#6b4a2d")),
    eyes(18, -2, 15, "#ffb938"),
    oval(0, 17, 4, 3, INK),
    stroke("M-8 25q8 5 16 0", 2.5),
  ],
};

/**
 * A species from someone's own sheet gets a fur colour from its name.
 * @param {string} species
 */
export function face(species) {
  const hue = [...species].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const own = Object.hasOwn(FACES, species) ? FACES[species] : null;
  return s("g", {}, own ? own() : monkey(`hsl(${hue} 38% 38%)`, "#edc9a4"));
}

/** @param {string} species */
export const portrait = (species) => picture("face", face(species));
