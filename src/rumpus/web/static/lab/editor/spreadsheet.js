// Takes the draft out to a spreadsheet, and brings one in.

import { request } from "../../api.js";
import { h, patch } from "../../kit.js";
import { readSheets, SHEET_FILES, warnings } from "../../pickers.js";
import { button, download, errorBox, fileButton, icon, iconButton } from "../../ui.js";

/** @import { Book } from "./book.js" */

/**
 * The two buttons, and the place where an upload is reported.
 * @param {Book} book
 */
export function spreadsheetTools(book) {
  const { draft } = book;
  const report = h("div", { class: "upload-report stack" });
  /** @type {unknown} A report is about the draft as it then stood, and goes when that changes. */
  let reported;
  draft.watch(() => draft.content === reported || patch(report));
  /** @type {(kind: string, text: string, ...more: (Node | Node[])[]) => void} */
  const say = (kind, text, ...more) => {
    reported = draft.content;
    const close = iconButton("close", "Dismiss", () => patch(report), "quiet small");
    const line = h("span", { class: "grow" }, text);
    patch(report, h("div", { class: `notice ${kind} row`, role: "status" }, line, close), ...more);
    report.scrollIntoView({ block: "start" });
  };
  const upload = async (/** @type {File[]} */ files) => {
    const name = files.map((file) => file.name).join(", ");
    try {
      const read = await readSheets(draft.game, files);
      if (read.sheets) {
        // A file of one sheet leaves the work on the others alone.
        const sheets = read.sheets.map((sheet) => [sheet, read.content[sheet]]);
        book.write({ ...book.content, ...Object.fromEntries(sheets) });
      } else draft.open(read);
      const summary = read.summary ? `: ${read.summary}` : "";
      say("good", `${name} is now in the editor${summary}.`, warnings(read.findings));
    } catch (error) {
      const outcome = "Nothing in it is used, and what you were editing is as it was.";
      say("warn", `${name} was refused. ${outcome}`, errorBox(error));
    }
  };
  const save = async () => {
    const path = `/games/${draft.game.id}/sheets/workbook`;
    const reply = await request("POST", path, { content: draft.content });
    download(`${draft.game.id}.xlsx`, await reply.blob());
  };
  const chooser = fileButton("Upload", SHEET_FILES, upload, { multiple: true });
  chooser.classList.add("small");
  const buttons = h(
    "div",
    { class: "spreadsheet", role: "group", "aria-label": "Spreadsheet" },
    h("span", { class: "muted small-text" }, "Spreadsheet"),
    chooser,
    button("small", save, icon("download"), "Download"),
  );
  return { buttons, report };
}
