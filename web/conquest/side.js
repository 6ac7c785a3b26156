// Beside the map: the seats, the Events, and what has happened this round.

import { leaders } from "../ceremony.ts";
import { questionSheet, sign } from "../answering.js";
import { dialog } from "../dialog.ts";
import { h, when } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { button, tick } from "../parts.js";
import { number, signed, t, tn } from "../words.js";
import { DOMAINS, domainName } from "./cards.js";
import { guide, isOpening } from "./guide.js";

const LETTERS_IN_A_LINE = 15;

function seatCard(app, seat, place) {
  const { player, first, phase, waiting, seats } = app.state;
  const leads = leaders(seats).includes(seat);
  return h("li.place-card", { "data-seat": place, style: `--share:${(100 * seat.score) / Math.max(1, ...seats.map(({ score }) => score))}%`, class: when({ leads, playing: seat.id === player || (phase === "plan" && seat.id === app.state.you) }) },
    marker(place),
    h("span.who", null,
      h("span.name", { class: when({ "in-two-lines": seat.name.length > LETTERS_IN_A_LINE }) }, h("bdi", null, seat.name), seat.bot && icon("bot"),
        phase === "plan" && !waiting.includes(seat.id) && h("span", { role: "img", "aria-label": t("Ready") }, icon("right"))),
      h("small", null, [
        tn("{n} token", "{n} tokens", seat.tokens), tn("{n} card", "{n} cards", seat.cards),
        seat.id === first && t("starts"),
      ].filter(Boolean).join(" · "))),
    seat.range !== 0 && h("span.force", { role: "img", "aria-label": `${t("Range")} ${signed(seat.range)}` }, h("span", { "data-suit": "range" }, icon("range"), signed(seat.range))),
    leads && h("span.crown", { role: "img", "aria-label": t("In the lead") }, icon("crown")),
    h("b.score", null, number(seat.score)));
}

export function eventCard({ title, effect, sign }) {
  return h("li.event", { "data-suit": sign }, icon(sign), h("p", null, h("b", null, title), h("span", null, effect)));
}

export function legend(app) {
  return h("div.legend", null, DOMAINS.map((domain) => h("span", { "data-suit": domain }, icon(domain), domainName(domain))),
    tick(t("All values"), Boolean(app.local.allValues), (allValues) => app.set({ allValues })));
}

function lastAnswer(app) {
  const { answered, phase } = app.state;
  const showing = () => dialog(app, ".solved", t("Know your target"), questionSheet(app, answered.text, answered.solved));
  return answered && phase !== "over" && h("div.answered", { role: "status" }, sign(answered.right ? "right" : "wrong"),
    h("p", null, answered.text, " ", !(answered.solved && answered.text.includes(answered.answer)) && h("b", null, answered.answer), answered.explanation && h("small", null, ` ${answered.explanation}`),
      answered.solved && button("", t("Show the answer"), () => app.set({ dialog: showing }))));
}

export function side(app) {
  const { seats, events, history, phase } = app.state;
  return h("div.side", null,
    h("ul.seat-list", { "aria-label": t("Score") }, seats.map((seat, place) => seatCard(app, seat, place))),
    phase !== "over" && h("section.events", { class: when({ calm: !events.length }) },
      h("h2", null, t("This round")),
      events.length ? h("ul", null, events.map(eventCard)) : h("p", null, t("No Event."))),
    h("div.news", { class: when({ hushed: phase === "over" || phase === "question" || isOpening(app) }) }, lastAnswer(app), guide(app),
      h("div.history", { class: when({ hushed: !history.length }), role: "log", "aria-label": t("What has happened"), tabindex: 0 },
        h("div", null, history.map(({ seat, text }) => h("p", null, seat && marker(app.place(seat)), h("span", null, text)))))));
}
