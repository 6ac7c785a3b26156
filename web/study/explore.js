// The free map, and the card of whichever country is clicked or searched for.

import { h } from "../dom.ts";
import { button, flag, masthead } from "../parts.js";
import { select } from "../select.ts";
import { picker } from "../map/picker.ts";
import { shadedMap } from "../shading.ts";
import { gloss } from "../reading/help.ts";
import { number, t } from "../words.js";

function amount(value, unit, notation = value >= 1e6 ? "compact" : "standard") {
  const figure = number(value, notation === "compact" ? { notation, compactDisplay: "long", maximumSignificantDigits: 3 } : { maximumFractionDigits: value < 10 ? 2 : 0 });
  const said = { "km²": t("{number} km²", { number: figure }), m: t("{number} m", { number: figure }), US$: t("{number} US$", { number: figure }) }[unit];
  return said?.replaceAll(" ", "\u00a0") ?? [figure, unit].filter(Boolean).join("\u00a0");
}

/** A place that was not clicked may be off the screen, so the map goes to it. */
function travel(app, request) {
  Object.assign(app.local, { sought: "", travelling: app.state.visited?.code ?? "" });
  app.send(request);
}

function search(app) {
  const { sought = "" } = app.local;
  const { text, places } = app.state.found;
  function onsubmit(event) {
    event.preventDefault();
    if (text !== sought || places.length) travel(app, { do: "search", text: sought, goes: true });
  }
  const oninput = ({ target }) => (app.set({ sought: target.value }), app.send({ do: "search", text: target.value }));
  return h("form.search", { onsubmit, role: "search" },
    h("input.field", { type: "search", value: sought, placeholder: t("Find any place"), "aria-label": t("Find any place"), autocomplete: "off", oninput }),
    h("div.found", { "aria-live": "polite" }, sought && places.map(([code, name, map]) => button("", [name, " ", h("small", null, map)], () => travel(app, { do: "visit", code }))),
      sought && text === sought && !places.length && h("p", null, t("Nothing by that name."))));
}

function map(app) {
  const { visited, colouring, regions, layers, labels: every } = app.state;
  const names = [...every.filter(({ key }) => key === visited?.shape).map((name) => ({ ...name, isKept: true })), ...every.filter(({ key }) => key !== visited?.shape)];
  if (visited && app.local.travelling != null && visited.code !== app.local.travelling) {
    const frame = [visited.frame[0], visited.frame[1], Math.max(visited.figures ? 12 : 6, 1.4 * visited.frame[2])];
    Object.assign(app.local, { travelling: null, journey: { key: `${visited.code} ${Date.now()}`, frame } });
  }
  const onpick = (_, code) => code && (Object.assign(app.local, { travelling: null }), app.send({ do: "visit", code }));
  const [lit, pins] = [visited ? [visited.shape] : [], visited?.position ? [{ position: visited.position }] : []];
  if (regions) return h("div.pointing", null, picker(app, regions.map, { map: regions.map, names, onpick, lit, pins }));
  const { key, frame } = app.local.journey ?? { key: "explore" };
  const shown = layers.filter(([layer, , isOn]) => isOn && layer !== "cities").map(([layer]) => layer);
  const options = { frame, onWorld: true, names, layers: shown, onpick, pins };
  const isPhysical = shown.some((layer) => ["mountains", "deserts", "islands", "territories"].includes(layer));
  if (!colouring) return h("div.pointing", { class: isPhysical ? "gq-plain-land" : "" }, picker(app, key, { ...options, lit }));
  const { bounds, shades, unit } = colouring;
  const labels = [t("Under {figure}", { figure: amount(bounds[0], unit) }), ...bounds.map((bound) => t("From {figure}", { figure: amount(bound, unit) }))];
  return shadedMap(app, key, { shades, labels, palette: "more" }, options);
}

function card(app) {
  const { visited, figure } = app.state;
  if (!visited) return h("section.paper.country-card.empty-card", null, h("p.quiet", null, t("Click a place, or search for one, to see its card.")));
  const chip = ({ code, name }) => h("button.chip", { type: "button", onclick: () => travel(app, { do: "visit", code }) }, name);
  const row = (label, text, isChosen) => h("div", { class: isChosen ? "gq-winner" : "" }, h("dt", null, label), h("dd", null, text, gloss(text)));
  return h("section.paper.country-card", { key: visited.code, "data-continent": visited.continent, tabindex: 0, "aria-label": visited.name },
    h("div.card-head", null, visited.picture && flag(app, visited), h("div", null, h("h2", { "aria-live": "polite" }, visited.name, gloss(visited.name)), h("p.continent", null, visited.continents))),
    h("dl", null, visited.facts.map(([label, text]) => row(label, text)),
      visited.figures?.filter(({ key }) => key !== "neighbours").map(({ key, label, value, unit, note }) =>
        row(label, value == null ? t("No figure") : [note, amount(value, unit)].filter(Boolean).join(", "), key === figure))),
    visited.regions?.map(([key, title]) => button(".primary", title, () => app.send({ do: "choose", map: key }))),
    visited.neighbours && [h("h3", null, t("Land neighbours")), visited.neighbours.length ? h("div.chips", null, visited.neighbours.map(chip)) : h("p.quiet", null, t("None"))],
    visited.within?.length > 0 && h("div.chips", null, visited.within.map(chip)),
    visited.credit && h("p.quiet", null, h("small", null, t("Shapes: {source}", { source: visited.credit }))),
    visited.note && h("p.remember", null, visited.note));
}

export function explore(app) {
  const { figure, figures, regions, layers, drilled } = app.state;
  return h("div.desk.fitted.with-side", { key: "explore" }, masthead(app, t("Explore the world")),
    h("div.map-and-side", null,
      h("section.paper.map-paper", { "aria-label": t("The map") },
        h("div.row", null, search(app), regions ? button("", t("Back to the world"), () => travel(app, { do: "choose", map: "" }), { icon: "globe" }) : h("label.inline", null, h("span", null, t("Colour by:")),
          select(t("Colour by:"), figure, [["", t("Continents")], ...figures], (key) => app.send({ do: "colour", figure: key }))),
          button(".primary", t("Find them all"), () => app.go({ drill: drilled[0] }), { title: drilled[1] })),
        !regions && h("div.chips.layers", { role: "group", "aria-label": t("Layers") }, layers.map(([layer, title, on]) =>
          h("button.chip", { type: "button", "aria-pressed": on, onclick: () => app.send({ do: "switch", layer, on: !on }) }, title))),
        map(app)),
      card(app)));
}
