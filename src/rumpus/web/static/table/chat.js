// The table's talk, and its notices.

import { server } from "../api.js";
import { h } from "../kit.js";
import { attempt, icon } from "../ui.js";
import { keepingUp } from "./log.js";

export class Chat {
  #list = h("div", { class: "messages", role: "log", "aria-label": "Chat", tabindex: 0 });
  #update = keepingUp(this.#list);
  #last = 0;

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.device = device;
    const input = h("input", {
      class: "grow",
      maxlength: server.limits.chat_length,
      placeholder: "Say something",
      "aria-label": "Chat message",
      autocomplete: "off",
    });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = input.value;
      if (!text.trim()) return;
      input.value = "";
      const sent = await attempt(() => device.link.ask("POST", "/chat", { text }));
      if (!sent) input.value ||= text;
    };
    const send = h("button", { class: "btn icon", "aria-label": "Send" }, icon("send"));
    const form = device.link.token
      ? h("form", { class: "row", onsubmit }, input, send)
      : h("p", { class: "muted small-text" }, "Only players can chat.");
    this.element = h("div", { class: "chat" }, this.#list, form);
  }

  /** @returns the lines that are new */
  draw() {
    const fresh = this.device.link.chat.filter(({ id }) => id > this.#last);
    if (!fresh.length) return fresh;
    this.#last = fresh[fresh.length - 1].id;
    const lines = fresh.map(({ seat, name, text }) => {
      const style = { "--seat": seat === null ? "var(--muted)" : `var(--seat-${seat % 6})` };
      if (!name) return h("p", { class: "muted" }, text);
      return h("p", {}, h("b", { style }, h("bdi", {}, name), ": "), h("bdi", {}, text));
    });
    this.#update(() => this.#list.append(...lines));
    return fresh;
  }
}
