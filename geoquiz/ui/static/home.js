import { h } from "./dom.js";
import { GAMES } from "./games.js";
import { marker } from "./icons.js";
import { button, dialog, fileButton, iconButton, languageSelect } from "./parts.js";
import { dated, listed, number, t } from "./words.js";

function box(app, key, game) {
  return h("section.box", { "data-game": key },
    h("div.lid", { "aria-hidden": true }, game.lid(app)),
    h("div.box-text", null,
      h("h2", null, game.title()),
      h("p", null, game.pitch()),
      h("p.quiet", null, game.audience()),
      button(".primary.large", t("Play"), () => app.go({ play: key }),
        { "aria-label": `${t("Play")}: ${game.title()}` })));
}

function confirmDelete(saved) {
  return (app) => dialog(app, "", t("Delete this game?"),
    h("p", null, t("The game of {names} will be gone for good.", { names: listed(saved.names) })),
    h("div.row", null,
      button(".danger", t("Delete"), () => app.closeAndSend({ do: "delete", id: saved.id })),
      button("", t("Keep it"), () => app.set({ dialog: null }))));
}

export function timeOf(seconds) {
  return dated(seconds * 1000, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

export function savedSummary(saved) {
  const round = saved.game !== "quiz" && t("Round {round}", { round: saved.round });
  return h("div", null,
    h("p.saved-seats", null, saved.names.map((name, place) =>
      h("span", null, marker(place), h("bdi", null, name), h("b", null, number(saved.scores[place] ?? 0))))),
    h("p.quiet", null, [GAMES[saved.game]?.title(), round, timeOf(saved.played_at)].filter(Boolean).join(" · ")));
}

function withPhones(app) {
  const { why_no_room } = app.state;
  return h("div.with-phones", null,
    h("p", { id: "gq-with-phones" }, why_no_room ?? t("Pupils join from any phone on the same Wi-Fi, with no account, no app and no internet.")),
    button(".primary.large", t("Play with phones"), () => app.openRoom(), { icon: "phone", disabled: Boolean(why_no_room), "aria-describedby": "gq-with-phones" }));
}

function savedGame(app, saved) {
  return h("li.saved", { key: saved.id }, savedSummary(saved),
    button(".primary", t("Resume"), () => app.go({ game: saved.id })),
    iconButton("close", t("Delete this game?"), () => app.set({ dialog: confirmDelete(saved) })));
}

function credits(app) {
  return dialog(app, "", t("Sources and credits"),
    h("p", null, t("The atlas dates from {date}. Borders follow the view of the United Nations.",
      { date: dated(app.state.atlas_date, { dateStyle: "long", timeZone: "UTC" }) })),
    h("p", null, "The World Factbook (CIA) · World Bank, World Development Indicators (CC BY 4.0) · GeoNames (CC BY 4.0)"
      + " · Natural Earth · Visionscarto · Unicode CLDR · Wikimedia Commons"),
    h("p", null, t("Flag descriptions, corrections and translations are model-labelled.")),
    Object.values(GAMES).map((game) => game.credit && h("p", null, game.credit())));
}

export function home(app) {
  const { unfinished, forgetful } = app.state;
  return h("div.home", { key: "home" },
    h("div.masthead", null,
      h("div", null, h("h1", { tabindex: -1, "data-focus": 1 }, "geoquiz"), h("p", null, t("Geography board games for the classroom"))),
      h("div.row", null,
        button(".tool", t("Question sets"), () => app.go({ page: "sets" }), { icon: "edit" }),
        button(".tool", t("Correct the atlas"), () => app.go({ page: "atlas" }), { icon: "rules" }),
        languageSelect(app))),
    h("div.boxes", null, Object.entries(GAMES).map(([key, game]) => box(app, key, game))),
    withPhones(app),
    h("section.paper.shelf", null,
      h("div.shelf-head", null, h("h2", null, t("Unfinished games")), fileButton(app, "", t("Load a game file"), { do: "load" })),
      forgetful && h("p.caution", null, t("Binder keeps nothing. Download a game from its menu before you leave.")),
      unfinished.length
        ? h("ul", null, unfinished.map((saved) => savedGame(app, saved)))
        : h("p.quiet", null, t("None yet. Every move is saved, so a game that you leave will wait here."))),
    button(".link", t("Sources and credits"), () => app.set({ dialog: credits })));
}
