// Line icons on a 24 by 24 grid.

import { s } from "./kit.js";

/** @type {Record<string, string>} */
const PATHS = {
  back: "M19 12H5M11 6l-6 6 6 6",
  book: "M12 7c-2-2-5-2.5-8.5-2v13c3.5-.5 6.5 0 8.5 2 2-2 5-2.5 8.5-2V5C17 4.5 14 5 12 7v13",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v2M15 12.5v2",
  chart: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  chat: "M7 4.5h10a3.5 3.5 0 0 1 3.5 3.5v5a3.5 3.5 0 0 1-3.5 3.5h-5L7 20.5v-4A3.5 3.5 0 0 1 3.5 13V8A3.5 3.5 0 0 1 7 4.5z",
  check: "M5 13l4.5 4.5L19 7",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0zM12 8v4.5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  crown: "M4 8l4 4 4-7 4 7 4-4-1.5 10.5h-13z",
  dice: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  first: "M6 6v12M18 6l-6 6 6 6",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  flask:
    "M9 3.5h6M10 3.5v6L4.5 18.5a1.5 1.5 0 0 0 1.3 2h12.4a1.5 1.5 0 0 0 1.3-2L14 9.5v-6M7.5 15h9",
  hint: "M9 16.5c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20.5h4",
  last: "M18 6v12M6 6l6 6-6 6",
  left: "M15 5l-7 7 7 7",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  more: "M12 5v.4M12 11.8v.4M12 18.6v.4",
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "M4 20l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  people:
    "M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20c.5-7 12.5-7 13 0M16 5a3.5 3.5 0 0 1 0 6.5M18.5 15.5c1.7.8 2.8 2.3 3 4.5",
  phone:
    "M9 3h6a2.5 2.5 0 0 1 2.5 2.5v13A2.5 2.5 0 0 1 15 21H9a2.5 2.5 0 0 1-2.5-2.5v-13A2.5 2.5 0 0 1 9 3zM11 17.5h2",
  play: "M7.5 5l11.5 7-11.5 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7z",
  right: "M9 5l7 7-7 7",
  send: "M4 4.5L21 12 4 19.5 7 12zM7 12h6",
  target: "M12 5a7 7 0 1 0 .01 0zM12 2v6M12 16v6M2 12h6M16 12h6",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  user: "M12 4a4 4 0 1 0 .01 0zM4.5 20.5c1-7 14-7 15 0",
  warn: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
};

/**
 * An icon in the text's size and colour. It says nothing to a screen reader.
 * @param {string} name
 */
export function icon(name) {
  return s(
    "svg",
    { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" },
    s("path", { d: PATHS[name] }),
  );
}
