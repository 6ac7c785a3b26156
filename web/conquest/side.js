// Beside the map: the seats, the Events, and what has happened this round.

import { h, when } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { number, signed, t, tn } from "../words.js";
import { DOMAINS, domainName } from "./cards.js";
import { guide } from "./guide.js";

function seatCard(app, seat, place) {
  const { player, first, phase, waiting } = app.state;
  return h("li.place-card", { "data-seat": place, class: when({ playing: seat.id === player || (phase === "plan" && seat.id === app.state.you) }) },
    marker(place),
    h("span.who", null,
      h("span.name", null, h("bdi", null, seat.name), seat.bot && icon("bot"),
        phase === "plan" && !waiting.includes(seat.id) && h("span", { role: "img", "aria-label": t("Ready") }, icon("right"))),
      h("small", null, [
        tn("{n} token", "{n} tokens", seat.tokens), tn("{n} card", "{n} cards", seat.cards),
        seat.id === first && t("1st"),
      ].filter(Boolean).join(" · "))),
    seat.range !== 0 && h("span.force", { role: "img", "aria-label": `${t("Range")} ${signed(seat.range)}` }, h("span", { "data-suit": "range" }, icon("range"), signed(seat.range))),
    h("b.score", null, number(seat.score)));
}

export function eventCard({ title, effect, sign }) {
  return h("li.event", { "data-suit": sign }, icon(sign), h("p", null, h("b", null, title), h("span", null, effect)));
}

export function legend() {
  return h("p.legend", null, DOMAINS.map((domain) => h("span", { "data-suit": domain }, icon(domain), domainName(domain))));
}

export function side(app) {
  const { seats, events, next_events, ending, history, phase } = app.state;
  return h("div.side", null,
    h("ul.seat-list", { "aria-label": t("Score") }, seats.map((seat, place) => seatCard(app, seat, place))),
    guide(app) || (phase !== "over" && h("section.events", null,
      h("h2", null, t("This round")),
      events.length ? h("ul", null, events.map(eventCard)) : h("p", null, t("No Event.")),
      h("h2", null, t("Next round")),
      h("p", null, ending ? t("None: this is the last round.") : next_events.map((event) => event.title).join(" · ") || t("Drawn when this round ends.")))),
    h("div.history", { role: "log", "aria-label": t("What has happened"), tabindex: 0 },
      h("div", null, history.map(({ seat, text }) => h("p", null, seat && marker(app.place(seat)), h("span", null, text))))));
}
