// Opens one of a report's games on the board. The report itself may not speak to the server.

import { post } from "../api.js";
import { h, put } from "../kit.js";

/**
 * @param {string} run
 * @param {string} place
 */
export async function show(run, place) {
  put(document.body, h("main", { class: "centred" }, h("p", {}, "Setting out the game…")));
  const { id } = await post(`/lab/runs/${run}/replays/${place}`);
  location.replace(`/replay/${id}`);
}
