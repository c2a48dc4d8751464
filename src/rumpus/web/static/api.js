// Requests to the server, and the shapes of what it replies.

/** @import { Snapshot as BoardSnapshot, LogEntry, Finding } from "./board.js" */

/**
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {number} min_players
 * @property {number} max_players
 * @property {number} default_players
 * @property {number} newcomer_seat
 * @property {boolean} has_roles
 * @property {boolean} has_secrets
 * @property {boolean} has_lesson
 * @property {string | null} loadout_noun
 * @property {Record<string, string[]>} roles
 * @property {{name: string, title: string, help: string, origin: string, type: string,
 *   default: any, optional: boolean, choices: any[] | null, seat: boolean, lab: boolean,
 *   needs: Record<string, any>, upfront: boolean | Record<string, any>,
 *   words: Record<string, string>, minimum?: number, maximum?: number}[]} options
 * @property {{name: string, title: string, help: string, options: Record<string, any>}[]} presets
 * @property {string[]} bots
 * @property {Record<string, string>} levels
 * @property {{name: string, help: string}[]} sheets
 * @property {Record<string, string>} pages
 * @property {string[]} files
 */

/**
 * @typedef {{name: string, role: string, bot: string | null, open: boolean, present: boolean,
 *   host: boolean, stand_in: boolean, resigned: boolean, expected: boolean}} Seat
 * @typedef {{id: number, seat: number | null, name: string | null, text: string}} ChatLine
 * @typedef {{hints: boolean, turn_seconds: number | null, window_seconds: number | null}} Settings
 * @typedef {Omit<BoardSnapshot, "seats"> & {id: string, game: string, host: boolean,
 *   status: "lobby" | "playing" | "over", seats: Seat[], host_present: boolean,
 *   spectators: number, options: Record<string, any>, settings: Settings, awaited: number[],
 *   deadline: number | null, log: LogEntry[], log_from: number, chat: ChatLine[],
 *   notice: string | null, rematch: string | null,
 *   result: {text: string, lines: string[], kind: string} | null}} Snapshot
 * @typedef {{title: string, rules: {origin: string | null, text: string}[],
 *   picture?: {alt: string, file: string}}} Section
 * @typedef {{sections: Section[], how_to: Section[], terms: Section[]}} Book
 * @typedef {{players?: number | null, options?: Record<string, any> | null, content?: any,
 *   loadouts?: any[] | null}} Setup
 * @typedef {{sides: string[], seats: number[], points: {step: number, chances: number[]}[],
 *   swings: {step: number, side: number, change: number, cause: string, text: string,
 *     mover: {seat: number, name: string}}[],
 *   played_for: string, draws: boolean,
 *   sampled: {steps: number, playouts: [number, number], finished: boolean}}} Review
 */

export const API = "/api/v1";
const OFFLINE = "The server cannot be reached. Check your connection, and try again.";

export class Refusal extends Error {
  /** @param {{code: string, detail: string, plain?: string, findings?: Finding[]}} reply */
  constructor({ code, detail, plain, findings = [] }) {
    super(plain ?? detail);
    this.code = code;
    this.findings = findings;
  }
}

export const offline = () => new Refusal({ code: "offline", detail: OFFLINE });

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] JSON, or a file to send as it is
 * @param {string | null} [token]
 * @param {AbortSignal} [signal]
 */
export async function request(method, path, body, token, signal) {
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  const data = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const response = await fetch(API + path, { method, headers, body: data, signal }).catch(
    () => null,
  );
  if (response?.ok) return response;
  // A proxy answers for a server that is down, and not in JSON.
  const reply = await response?.json().catch(() => null);
  throw new Refusal(reply?.code ? reply : { code: "offline", detail: OFFLINE });
}

/** @type {(...parts: Parameters<typeof request>) => Promise<any>} */
export async function call(...parts) {
  const response = await request(...parts);
  return response.json().catch(() => {
    throw offline();
  });
}

/** @type {(path: string, token?: string | null) => Promise<any>} */
export const get = (path, token) => call("GET", path, undefined, token);

/** @type {(path: string, body?: unknown, token?: string | null) => Promise<any>} */
export const post = (path, body, token) => call("POST", path, body, token);

/** @type {(id: string) => Promise<GameInfo>} */
export const gameInfo = (id) => get(`/games/${id}`);

/** Filled in before any page is drawn. */
export const server = {
  version: "",
  started: 0,
  pace: 0,
  /** @type {string | null} */
  address: null,
  owner: false,
  limits: { chat_length: 500, upload_bytes: 8_000_000, picture_bytes: 10_000_000 },
};

/** Plain HTTP, as on a home network, has no `crypto.randomUUID`. */
export function requestId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
}

/**
 * Has the server read spreadsheets, a loadout or a result of tuning.
 * @param {string} game
 * @param {File[]} files
 * @param {Setup} [setup] what a loadout must be legal under
 * @returns {Promise<Setup & {kind: string, changed: number | null,
 *   summary: string | null, sheets: string[] | null, findings: Finding[]}>}
 */
export async function readFiles(game, files, { options, content } = {}) {
  const most = 0.7 * server.limits.upload_bytes; // they grow by a third on the way
  if (files.reduce((sum, file) => sum + file.size, 0) > most) {
    throw new Error(`That is larger than the limit of ${(most / 1e6).toFixed(1)} MB.`);
  }
  const encoded = files.map(async (file) => ({ name: file.name, data: await base64(file) }));
  return post(`/games/${game}/uploads`, { files: await Promise.all(encoded), options, content });
}

/** @type {(file: File) => Promise<unknown>} */
export const readDocument = async (file) =>
  post("/documents", { name: file.name, data: await base64(file) });

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
