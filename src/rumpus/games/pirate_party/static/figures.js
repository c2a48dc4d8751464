// The drawings, which cover.svg defines.

import { s } from "/static/kit.js";

const SOURCE = new URL("cover.svg", import.meta.url).pathname;

/**
 * A drawing that fills the square from -50 to 50.
 * @param {string} name
 * @param {import("/static/kit.js").Attributes} [attributes]
 */
export function figure(name, attributes = {}) {
  return s("use", { href: `${SOURCE}#${name.toLowerCase()}`, ...attributes });
}

/**
 * The same for use among HTML.
 * @param {string} name
 */
export function portrait(name) {
  return s("svg", { class: "portrait", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, [
    figure(name),
  ]);
}
