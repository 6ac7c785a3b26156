// What the dashboard has to tell: a refusal, a game that is not being saved, a lost kernel.

import { h } from "./dom.ts";
import { button, iconButton } from "./parts.js";
import { download } from "./download.ts";
import { t } from "./words.js";

function notice(text, ...buttons) {
  return h("div.notice", { role: "alert", key: text }, h("p", null, text), buttons);
}

/** What is safe depends on where the kernel ran, and on whether it could store anything. */
function whatIsSafe({ state, local, outbox }) {
  const typed = !outbox.isEmpty && (outbox.isKept ? t("What you typed since is kept in this browser, and is saved when geoquiz is back.") : t("What you typed since is not saved. Copy it before you reload."));
  if (state.forgetful && local.health !== "well") return [t("Binder stops after about ten minutes without you, and then forgets every game and set. If it has, open your link again.")];
  return [state.unsaved ? t("Nothing from this window could be saved.") : t("Every move until then is saved."), typed];
}

function silence(app) {
  const { state, ownsPage } = app;
  const texts = [ownsPage ? t("geoquiz is not answering.") : t("The kernel is not answering."), ...whatIsSafe(app),
    !state.forgetful && (ownsPage ? t("Start it again if it has stopped. This page comes back by itself.") : t("Run the cell again."))];
  const copy = state.forgetful && state.address.page === "study" && state.copy;
  return notice(texts.filter(Boolean).join(" "),
    copy ? button(".primary", t("Download my progress"), () => download(copy.name, copy.text), { icon: "download" })
      : ownsPage && button(".primary", t("Reload"), () => location.reload()));
}

export function notices(app) {
  const { state, local } = app;
  const unsaved = state.unsaved && local.seenUnsaved !== state.page;
  return h("div.notices", null,
    local.roomLost && notice(t("geoquiz has stopped. Every answer so far is saved. Start it again, and the room comes back by itself.")),
    app.room?.room_trouble && notice(app.room.room_trouble),
    local.silent && !local.roomLost && silence(app),
    unsaved && notice(`${state.unsaved} ${t("Until then you can play, but download a game to keep it.")}`,
      iconButton("close", t("Close"), () => app.set({ seenUnsaved: state.page }))),
    local.told && h("div.notice.good", { role: "status" }, h("p", null, local.told), iconButton("close", t("Close"), () => app.set({ told: null }))),
    local.notice && notice(local.notice, iconButton("close", t("Close"), () => app.set({ notice: null }))));
}

export function elsewhere(app) {
  const { is_on_phones } = app.state;
  return h("div.centred", { key: "elsewhere" }, h("section.paper", null,
    h("h1", { tabindex: -1, "data-focus": 1 }, is_on_phones ? t("The class is playing this game on their phones.") : t("This game is now open in another window.")),
    h("p", null, is_on_phones ? t("If you play it here, the phones leave the game, and its open question does not count.") : t("Nothing is lost. Only one window plays it at a time.")),
    h("div.row", null,
      is_on_phones && button(".primary", t("Back to the room"), () => app.go({ page: "room" }), { icon: "phone" }),
      button(is_on_phones ? "" : ".primary", t("Play it here"), () => (is_on_phones ? app.send({ do: "take_over" }) : app.go({ game: app.state.game_id }))),
      button("", t("Home"), () => app.go({})))));
}
