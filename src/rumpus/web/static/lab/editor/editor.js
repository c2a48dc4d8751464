// The lab's Edit tab: any game's sheets as pictures, and one row at a time in a form.

import { get } from "../../api.js";
import { capital } from "../../frame.js";
import { loadStyles } from "../../games.js";
import { h, patch } from "../../kit.js";
import { button, catchBack, errorBox } from "../../ui.js";
import { Book } from "./book.js";
import { marked } from "./fields.js";
import { RowForm } from "./form.js";
import { Gallery } from "./gallery.js";
import { nameOf } from "./rows.js";
import { spreadsheetTools } from "./spreadsheet.js";

/** @import { Finding } from "../../board.js" */
/** @import { Draft } from "../draft.js" */
/** @import { Content, Sheet } from "./rows.js" */

const FAULTS_LISTED = 5;
const styles = loadStyles("/static/lab/editor/editor.css");

export class Editor {
  element = h("div", { class: "editor stack" });

  /** @param {Draft} draft */
  constructor(draft) {
    const load = async () => {
      try {
        const [forms] = await Promise.all([get(`/games/${draft.game.id}/sheets`), styles]);
        new Desk(this.element, draft, forms).draw();
      } catch (error) {
        patch(this.element, errorBox(error), button("", load, "Try again"));
      }
    };
    load();
  }
}

/** Shows the gallery, or the form of the row that is open. */
class Desk {
  /** @type {RowForm | null} */
  form = null;

  /**
   * @param {HTMLElement} element
   * @param {Draft} draft
   * @param {{sheets: Sheet[], content: Content}} forms
   */
  constructor(element, draft, forms) {
    this.element = element;
    this.book = new Book(draft, forms, () => this.draw());
    const { buttons, report } = spreadsheetTools(this.book);
    this.report = report;
    this.gallery = new Gallery(this.book, (sheet, index) => this.open(sheet, index), buttons);
    addEventListener("back", (event) => {
      if (!this.form || !element.offsetParent) return;
      event.preventDefault();
      this.open(this.form.sheet, null);
    });
  }

  /**
   * @param {Sheet} sheet
   * @param {number | null} index none goes back to the gallery
   */
  open(sheet, index) {
    const left = this.form?.index ?? 0;
    const turnTo = (/** @type {number | null} */ next) => this.open(sheet, next);
    this.gallery.sheet = sheet;
    this.form = index === null ? null : new RowForm(this.book, sheet, index, turnTo);
    this.draw();
    if (!this.form) return this.gallery.show(left);
    catchBack();
    scrollTo(0, 0);
    this.form.element.querySelector("h2")?.focus({ preventScroll: true });
  }

  draw() {
    if (!this.form?.follow()) this.form = null;
    const { form, gallery, report } = this;
    const parts = form ? [form.element, this.#faults()] : [report, this.#faults(), gallery.element];
    patch(this.element, this.#trouble(), parts);
    (form ?? gallery).draw();
  }

  #trouble() {
    const { proofs } = this.book;
    const error = proofs.trouble.faults ?? proofs.trouble.pictures;
    const retry = () => [proofs.check(), proofs.draw()];
    return (
      Boolean(error) &&
      h("div", { class: "trouble stack" }, errorBox(error), button("small", retry, "Try again"))
    );
  }

  /** The errors that are not in sight in a form. A tap goes to each. */
  #faults() {
    const { form, book } = this;
    const errors = book.proofs.findings.filter(
      ({ severity, path }) =>
        severity === "error" && !(form && path[0] === form.sheet.name && path[1] === form.index),
    );
    if (!errors.length) return null;
    const line = (/** @type {Finding} */ { path: [name, index], message }) => {
      const sheet = book.sheets.find((one) => one.name === name);
      const at = typeof index === "number" ? index : null;
      const text = marked(capital(message));
      if (!sheet) return h("li", {}, text);
      const where = at === null ? capital(sheet.name) : nameOf(sheet, book.content[name][at]);
      const link = { class: "fault-link", type: "button", onclick: () => this.open(sheet, at) };
      return h("li", {}, h("button", link, where), " ", text);
    };
    const more = errors.length - FAULTS_LISTED;
    return h(
      "div",
      { class: "faults notice bad", role: "status" },
      `${form ? "Elsewhere, to" : "To"} mend before this can be saved or played:`,
      h("ul", {}, errors.slice(0, FAULTS_LISTED).map(line)),
      more > 0 && `And ${more} more.`,
    );
  }
}
