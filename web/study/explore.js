// The free map, and the card of whichever country is clicked or searched for.

import { h } from "../dom.ts";
import { button, flag, masthead } from "../parts.js";
import { select } from "../select.ts";
import { picker } from "../map/picker.ts";
import { shadedMap } from "../shading.js";
import { number, t } from "../words.js";

const MOST_FOUND = 6;

const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function amount(value, unit, notation = value >= 1e6 ? "compact" : "standard") {
  const figure = number(value, notation === "compact" ? { notation, compactDisplay: "long", maximumSignificantDigits: 3 } : { maximumFractionDigits: value < 10 ? 2 : 0 });
  return [figure, unit].filter(Boolean).join("\u00a0");
}

/** A country that was not clicked may be off the screen, so the map goes to it. */
function travel(app, code) {
  Object.assign(app.local, { sought: "", travelling: code });
  app.send({ do: "visit", code });
}

function found(app) {
  const sought = plain(app.local.sought ?? "");
  const rank = ([, name, others]) => [[name].map(plain).some((each) => each.startsWith(sought)),
    others.some((each) => plain(each).startsWith(sought)), others.some((each) => plain(each).includes(sought))].indexOf(true);
  const fitting = sought ? app.state.index.map((entry) => [rank(entry), ...entry]).filter(([place]) => place >= 0) : [];
  return fitting.sort((a, b) => a[0] - b[0] || a[2].length - b[2].length).slice(0, MOST_FOUND);
}

function search(app) {
  const matches = found(app);
  function onsubmit(event) {
    event.preventDefault();
    if (matches.length) travel(app, matches[0][1]);
  }
  return h("form.search", { onsubmit, role: "search" },
    h("input.field", { type: "search", value: app.local.sought ?? "", placeholder: t("Find a country or a capital"), "aria-label": t("Find a country or a capital"), autocomplete: "off", oninput: (event) => app.set({ sought: event.target.value }) }),
    h("div.found", { "aria-live": "polite" }, matches.map(([, code, name]) => button("", name, () => travel(app, code))),
      app.local.sought && !matches.length && h("p", null, t("Nothing by that name."))));
}

function map(app) {
  const { visited, colouring } = app.state;
  if (visited && visited.code === app.local.travelling) {
    const frame = [visited.frame[0], visited.frame[1], Math.max(12, 1.4 * visited.frame[2])];
    Object.assign(app.local, { travelling: null, journey: { key: `${visited.code} ${Date.now()}`, frame } });
  }
  const { key, frame } = app.local.journey ?? { key: "explore" };
  const options = { frame, onWorld: true, onpick: (_, code) => code && app.send({ do: "visit", code }) };
  if (!colouring) return h("div.pointing", null, picker(app, key, { ...options, lit: visited ? [visited.code] : [], pins: visited?.position ? [{ position: visited.position }] : [] }));
  const { bounds, shades, unit } = colouring;
  const labels = [t("Under {figure}", { figure: amount(bounds[0], unit) }), ...bounds.map((bound) => t("From {figure}", { figure: amount(bound, unit) }))];
  return shadedMap(app, key, { shades, labels, palette: "more" }, { ...options, pins: visited?.position ? [{ position: visited.position }] : [] });
}

function card(app) {
  const { visited, figure } = app.state;
  if (!visited) return h("section.paper.country-card.empty-card", null, h("p.quiet", null, t("Click a country, or search for one, to see its card.")));
  const row = (label, text, isChosen) => h("div", { class: isChosen ? "gq-winner" : "" }, h("dt", null, label), h("dd", null, text));
  return h("section.paper.country-card", { key: visited.code, "data-continent": visited.continent, tabindex: 0, "aria-label": visited.name },
    h("div.card-head", null, flag(app, visited), h("div", null, h("h2", { "aria-live": "polite" }, visited.name), h("p.continent", null, visited.continents))),
    h("dl", null, visited.facts.map(([label, text]) => row(label, text)),
      visited.figures.filter(({ key }) => key !== "neighbours").map(({ key, label, value, unit, note }) =>
        row(label, value == null ? t("No figure") : [note, amount(value, unit)].filter(Boolean).join(", "), key === figure))),
    h("h3", null, t("Land neighbours")),
    visited.neighbours.length
      ? h("div.chips", null, visited.neighbours.map(({ code, name }) => h("button.chip", { type: "button", onclick: () => travel(app, code) }, name)))
      : h("p.quiet", null, t("None")),
    visited.note && h("p.remember", null, visited.note));
}

export function explore(app) {
  const { figure, figures } = app.state;
  return h("div.desk.fitted.with-side", { key: "explore" }, masthead(app, t("Explore the world")),
    h("div.map-and-side", null,
      h("section.paper.map-paper", { "aria-label": t("The map") },
        h("div.row", null, search(app), h("label.inline", null, h("span", null, t("Colour by:")),
          select(t("Colour by:"), figure, [["", t("Continents")], ...figures], (key) => app.send({ do: "colour", figure: key })))),
        map(app)),
      card(app)));
}
