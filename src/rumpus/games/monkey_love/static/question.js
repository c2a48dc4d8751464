// What the board asks: the prompt and its buttons. A step keeps two buttons, and the one that
// ends it changes side from step to step, so that a stray second tap does not end the next.

import { aside, barred, making, plain, short } from "./answers.js";
import { count, percent, sign } from "./cards.js";
import { showPlayer } from "./dialogs.js";
import { missedTurn } from "./story.js";

/** @import { Answer, Question } from "/static/board.d.ts" */
/** @import { Scene } from "./scene.js" */
/** @import { Card, Offer } from "./types.d.ts" */

const ANNOUNCED = ["knockout", "skip", "gone", "alarm", "false-alarm"];
/** @type {Record<string, (scene: Scene) => Question>} */
const STEPS = {
  play: playing,
  cancel: answering,
  feed: feeding,
  pick: picking,
  salvage: salvaging,
  discard: discarding,
};

/**
 * @param {Scene} scene
 * @returns {Question}
 */
export function question(scene) {
  const { rival, chosen, telling } = scene;
  const step = scene.asked();
  const ask = step ? (STEPS[step] ?? choosing) : waiting;
  const asked = rival !== null && chosen === null ? facing(scene, rival) : ask(scene);
  const answers = pointOut(scene, asked.answers ?? []);
  return telling ? { prompt: happening(scene), answers } : { ...asked, answers };
}

/**
 * When the hinted move is not among the buttons, the first of them leads back to it.
 * @param {Scene} scene
 * @param {Answer[]} answers
 * @returns {Answer[]}
 */
function pointOut(scene, answers) {
  const { move } = scene.pointed();
  if (!move) return answers;
  const next = answers.find((answer) => answer.move === move) ?? answers[0];
  return answers.map((answer) => (answer === next ? { ...answer, look: "sun" } : answer));
}

/** @param {Scene} scene */
function happening(scene) {
  const { view, snapshot, log, told } = scene;
  const { kind, text } = log[told - 1] ?? {};
  if (ANNOUNCED.includes(kind)) return text;
  if (view.phase === "restart") return "False Alarm! The game goes on.";
  if (view.phase !== "lab") return "The alarm has gone off. Everyone draws a fate.";
  return view.active === snapshot.seat ? "Your turn." : `${scene.name(view.active)}'s turn.`;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Question}
 */
function facing(scene, seat) {
  const { table, view, snapshot } = scene;
  const { score, bananas, cards } = view.players[seat];
  const has = `${count(score, "monkey")}, ${count(bananas, "banana")} and ${count(cards, "card")}`;
  const prompt = `${scene.name(seat)} has ${has}.`;
  const answers = [
    aside(scene, "Back", { rival: null }),
    { label: "Their cards", press: () => showPlayer(scene, seat) },
  ];
  if (snapshot.seat === null) return { prompt, answers };
  const shot = scene.offers("throw").find(({ target }) => target.seat === seat);
  const label = "Throw peels";
  if (!shot) return { prompt, answers: [...answers, barred(scene, label, `throw ${seat}`)] };
  const detail = `eat ${count(table.catalog.throw_cost, "banana")}`;
  const [picture, press] = [sign(table, "peel"), () => throwPeels(scene, shot.move)];
  return {
    prompt,
    note: "Peels knock them out if they roll doubles.",
    answers: [...answers, making(scene, shot, { label, detail, picture, press, look: "primary" })],
  };
}

/**
 * One throw at a time: until it has landed, the offer does not know if the next needs a warning.
 * @param {Scene} scene
 * @param {string} move
 */
async function throwPeels(scene, move) {
  if (scene.throwing) return;
  Object.assign(scene, { throwing: true, peeking: false });
  try {
    await scene.table.play(move);
  } finally {
    scene.throwing = false;
  }
}

/**
 * @param {Scene} scene
 * @returns {Question}
 */
function playing(scene) {
  const card = scene.chosenCard();
  const look = scene.offers("play").length ? undefined : "primary";
  const done = plain(scene, "done", { label: "Done playing", look });
  if (!card) {
    const note =
      missedTurn(scene) ?? (look ? "Tap a card to see why." : "Tap a card to read it or play it.");
    return { note, answers: [done, barred(scene, "Play a card", "play")] };
  }
  const offers = scene.movesWith(card.id);
  const offer = offers.find(({ target }) => (target.seat ?? null) === scene.rival);
  if (offer) {
    const prompt = scene.rival === null && offers.length > 1 ? "It is a tie. Tap a rival." : "";
    const play = making(scene, offer, playWords(scene, card, offer));
    return { ...(prompt && { prompt }), answers: [done, play] };
  }
  if (!offers.length) {
    return {
      answers: [done, { label: "Why not?", barred: true, press: () => scene.explain(card) }],
    };
  }
  return {
    prompt: "Now tap the rival to play it on.",
    note: offers[0].target.chance ? "Each figure is the chance that the card works." : "",
    answers: [done, barred(scene, "Tap a rival", `play ${card.id}`)],
  };
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Offer} offer
 * @returns {Partial<Answer>}
 */
function playWords(scene, card, { target: { seat, chance = 1 } }) {
  const look = "primary";
  if (card.kind === "monkey") return { label: `Free ${short(card.name)}`, look };
  if (card.kind === "alarm") return { label: "Sound the alarm", look };
  if (card.lasts) return { label: "Put it in play", look };
  if (card.aims_itself && seat === undefined) return { label: "Play it on yourself" };
  const label = seat === undefined ? "Play it" : `Play it on ${short(scene.name(seat))}`;
  return { label, detail: chance < 1 ? `${percent(chance)} that it works` : "", look };
}

/**
 * The buttons are alike whatever a player holds. Only a tap on the pink card itself offers to
 * cancel their own.
 * @param {Scene} scene
 * @returns {Question}
 */
function answering(scene) {
  const pass = plain(scene, "pass", { label: "Let it happen" });
  const picked = scene.movesWith(scene.chosenCard()?.id);
  if (scene.isOwnCard() && !picked.length) return { answers: [pass] };
  const aimed = picked.find(({ target }) => target.seat === scene.rival);
  const offer = aimed ?? picked[0] ?? scene.offers("cancel")[0];
  if (!offer) return { answers: [barred(scene, "Cancel it", "cancel"), pass] };
  const { id, name, turns } = scene.cards[offer.target.card ?? ""];
  const detail = `with ${short(name)}`;
  const { seat } = offer.target;
  if (turns === "back" || seat === undefined) {
    const label = turns ? "Turn it back" : "Cancel it";
    return { answers: [making(scene, offer, { label, detail }), pass] };
  }
  if (aimed) {
    const label = `Turn it on ${short(scene.name(seat))}`;
    return { answers: [making(scene, aimed, { label, detail }), pass] };
  }
  if (picked.length) {
    const prompt = "Now tap the rival to turn it on.";
    return { prompt, answers: [barred(scene, "Tap a rival", `cancel ${id}`), pass] };
  }
  const press = () => scene.tapCard(scene.tray().ids.indexOf(id));
  return { answers: [{ label: "Turn it aside", detail, press }, pass] };
}

/**
 * @param {Scene} scene
 * @returns {Question}
 */
function feeding(scene) {
  const [feed] = scene.offers("feed");
  if (!feed) return picking(scene);
  if (scene.picks().length) {
    const back = aside(scene, "Back", { releasing: false });
    return { prompt: "Choose a monkey to let go.", answers: [back, pick(scene)] };
  }
  const letGo = scene.offers("release").length
    ? aside(scene, "Let one go", { releasing: true })
    : barred(scene, "Let one go", "release");
  const label = `Feed them ${count(feed.target.cost ?? 0, "banana")}`;
  return { answers: [letGo, making(scene, feed, { label, look: "primary" })] };
}

/** @param {Scene} scene */
function picking(scene) {
  return { answers: [pick(scene)] };
}

/**
 * @param {Scene} scene
 * @returns {Question}
 */
function salvaging(scene) {
  const [page, pages] = [scene.page, scene.pages()];
  const [offer] = scene.movesWith(scene.chosenCard()?.id);
  const take = offer
    ? making(scene, offer, { label: "Take it", look: "primary" })
    : barred(scene, "Tap a card", "pick");
  if (pages < 2) return { answers: [take] };
  const turn = (/** @type {string} */ label, /** @type {number} */ by) =>
    aside(scene, label, { page: (page + by + pages) % pages });
  const note = `Page ${page + 1} of ${pages}, with the newest first.`;
  return { note, answers: [turn("‹ Newer", -1), turn("Older ›", 1), take] };
}

/** @param {Scene} scene */
function pick(scene) {
  const [offer] = scene.movesWith(scene.chosenCard()?.id);
  return offer ? making(scene, offer, { look: "primary" }) : barred(scene, "Tap a monkey", "pick");
}

/**
 * @param {Scene} scene
 * @returns {Question}
 */
function discarding(scene) {
  const { ids } = scene.tray();
  const marked = [...scene.marked].map((place) => ids[place]);
  const note = "Drawing new cards is how you find bananas.";
  if (!marked.length) {
    const end = plain(scene, "end", { label: "End turn", look: "primary" });
    return { note, answers: [end, barred(scene, "Discard cards", "discard")] };
  }
  const [whole] = marked.length === ids.length ? scene.offers("discard-hand") : [];
  /** @type {Answer} */
  const go = {
    label: `Discard ${marked.length} and end turn`,
    look: "primary",
    move: whole?.move ?? `discard ${marked[0]}`,
    press: () => (whole ? scene.table.play(whole.move) : discard(scene, marked, ids.length)),
  };
  return { note, answers: [aside(scene, "Keep all", { marked: new Set(), chosen: null }), go] };
}

/**
 * The rules take discards one at a time, and the player marks them all at once.
 * @param {Scene} scene
 * @param {(string | null)[]} marked
 * @param {number} held
 */
async function discard(scene, marked, held) {
  const moves = marked.map((id) => `discard ${id}`);
  const offered = scene.offers("discard").map(({ move }) => move);
  const refused = moves.find((move) => !offered.includes(move));
  if (refused) return scene.table.explain(refused);
  for (const move of moves) if (!(await scene.table.play(move))) return false;
  const [end] = marked.length < held ? scene.offers("end") : [];
  return end && scene.table.play(end.move);
}

/**
 * @param {Scene} scene
 * @returns {Question}
 */
function choosing(scene) {
  const offers = scene.offers("penalty", "stay", "go-in", "bribe", "rocks", "pass");
  const answers = offers.map((offer) => {
    const [label, detail] = offer.label.split(": ");
    const look = ["bribe", "rocks"].includes(offer.target.kind) ? "primary" : undefined;
    return making(scene, offer, { label, detail, look });
  });
  return { answers };
}

/**
 * @param {Scene} scene
 * @returns {Question}
 */
function waiting(scene) {
  const { view, snapshot } = scene;
  const me = snapshot.seat === null ? null : view.players[snapshot.seat];
  if (!me || view.phase !== "lab") return {};
  if (snapshot.window?.answered) return { note: "Your answer is in." };
  if (me.place === "jail") {
    return { note: `You are in jail. The bribe is ${count(view.bribe, "banana")}.` };
  }
  if (me.place === "outside") return { note: "You are outside, and safe." };
  if (me.place === "gone") return { note: "You are out of this game." };
  if (me.state === "out") return { note: "You are knocked out, and miss your next turn." };
  return { note: scene.offers("throw").length ? "Tap a rival to throw peels at any time." : "" };
}
