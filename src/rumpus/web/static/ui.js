// Dialogs, toasts and other small parts, for the shell and for every game.

import { icon } from "./icons.js";
import { h } from "./kit.js";

export { icon };

/** @import { Child, FieldEvent } from "./kit.js" */
/** @typedef {{currentTarget: HTMLButtonElement}} Press */

/** @type {Record<string, string>} */
export const ORIGINS = {
  rulebook: "From the game's rulebook",
  author: "Published elsewhere by the game's makers",
  house: "Added by Rumpus, not by the game's makers",
  own: "From your own files",
};

/**
 * The badge that says where a rule or a row comes from.
 * @param {string} name
 */
export function origin(name) {
  const kind = name in ORIGINS ? name : "own";
  return h("span", { class: `origin ${kind}`, title: ORIGINS[kind] }, kind);
}

/**
 * A passing message, shown above any dialog.
 * @param {string} text
 * @param {"bad" | "good" | ""} [kind]
 */
export function toast(text, kind = "") {
  document.querySelector(".toast")?.remove();
  const role = kind === "bad" ? "alert" : "status";
  const note = h("div", { class: `toast ${kind}`, role }, text);
  raise(note);
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
}

/** Only what is inside the last modal dialog shows above it, so a toast moves as they come and go. */
function raise(note = document.querySelector(".toast")) {
  if (note) ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
}

/**
 * Opens a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function dialog(title, ...children) {
  const close = () => sheet.close();
  /** @type {HTMLDialogElement} */
  const sheet = h(
    "dialog",
    {
      class: "sheet",
      "aria-label": title,
      onclose: () => {
        raise();
        sheet.remove();
      },
      onclick: (/** @type {Event} */ event) => event.target === sheet && close(),
    },
    h(
      "div",
      { class: "sheet-head" },
      // beyond the floor: without autofocus, the Close button has the focus
      h("h2", { class: "grow", tabindex: -1, autofocus: true }, title),
      iconButton("close", "Close", close),
    ),
    h("div", { class: "sheet-body stack", tabindex: 0 }, ...children),
  );
  document.body.append(sheet);
  sheet.showModal();
  raise();
  catchBack();
  return sheet;
}

/** With no dialog open, the next Back is a `back` event, which a page that uses it cancels. */
export function catchBack() {
  if (!history.state?.forDialog) history.pushState({ forDialog: true }, "");
}

// A phone's Back closes the dialogs and stays on the page. Once they have been closed some other
// way, the entry that they left in the history is passed over.
addEventListener("popstate", ({ state }) => {
  const open = document.querySelectorAll("dialog");
  if (state?.forDialog || location.hash.includes("=")) return;
  for (const sheet of open) sheet.close();
  if (!open.length && dispatchEvent(new Event("back", { cancelable: true }))) history.back();
});

/**
 * Asks before something that cannot be taken back.
 * @param {string} text
 * @param {string} [yes]
 * @returns {Promise<boolean>}
 */
export function confirm(text, yes = "Yes") {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agreed) => () => {
      resolve(agreed);
      sheet.close();
    };
    const sheet = dialog(
      "Are you sure?",
      h("p", {}, text),
      h(
        "div",
        { class: "row" },
        h("button", { class: "btn grow", onclick: answer(false) }, "Cancel"),
        h(
          "button",
          { class: "btn primary grow", "data-confirm": true, onclick: answer(true) },
          yes,
        ),
      ),
    );
    sheet.addEventListener("close", () => resolve(false));
  });
}

/**
 * Runs something that may be refused, and says so if it is.
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    const failure = /** @type {Failure} */ (error);
    if (failure.findings?.length) dialog("That cannot be used", errorBox(failure));
    else toast(failure.message, "bad");
    return undefined;
  }
}

/**
 * A button that ignores taps until its action has finished, and reports a refusal.
 * @param {string} classes
 * @param {() => unknown} action
 * @param {...Child} children
 */
export function button(classes, action, ...children) {
  const onclick = async (/** @type {Press} */ { currentTarget: element }) => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(action);
    element.removeAttribute("aria-busy");
  };
  return h("button", { class: `btn ${classes}`, type: "button", onclick }, ...children);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [classes]
 */
export function iconButton(name, label, action, classes = "quiet") {
  const element = button(`icon ${classes}`, action, icon(name));
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices each value with its words
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 */
export function segmented(label, choices, chosen, onChoose) {
  const buttons = choices.map(([value, words]) => {
    const onclick = (/** @type {Press} */ { currentTarget: element }) => {
      for (const one of element.parentElement?.children ?? [])
        one.setAttribute("aria-pressed", String(one === element));
      onChoose(value);
    };
    const pressed = String(value === chosen);
    return h("button", { type: "button", "aria-pressed": pressed, onclick }, words);
  });
  return h("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(files: File[]) => unknown} onFiles
 * @param {{multiple?: boolean}} [settings]
 */
export function fileButton(label, accept, onFiles, { multiple = false } = {}) {
  const onchange = (/** @type {FieldEvent} */ { currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    // Choosing the same file again, once it has been mended, must count as a change.
    input.value = "";
    if (files.length) attempt(() => onFiles(files));
  };
  const input = h("input", { type: "file", class: "sr-only", accept, multiple, onchange });
  return h("label", { class: "btn" }, icon("upload"), label, input);
}

/**
 * @param {string} name
 * @param {Blob | string} data
 */
export function download(name, data) {
  const href = URL.createObjectURL(typeof data === "string" ? new Blob([data]) : data);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @typedef {{message: string, findings?: {message: string, place?: string}[]}} Failure */

/**
 * A refusal with each of its findings.
 * @param {unknown} error
 */
export function errorBox(error) {
  const { message, findings = [] } = /** @type {Failure} */ (error);
  const items = findings.map((finding) =>
    h("li", {}, finding.place && h("b", {}, `${finding.place}: `), finding.message),
  );
  return h(
    "div",
    { class: "notice bad", role: "alert" },
    items.length ? [message.split("\n")[0], h("ul", {}, items)] : message,
  );
}

/**
 * A seat's colour with its initial, or a robot's face.
 * @param {number} seat
 * @param {{name: string, bot?: string | null}} holder
 */
export function avatar(seat, { name, bot }) {
  return h(
    "span",
    { class: "avatar", "aria-hidden": "true", style: { "--seat": `var(--seat-${seat % 6})` } },
    bot ? icon("bot") : ([...name][0] ?? "?").toUpperCase(),
  );
}
