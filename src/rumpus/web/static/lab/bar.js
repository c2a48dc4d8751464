// What is being edited, whether it is saved, Undo and Save: the same on every tab.

import { h, patch } from "../kit.js";
import { button, iconButton } from "../ui.js";
import { askToSave } from "./naming.js";

/** @param {import("./draft.js").Draft} draft */
export function draftBar(draft) {
  const element = h("section", { class: "draft-bar", "aria-label": "Your draft" });
  const draw = () => {
    const { base, isSaved, keeper } = draft;
    const state = !isSaved ? "Unsaved changes" : base ? "Saved" : "Unchanged";
    const undo = iconButton("undo", "Undo", () => draft.undo());
    const redo = iconButton("undo", "Redo", () => draft.redo(), "quiet redo");
    const save = button(isSaved ? "" : "primary", () => askToSave(draft), "Save version");
    undo.disabled = !draft.canUndo;
    redo.disabled = !draft.canRedo;
    save.disabled = isSaved && base !== null;
    patch(
      element,
      h(
        "div",
        { class: "grow editing" },
        h("b", {}, isSaved ? (base?.name ?? "Original") : `From ${base?.name ?? "the original"}`),
        h("small", { class: isSaved ? "muted" : "unsaved", role: "status" }, state),
      ),
      undo,
      redo,
      save,
      keeper.trouble &&
        h(
          "p",
          { class: "notice warn small-text", role: "alert" },
          `Your latest changes are only in this window. ${keeper.trouble}`,
        ),
    );
  };
  draft.watch(draw);
  draft.keeper.onTrouble = draw;
  draw();
  return element;
}
