// The end: the score token by token, and then the real figures for the class to talk about.

import { confetti, podium } from "../ceremony.ts";
import { h, when } from "../dom.ts";
import { icon, marker, star } from "../icons.js";
import { button } from "../parts.js";
import { afterwards, winnersLine } from "../toolbar.js";
import { number, t } from "../words.js";
import { DOMAINS, domainName } from "./cards.js";
import { figure } from "./figures.js";

function tokensOf({ held, zones }, seat) {
  return Object.keys(held).filter((spot) => held[spot] === seat).map((spot) => {
    const [key, domain] = spot.split(" ");
    return { zone: zones[key], domain, points: zones[key].values[domain] };
  });
}

function score(app) {
  const { seats, winners, ending } = app.state;
  const why = { tokens: t("A last token was placed."), rounds: t("Round 30 is the last."), time: t("The teacher called time.") }[ending];
  return [
    h("h2", { tabindex: -1, "data-focus": 3 }, star(), winnersLine(app)),
    h("p.quiet", null, why, " ", t("Each token scores the value printed under it.")),
    confetti(seats, winners),
    h("div.honours", null, podium(seats), h("ol.final-scores", null, [...seats].sort((a, b) => b.score - a.score).map((seat) =>
      h("li", { class: when({ winner: winners.includes(seat.id) }) },
        h("p.inline", null, marker(app.place(seat.id)), h("bdi", null, seat.name)),
        h("ul", null, tokensOf(app.state, seat.id).map(({ zone, domain, points }) =>
          h("li", { "data-suit": domain }, h("span", { role: "img", "aria-label": domainName(domain) }, icon(domain)), zone.name, h("b", null, points)))),
        h("b.score", null, number(seat.score)))))),
  ];
}

function debrief(app) {
  const { zones, held } = app.state;
  function column(domain) {
    const taken = Object.keys(zones).filter((key) => held[`${key} ${domain}`]).sort((a, b) => zones[b].figures[domain] - zones[a].figures[domain]);
    const largest = Math.max(1, ...Object.values(zones).map((zone) => zone.figures[domain]));
    return h("section", { "data-suit": domain }, h("h3", null, icon(domain), domainName(domain)),
      h("ul", null, taken.map((key) => h("li", { style: `--share:${(100 * zones[key].figures[domain]) / largest}%` },
        marker(app.place(held[`${key} ${domain}`])), h("b", null, `${zones[key].name} (${zones[key].values[domain]})`), h("span", null, figure(zones[key], domain))))));
  }
  return [
    h("h2", { tabindex: -1, "data-focus": 3 }, t("Behind the numbers")),
    h("p", null, t("The board ranks the zones from 3 to 6, but the real gaps are far wider. Which surprises you most? What do these figures leave out?")),
    h("div.debrief", { tabindex: 0, role: "group", "aria-label": t("Behind the numbers") }, DOMAINS.map(column)),
    h("p.quiet", null, t("Sources: the World Bank and The World Factbook. A zone’s panel gives the years.")),
  ];
}

export function ending(app) {
  const showing = app.local.showing ?? "score";
  const tab = (name, label) => button(name === "debrief" && showing === "score" ? ".primary" : "", label, () => app.set({ showing: name }), { disabled: showing === name });
  return {
    panel: showing !== "map" && h("section.panel.tally.ending", { key: showing, "aria-label": t("Score") }, showing === "score" ? score(app) : debrief(app)),
    dock: h("div.dock.last-dock", { key: "over" }, tab("score", t("Score")), tab("debrief", t("Behind the numbers")), tab("map", t("The map")),
      afterwards(app, "", "")),
  };
}
