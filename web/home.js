import { h } from "./dom.ts";
import { GAMES } from "./games.js";
import { marker } from "./icons.js";
import { confirmation, dialog } from "./dialog.ts";
import { button, fileButton, iconButton, languageSelect } from "./parts.js";
import { dated, listed, number, t } from "./words.js";

const FIRST_FINISHED = 3;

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

function confirmDelete({ id, names }) {
  return confirmation(t("Delete this game?"), t("The game of {names} will be gone for good.", { names: listed(names) }), { do: "delete", id });
}

export function timeOf(seconds) {
  return dated(seconds * 1000, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

export function savedSummary(saved, isOver = false) {
  const round = saved.game !== "quiz" && !isOver && t("Round {round}", { round: saved.round });
  return h("div", null,
    h("p.saved-seats", null, saved.names.map((name, place) =>
      h("span", null, marker(place), h("bdi", null, name), h("b", null, number(saved.scores[place] ?? 0))))),
    h("p.quiet", null, [GAMES[saved.game]?.title(), round, timeOf(saved.played_at)].filter(Boolean).join(" · ")));
}

function otherWays(app) {
  const { why_no_room, has_open_room } = app.state;
  const way = (name, label, text, action, disabled) => h("div.other-door", null,
    button(".primary.large", label, action, { icon: name, disabled, "aria-describedby": `gq-way-${name}` }), h("p", { id: `gq-way-${name}` }, text));
  const phones = has_open_room ? h("b", null, t("A room is open.")) : t("The whole class, with no account, app or internet");
  return h("div.doors", null,
    way("phone", t("Play with phones"), why_no_room ?? phones, () => app.openRoom(), Boolean(why_no_room)),
    way("study", t("Study"), t("Ten questions at your level, or your homework"), () => app.go({ page: "study" })),
    way("globe", t("Explore the world"), t("Countries, regions, rivers and mountains, with their figures"), () => app.go({ page: "explore" })));
}

function savedGame(app, saved) {
  return h("li.saved", { key: saved.id }, savedSummary(saved),
    button(".primary", t("Resume"), () => app.go({ game: saved.id })),
    iconButton("close", t("Delete this game?"), () => app.set({ dialog: confirmDelete(saved) })));
}

function finishedGame(app, saved) {
  return h("li.saved", { key: saved.id }, savedSummary(saved, true),
    button("", t("See the score"), () => app.go({ game: saved.id })),
    button("", t("Play again"), () => app.go({ play: saved.game, again: saved.id })),
    iconButton("close", t("Delete this game?"), () => app.set({ dialog: confirmDelete(saved) })));
}

function credits(app) {
  return dialog(app, "", t("Sources and credits"),
    h("p", null, t("The atlas dates from {date}. Borders follow the view of the United Nations.",
      { date: dated(app.state.atlas_date, { dateStyle: "long", timeZone: "UTC" }) })),
    h("p", null, "The World Factbook (CIA) · World Bank, World Development Indicators (CC BY 4.0) · GeoNames (CC BY 4.0)"
      + " · Natural Earth · Visionscarto · IGN, INSEE (Licence Ouverte) · Unicode CLDR · Wikimedia Commons"),
    h("p", null, t("Flag descriptions, corrections and translations are model-labelled.")),
    Object.values(GAMES).map((game) => game.credit && h("p", null, game.credit())));
}

export function home(app) {
  const { unfinished, finished, forgetful } = app.state;
  return h("div.home", { key: "home" },
    h("div.masthead", null,
      h("div", null, h("h1", { tabindex: -1, "data-focus": 1 }, "geoquiz"), h("p", null, t("Geography board games for the classroom"))),
      h("div.row", null,
        button(".tool", t("Question sets"), () => app.go({ page: "sets" }), { icon: "edit" }),
        button(".tool", t("Classes and marks"), () => app.go({ page: "classes" }), { icon: "people" }),
        button(".tool", t("Correct the atlas"), () => app.go({ page: "atlas" }), { icon: "rules" }),
        languageSelect(app))),
    h("div.boxes", null, Object.entries(GAMES).map(([key, game]) => box(app, key, game))),
    otherWays(app),
    h("section.paper.shelf", null,
      h("div.shelf-head", null, h("h2", null, t("Unfinished games")), fileButton(app, "", t("Load a game file"), { do: "load" })),
      forgetful && h("p.caution", null, t("Binder keeps nothing. Download a game from its menu before you leave.")),
      unfinished.length
        ? h("ul", null, unfinished.map((saved) => savedGame(app, saved)))
        : h("p.quiet", null, t("None yet. Every move is saved, so a game that you leave will wait here."))),
    finished.length > 0 && h("section.paper.shelf.finished", null, h("h2", null, t("Finished games")),
      h("ul", null, finished.slice(0, app.local.allFinished ? undefined : FIRST_FINISHED).map((saved) => finishedGame(app, saved))),
      finished.length > FIRST_FINISHED && !app.local.allFinished && button(".link", t("Show earlier games"), () => app.set({ allFinished: true }))),
    button(".link", t("Sources and credits"), () => app.set({ dialog: credits })));
}
