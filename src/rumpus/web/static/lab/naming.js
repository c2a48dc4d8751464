// Asking what a version is to be called.

import { h, put } from "../kit.js";
import { dialog, errorBox, toast } from "../ui.js";
import { listVersions } from "./saved.js";

const LONGEST_NAME = 100;

/**
 * The dialog stays open, with the reason, for as long as `use` refuses the name.
 * @param {string} title
 * @param {string} verb
 * @param {string} suggested
 * @param {(name: string) => Promise<unknown>} use
 * @returns {Promise<boolean>} whether a name was used
 */
export function askName(title, verb, suggested, use) {
  const attributes = { type: "text", required: true, maxlength: LONGEST_NAME, value: suggested };
  const input = h("input", attributes);
  const fault = h("div", { hidden: true });
  const submit = h("button", { class: "btn primary big" }, verb);
  return new Promise((resolve) => {
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      submit.disabled = true;
      try {
        await use(input.value);
        resolve(true);
        sheet.close();
      } catch (error) {
        put(fault, errorBox(error));
        fault.hidden = submit.disabled = false;
      }
    };
    const field = h("label", { class: "field" }, h("span", {}, "Name"), input);
    const sheet = dialog(title, h("form", { class: "stack", onsubmit }, field, fault, submit));
    sheet.addEventListener("close", () => resolve(false));
    input.focus();
    input.select();
  });
}

/**
 * Asks for a name, and saves the draft under it.
 * @param {import("./draft.js").Draft} draft
 */
export async function askToSave(draft) {
  const taken = (await listVersions(draft.game)).map(({ name }) => name.toLowerCase());
  let number = taken.length + 1;
  while (taken.includes(`version ${number}`)) number++;
  return askName("Save this version", "Save", `Version ${number}`, async (name) => {
    toast(`Saved as ${(await draft.save(name)).name}.`, "good");
  });
}
