// The versions that the server keeps, and the game's own.

import { call, get, post } from "../api.js";
import { ownerToken } from "../prefs.js";

/** @import { GameInfo } from "../api.js" */
/**
 * @typedef {{players: number, options: Record<string, any>, content: any, loadouts: any[]}} Parts
 * @typedef {Parts & {name: string}} Named
 * @typedef {{id: string, game: string, name: string, created: number, fault?: string}} Listed
 * @typedef {Listed & Parts} Saved
 */

/** @type {Set<(id: string, now: Listed | null) => void>} */
const watchers = new Set();

/**
 * Be told when this page saves, renames or deletes a version.
 * @param {(id: string, now: Listed | null) => void} watcher
 */
export function watchVersions(watcher) {
  watchers.add(watcher);
}

/** @type {(id: string, now: Listed | null) => void} */
function announce(id, now) {
  for (const watcher of watchers) watcher(id, now);
}

/**
 * The game as it comes.
 * @param {GameInfo} game
 * @returns {Named}
 */
export function ours(game, players = game.default_players) {
  const options = game.presets[0]?.options ?? {};
  return { name: "Original", players, options, content: null, loadouts: [] };
}

/** @type {(version: Named) => Named} Only what a table or the lab takes. */
export const setupOf = ({ name, players, options, content, loadouts }) => ({
  name,
  players,
  options,
  content,
  loadouts,
});

/** @type {(game: GameInfo) => Promise<Listed[]>} Newest first. */
export const listVersions = (game) => get(`/versions?game=${game.id}`, ownerToken());

/** @type {(id: string) => Promise<Saved>} */
export const fetchVersion = (id) => get(`/versions/${id}`, ownerToken());

/**
 * @param {GameInfo} game
 * @param {Named} setup
 * @returns {Promise<Saved>}
 */
export async function saveVersion(game, setup) {
  const saved = await post("/versions", { game: game.id, ...setupOf(setup) }, ownerToken());
  announce(saved.id, saved);
  return saved;
}

/** @type {(id: string, name: string) => Promise<void>} */
export async function renameVersion(id, name) {
  announce(id, await call("PATCH", `/versions/${id}`, { name }, ownerToken()));
}

/** @param {string} id */
export async function deleteVersion(id) {
  await call("DELETE", `/versions/${id}`, undefined, ownerToken());
  announce(id, null);
}
