// The few strokes that every picture here is made of.

import { s } from "/static/kit.js";

export const INK = "#261c1c";

/** @type {(d: string, fill: string) => SVGElement} */
export const blob = (d, fill) => s("path", { d, style: { fill } });

/** @type {(cx: number, cy: number, rx: number, ry: number, fill: string) => SVGElement} */
export const oval = (cx, cy, rx, ry, fill) => s("ellipse", { cx, cy, rx, ry, style: { fill } });

/** @type {(x: number, y: number, w: number, h: number, r: number, fill: string) => SVGElement} */
export const box = (x, y, width, height, rx, fill) =>
  s("rect", { x, y, width, height, rx, style: { fill } });

/** @type {(d: string, width?: number, stroke?: string) => SVGElement} */
export const stroke = (d, width = 3, color = INK) =>
  s("path", {
    d,
    fill: "none",
    stroke: color,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/**
 * Shapes with their mirror images.
 * @param {...SVGElement} shapes
 */
export function pair(...shapes) {
  const twins = shapes.map((shape) => shape.cloneNode(true));
  return s("g", {}, shapes, s("g", { transform: "scale(-1 1)" }, twins));
}

/**
 * Shapes with a dark edge.
 * @param {number} width
 * @param {...SVGElement} shapes
 */
export function outlined(width, ...shapes) {
  return s("g", { stroke: INK, "stroke-width": width, "stroke-linejoin": "round" }, shapes);
}

/**
 * A drawing as a picture of its own, which says nothing to a screen reader.
 * @param {string} kind
 * @param {SVGElement} drawing
 * @param {number} [height] out of a width of 100
 */
export function picture(kind, drawing, height = 100) {
  const viewBox = `-52 ${-height / 2 - 2} 104 ${height + 4}`;
  return s("svg", { class: `mg-art ${kind}`, viewBox, "aria-hidden": "true" }, drawing);
}
