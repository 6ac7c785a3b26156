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

/** Leaving a room's activity ends it for thirty phones, so that asks first. */
function goBack(app) {
  if (!app.inRoom) return app.go({});
  if (app.state.phase === "over") return app.closeAndSend({ do: "leave" });
  const told = app.state.page === "table" ? t("The game is saved, and can be resumed from the room. An open question does not count.")
    : t("The answers so far are marked. Nobody is marked wrong for what is still open or to come.");
  app.set({ dialog: confirmation(t("Back to the room"), told, { do: "leave" }, t("Back to the room")) });
}

/** The same in every activity's menu. */
export function waysBack(app) {
  return [
    app.inRoom && button("", t("Back to the room"), () => goBack(app), { icon: "phone" }),
    button("", t("Leave for the home screen"), () => app.go({}), { icon: "home" }),
  ];
}

function tableMenu(tools) {
  return (app) => dialog(app, ".menu", t("Menu"),
    tools(app),
    app.inRoom && answersButton(app, ""),
    button("", t("Download this game"), () => app.closeAndSend({ do: "download" }), { icon: "download" }),
    app.state.forgetful && h("p.caution", null, t("Binder keeps nothing. Download a game from its menu before you leave.")),
    waysBack(app),
    !app.inRoom && app.state.seats.some((seat) => seat.bot) && tick(t("Quick robots"), Boolean(app.local.hurry), (hurry) => app.set({ hurry })),
    h("div.row", null, tick(t("Sound"), Boolean(app.local.sound), (sound) => app.set({ sound })), languageSelect(app)));
}

export function bar(app, { title, round, status, menu }, ...tools) {
  const back = app.inRoom ? t("Back to the room") : t("Home");
  return h("div.bar", null,
    button(".tool.way-back", "", () => goBack(app), { icon: "back", "aria-label": back, title: back }),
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
  const again = { ...(app.inRoom && { page: "room" }), play: app.state.game, again: app.state.game_id };
  return [button(first, t("Play again"), () => app.go(again)), app.inRoom ? leaveButton(app, second) : button(second, t("Home"), () => app.go({}))];
}
