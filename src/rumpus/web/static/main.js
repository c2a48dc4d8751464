// Draws the page that the address names.

import { get, Refusal, server } from "./api.js";
import { topBar } from "./frame.js";
import { h, put } from "./kit.js";
import { ownerToken, setPace } from "./prefs.js";
import { copySeatsQuietly, restoreSeats } from "./seat_cookie.js";
import { errorBox } from "./ui.js";

/** @type {[RegExp, () => Promise<{show: (...parts: string[]) => Promise<void>}>][]} */
const PAGES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/new\/([^/]+)$/, () => import("./pages/setup.js")],
  [/^\/learn\/([^/]+)$/, () => import("./pages/lesson.js")],
  [/^\/t\/([^/]+)$/, () => import("./table/page.js")],
  [/^\/replay\/([^/]+)$/, () => import("./replay/page.js")],
  [/^\/watch\/(\w+)\/(\d+)$/, () => import("./replay/from_report.js")],
  [/^\/games\/([^/]+)\/rules$/, () => import("./pages/rules.js")],
  [/^\/games\/([^/]+)\/([^/]+)$/, () => import("./pages/extra.js")],
  [/^\/lab$/, () => import("./lab/page.js")],
];

async function draw() {
  const found = PAGES.find(([pattern]) => pattern.test(location.pathname));
  if (!found) throw new Error("There is nothing at this address.");
  const [page, facts] = await Promise.all([
    found[1](),
    get("/server", ownerToken()),
    restoreSeats(),
  ]);
  Object.assign(server, facts);
  setPace(server.pace);
  copySeatsQuietly();
  await page.show(...(found[0].exec(location.pathname) ?? []).slice(1));
}

/** @param {unknown} error */
async function apologise(error) {
  const again = h("button", { class: "btn", onclick: () => location.reload() }, "Try again");
  const home = h("a", { class: "btn primary", href: "/" }, "All games");
  const isDamaged = error instanceof Refusal && error.code === "damaged";
  const table = isDamaged && location.pathname.split("/")[2];
  const dispose = table && (await import("./table/damaged.js")).disposal(table);
  const choices = [h("div", { class: "row" }, again, home), dispose];
  put(
    document.body,
    topBar("Sorry", "/"),
    h("main", { class: "centred" }, errorBox(error), choices),
  );
}

if (document.getElementById("too-old")?.hidden) await draw().catch(apologise);

// A private link may be pasted over a page that is open, and a page may be restored out of date.
addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
