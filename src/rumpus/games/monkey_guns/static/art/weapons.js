// Weapons from the side, pointing right, 100 units long and centred on the origin.

import { s } from "/static/kit.js";
import { blob, box, outlined, oval, picture, stroke } from "./shapes.js";

const STEEL = "#76808c";
const DARK = "#474d57";
const WOOD = "#b9763a";
const OLIVE = "#7d8c45";
const BRASS = "#f0bd3f";

const stock = () => blob("M-48-6h26v11l-26 9z", WOOD);
const grip = () => blob("M-18 2h10l-4 16h-10z", DARK);

/** @type {Record<string, () => SVGElement[]>} */
const SHAPES = {
  slingshot: () => [
    stroke("M-14-16Q-34 0 14-16", 2.5, "#c9372c"),
    blob("M-4 20V4l-14-20 7-3L0-4l11-15 7 3L4 4v16z", WOOD),
  ],
  pistol: () => [blob("M-20-4h16l-5 22h-16z", WOOD), box(-22, -14, 46, 13, 3, STEEL)],
  submachine: () => [
    grip(),
    box(4, 0, 8, 21, 1, DARK),
    box(18, -7, 18, 6, 1, DARK),
    box(-30, -12, 52, 15, 3, STEEL),
  ],
  carbine: () => [
    blob("M-38-6h22v10l-22 8z", WOOD),
    box(-2, 2, 9, 12, 1, DARK),
    box(10, -7, 28, 6, 1, STEEL),
    box(-18, -8, 38, 12, 3, WOOD),
  ],
  rifle: () => [
    stock(),
    grip(),
    blob("M-1 2h10q1 9 7 14l-8 5Q0 14-1 2z", DARK),
    box(24, -6, 25, 5, 1, DARK),
    box(-24, -9, 36, 13, 2, STEEL),
    box(12, -8, 20, 10, 2, WOOD),
  ],
  shotgun: () => [stock(), box(-24, -9, 70, 11, 2, STEEL), box(4, 0, 26, 8, 3, WOOD)],
  sniper: () => [
    stock(),
    box(5, -5, 45, 4, 1, DARK),
    box(-24, -6, 40, 10, 2, WOOD),
    box(-22, -17, 32, 8, 3, STEEL),
  ],
  machine: () => [
    stroke("M30 0l-7 19M30 0l7 19", 3, STEEL),
    stock(),
    box(-10, 2, 20, 17, 2, BRASS),
    box(10, -8, 40, 8, 1, DARK),
    box(-26, -12, 46, 16, 3, STEEL),
  ],
  grenade: () => [
    box(-5, -20, 10, 10, 1, STEEL),
    oval(0, 4, 14, 17, OLIVE),
    stroke("M-13-1h26M-13 9h26M0-12v32M5-18q14 2 14 18", 2.5),
  ],
  thumper: () => [stock(), grip(), box(-8, -12, 46, 15, 3, DARK), box(-22, -14, 24, 22, 5, OLIVE)],
  launcher: () => [
    grip(),
    blob("M-49-14l12 4h56V4h-56l-12 4z", OLIVE),
    blob("M19-8l10-7q12 2 21 12Q41 7 29 9L19 2z", BRASS),
  ],
  mortar: () => [
    stroke("M8-4l14 23", 4, STEEL),
    blob("M-24 12L12-21l10 11-37 31z", OLIVE),
    box(-34, 15, 30, 6, 2, DARK),
  ],
  cannon: () => [
    blob("M-8 0l-40 14 3 6L0 10z", OLIVE),
    blob("M-26-11l72-9 1 10-70 16z", STEEL),
    oval(-4, 7, 14, 14, DARK),
    oval(-4, 7, 5, 5, BRASS),
  ],
};

/** @type {[RegExp, string][]} The first match in a weapon's name picks its shape. */
const NAMES = [
  [/sling|bow/i, "slingshot"],
  [/pistol|revolver/i, "pistol"],
  [/submachine/i, "submachine"],
  [/carbine/i, "carbine"],
  [/shotgun/i, "shotgun"],
  [/sniper/i, "sniper"],
  [/machine/i, "machine"],
  [/grenade launcher/i, "thumper"],
  [/grenade|bomb/i, "grenade"],
  [/launcher|rocket|missile/i, "launcher"],
  [/mortar/i, "mortar"],
  [/cannon/i, "cannon"],
];

/** @param {string} name */
export function weapon(name) {
  const shape = NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? "rifle";
  return s("g", {}, outlined(2.5, ...SHAPES[shape]()));
}

/** @param {string} name */
export const weaponPicture = (name) => picture("weapon", weapon(name), 44);

/**
 * A vest with a stripe for each point of armor.
 * @param {number} armor
 */
export function armorPicture(armor) {
  const vest = blob("M-14-42q14 14 28 0l16 5q-2 20 8 26v52h-76v-52q10-6 8-26z", OLIVE);
  const plates = Array.from({ length: Math.min(armor, 5) }, (_, at) =>
    box(-22, 26 - at * 12, 44, 9, 3, BRASS),
  );
  return picture("armor", outlined(3, vest, ...plates));
}
