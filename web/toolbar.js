// The bar above every board: the round, the status line, and the teacher's tools.

import { h } from "./dom.ts";
import { confirmation, dialog } from "./dialog.ts";
import { button, iconButton, languageSelect, tick } from "./parts.js";
import { answersButton, leaveButton, pausedLine, roomTools } from "./room/tools.js";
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

function tableMenu(tools) {
  return (app) => dialog(app, ".menu", t("Menu"),
    tools(app),
    app.inRoom && answersButton(app, ""),
    button("", t("Download this game"), () => app.closeAndSend({ do: "download" }), { icon: "download" }),
    app.state.forgetful && h("p.caution", null, t("Binder keeps nothing. Download a game from its menu before you leave.")),
    app.inRoom ? leaveButton(app, "") : button("", t("Leave for the home screen"), () => app.go({}), { icon: "home" }),
    !app.inRoom && app.state.seats.some((seat) => seat.bot) && tick(t("Quick robots"), Boolean(app.local.hurry), (hurry) => app.set({ hurry })),
    h("div.row", null, tick(t("Sound"), Boolean(app.local.sound), (sound) => app.set({ sound })), languageSelect(app)));
}

export function bar(app, { title, round, status, menu }, ...tools) {
  return h("div.bar", null,
    h("h1.round-name", null, h("small", null, title), round),
    h("p.status", { role: "status", tabindex: -1, "data-focus": 0 }, pausedLine(app) || status),
    h("div.tools", null, app.inRoom && roomTools(app), tools,
      button(".tool", t("Menu"), () => app.set({ dialog: menu }), { icon: "menu" }),
      document.fullscreenEnabled && iconButton("full", t("Full screen"), () => toggleFullScreen(app))));
}

function undo(app) {
  const [undoing, seat] = [() => app.act(TEACHER, "undo"), app.state.undoes];
  if (!seat) return undoing();
  app.set({ dialog: confirmation(t("Undo"), t("This takes back the last move of {name}.", { name: app.seat(seat).name }), undoing, t("Take it back")) });
}

export function toolbar(app, { rules, tools, ...shown }) {
  // A room has more tools, and the status line needs its width.
  const tool = (name, label, action, props) => (app.inRoom ? iconButton(name, label, action, props) : button(".tool", label, action, { icon: name, ...props }));
  return bar(app, { ...shown, menu: tableMenu(tools) },
    tool("undo", t("Undo"), () => undo(app), { disabled: !app.can(TEACHER, "undo") }),
    tool("rules", t("Rules"), () => app.set({ dialog: rules })));
}

/** The ways on from a finished game. */
export function afterwards(app, first = ".primary.large", second = ".large") {
  if (app.inRoom) return leaveButton(app, first);
  return [button(first, t("Play again"), () => app.go({ play: app.state.game })), button(second, t("Home"), () => app.go({}))];
}
