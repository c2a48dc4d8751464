// The kinds of button that a question is made of.

/** @import { Answer } from "/static/board.d.ts" */
/** @import { Scene } from "./scene.js" */
/** @import { Offer } from "./types.d.ts" */

const LONGEST_NAME = 22;

/**
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {Partial<Answer>} [more]
 * @returns {Answer}
 */
export function making({ table }, { move, label }, more) {
  return { label, move, press: () => table.play(move), ...more };
}

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {string} move
 * @returns {Answer}
 */
export function barred({ table }, label, move) {
  return { label, barred: true, press: () => table.explain(move) };
}

/**
 * The button for a move that has a kind to itself, whether or not it is on offer.
 * @param {Scene} scene
 * @param {string} kind
 * @param {Partial<Answer> & {label: string}} more
 */
export function plain(scene, kind, more) {
  const [offer] = scene.offers(kind);
  return offer ? making(scene, offer, more) : barred(scene, more.label, kind);
}

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {Partial<Scene>} change
 * @returns {Answer}
 */
export function aside(scene, label, change) {
  return { label, press: () => Object.assign(scene, change).redraw() };
}

/** @param {string} name */
export function short(name) {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}
