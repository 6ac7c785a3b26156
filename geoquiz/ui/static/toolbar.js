// The bar above every board: the round, the status line, and the teacher's tools.

import { h } from "./dom.js";
import { button, dialog, iconButton, languageSelect, tick } from "./parts.js";
import { listed, t, tn } from "./words.js";

export const TEACHER = "@teacher";

export function winnersLine(app) {
  const names = app.state.winners.map((seat) => app.seat(seat).name);
  return tn("Winner: {names}!", "Winners: {names}!", names.length, { names: listed(names) });
}

function toggleFullScreen(app) {
  if (document.fullscreenElement) document.exitFullscreen();
  else app.root.requestFullscreen();
}

function menu(tools) {
  return (app) => dialog(app, ".menu", t("Menu"),
    tools(app),
    button("", t("Download this game"), () => app.closeAndSend({ do: "download" }), { icon: "download" }),
    app.state.forgetful && h("p.caution", null, t("Binder keeps nothing. Download a game from its menu before you leave.")),
    button("", t("Leave for the home screen"), () => app.go({}), { icon: "home" }),
    app.state.seats.some((seat) => seat.bot) && tick(t("Quick robots"), Boolean(app.local.hurry), (hurry) => app.set({ hurry })),
    h("div.row", null, tick(t("Sound"), Boolean(app.local.sound), (sound) => app.set({ sound })), languageSelect(app)));
}

export function toolbar(app, { title, round, status, rules, tools }) {
  return h("div.bar", null,
    h("h1.round-name", null, h("small", null, title), round),
    h("p.status", { role: "status", tabindex: -1, "data-focus": 0 }, status),
    h("div.tools", null,
      button(".tool", t("Undo"), () => app.act(TEACHER, "undo"), { icon: "undo", disabled: !app.can(TEACHER, "undo") }),
      button(".tool", t("Rules"), () => app.set({ dialog: rules }), { icon: "rules" }),
      button(".tool", t("Menu"), () => app.set({ dialog: menu(tools) }), { icon: "menu" }),
      document.fullscreenEnabled && iconButton("full", t("Full screen"), () => toggleFullScreen(app))));
}
