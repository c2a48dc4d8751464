// A troop as a file that people can read and edit.

import { readDocument } from "/static/api.js";

/** @typedef {import("./types.d.ts").Arm} Arm */

const MOST_BYTES = 1_000_000;
const UNFOLDED = ["platoons", "squads", "primates", "vehicles"];

/** @type {(arm: Arm | null) => unknown} */
const briefArm = (arm) => (arm && !arm.with.length ? arm.name : arm);

/**
 * JSON with a line for each kind of primate, and nothing that goes without saying.
 * @param {import("./types.d.ts").Troop} troop
 */
export function troopText(troop) {
  const brief = JSON.stringify(troop, (key, value) => {
    if (key === "weapons") return value.map(briefArm);
    if (key === "mounts") {
      return Object.fromEntries(Object.entries(value).map(([at, arm]) => [at, briefArm(arm)]));
    }
    const usual = { count: 1, role: "trooper", crew: null, command: false, name: "" };
    const empty = (key === "gear" || key === "vehicles") && !value.length;
    return empty || Object.entries(usual).some(([k, v]) => k === key && v === value)
      ? undefined
      : value;
  });
  return `${layOut(JSON.parse(brief), "")}\n`;
}

/** @type {(value: any, indent: string) => string} */
function layOut(value, indent) {
  const inner = `${indent}  `;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => layOut(item, inner)).join(", ")}]`;
  const entries = Object.entries(value).map(([key, item]) => {
    if (!UNFOLDED.includes(key) || !item?.length) {
      return `${JSON.stringify(key)}: ${layOut(item, inner)}`;
    }
    const items = item.map((/** @type {any} */ one) => `${inner}  ${layOut(one, `${inner}  `)}`);
    return `"${key}": [\n${items.join(",\n")}\n${inner}]`;
  });
  return UNFOLDED.some((key) => key in value)
    ? `{\n${inner}${entries.join(`,\n${inner}`)}\n${indent}}`
    : `{${entries.join(", ")}}`;
}

/** @param {string} name */
export function fileName(name) {
  const stem = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${stem?.join("-") ?? "troop"}.json`;
}

/**
 * A file's JSON, however an editor encoded it.
 * @param {File} file
 */
export async function readJson(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a troop.`);
  return readDocument(file);
}
