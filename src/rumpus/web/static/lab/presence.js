// Notices when the server goes away, comes back, or no longer knows this browser as its owner's.

import { get, server } from "../api.js";
import { h, patch } from "../kit.js";
import { ownerToken } from "../prefs.js";
import { button, toast } from "../ui.js";

const POLL = 3000;
const AWAY =
  "The server cannot be reached. Keep this page open: it carries on once the server is back.";
const UPGRADED = "Rumpus has been upgraded. Reload this page to use the new one.";
export const REPLACED =
  "This browser's owner link no longer opens the lab. Open the link that Rumpus printed when it last started.";

/**
 * A notice that shows only while something is wrong.
 * @param {() => Promise<unknown>} catchUp called whenever the page may have missed something
 * @param {() => void} retry called while all is well, to send whatever the server refused
 */
export function presenceNotice(catchUp, retry) {
  const element = h("div", { class: "presence", role: "status" });
  let { started } = server;
  let isBehind = false;
  const say = (/** @type {import("../kit.js").Child[]} */ ...parts) =>
    patch(element, parts.length > 0 && h("p", { class: "notice warn row" }, parts));

  async function check() {
    const now = await get("/server", ownerToken()).catch(() => null);
    if (!now?.owner) {
      isBehind = true;
      return say(now ? REPLACED : AWAY);
    }
    if (now.version === server.version) say();
    else
      say(
        h("span", { class: "grow" }, UPGRADED),
        button("small", () => location.reload(), "Reload"),
      );
    if (now.started !== started) {
      [started, isBehind] = [now.started, true];
      toast("The server has restarted. You can carry on.");
    }
    if (!isBehind) return retry();
    isBehind = false;
    await catchUp().catch(() => {
      isBehind = true;
    });
  }

  const poll = async () => {
    if (!document.hidden) await check();
    setTimeout(poll, POLL);
  };
  const onReturn = () => {
    isBehind = true; // another window may have been used meanwhile
    if (!document.hidden) check();
  };
  setTimeout(poll, POLL);
  addEventListener("focus", onReturn);
  document.addEventListener("visibilitychange", onReturn);
  return element;
}
