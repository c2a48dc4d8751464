// A cell such as "steal 2 bananas", as the form that was picked and the amount in its gap.

/** @import { Phrase } from "./rows.js" */

export const NUMBER = "N";
export const GAP = "{}";

/** @type {(amount: string) => boolean} */
export const isNumber = (amount) => /^-?[\d.]+$/.test(amount);

/** @type {(text: string) => string} Plurals are the server's to settle. */
const plain = (text) => text.toLowerCase().replace(/s\b/g, "").replace(/\s+/g, " ");

/**
 * @param {Phrase[]} phrases
 * @param {unknown} text
 * @returns {{form: string, amount: string} | null} null if it is none of them
 */
export function readPhrase(phrases, text) {
  if (typeof text !== "string" || !phrases.length) return null;
  const said = plain(text.trim());
  const whole = phrases.find(({ form }) => plain(form) === said);
  if (whole) return { form: whole.form, amount: "" };
  for (const { form, amounts } of phrases.filter((one) => one.form.includes(GAP))) {
    const [before, after] = form.split(GAP).map(plain);
    if (!said.startsWith(before) || !said.endsWith(after)) continue;
    const between = said.slice(before.length, said.length - after.length);
    const isCount = amounts.includes(NUMBER) && isNumber(between);
    const amount = isCount ? between : amounts.find((word) => plain(word) === between);
    if (amount) return { form, amount };
  }
  return null;
}

/**
 * A phrase in full, with this amount if it takes that, and otherwise with its first.
 * @param {Phrase} phrase
 * @param {string} [amount]
 */
export function writePhrase({ form, amounts }, amount = "") {
  const fits = amounts.includes(isNumber(amount) ? NUMBER : amount);
  const chosen = fits ? amount : (amounts[0] ?? "");
  return form.replace(GAP, chosen === NUMBER ? "1" : chosen);
}
