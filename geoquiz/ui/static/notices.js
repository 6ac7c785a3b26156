// What the dashboard has to tell: a refusal, a game that is not being saved, a lost kernel.

import { h } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { t } from "./words.js";

function notice(text, ...buttons) {
  return h("div.notice", { role: "alert", key: text }, h("p", null, text), buttons);
}

export function notices(app) {
  const { state, local } = app;
  const unsaved = state.unsaved && local.seenUnsaved !== state.page;
  return h("div.notices", null,
    local.roomLost && notice(t("geoquiz has stopped. Every answer so far is saved. Start it again, and the room comes back by itself.")),
    app.room?.room_trouble && notice(app.room.room_trouble),
    local.silent && !local.roomLost && notice(
      app.ownsPage
        ? t("geoquiz is not answering. Every move so far is saved. Start it again if it has stopped, then reload.")
        : t("The kernel is not answering. Every move so far is saved. Run the cell again."),
      app.ownsPage && button(".primary", t("Reload"), () => location.reload())),
    unsaved && notice(`${state.unsaved} ${t("Until then you can play, but download a game to keep it.")}`,
      iconButton("close", t("Close"), () => app.set({ seenUnsaved: state.page }))),
    local.told && h("div.notice.good", { role: "status" }, h("p", null, local.told), iconButton("close", t("Close"), () => app.set({ told: null }))),
    local.notice && notice(local.notice, iconButton("close", t("Close"), () => app.set({ notice: null }))));
}

export function elsewhere(app) {
  return h("div.centred", { key: "elsewhere" }, h("section.paper", null,
    h("h1", { tabindex: -1, "data-focus": 1 }, t("This game is now open in another window.")),
    h("p", null, t("Nothing is lost. Only one window plays it at a time.")),
    h("div.row", null,
      button(".primary", t("Play it here"), () => app.go({ game: app.state.game_id })),
      button("", t("Home"), () => app.go({})))));
}
