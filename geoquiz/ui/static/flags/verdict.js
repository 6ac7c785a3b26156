// One verdict in a line: its sign, who answered what, and the points.

import { h } from "../dom.js";
import { icon, marker } from "../icons.js";
import { signed, t } from "../words.js";

export function topicName(topic) {
  return {
    country: t("Country"), capital: t("Capital"), fact: t("Fact"),
    currency: t("Currency"), language: t("Language"), religion: t("Religion"), area: t("Area"),
  }[topic];
}

export function sign(outcome) {
  const label = { right: t("Right"), wrong: t("Wrong"), retry: t("One more try") }[outcome];
  return h("span.sign", { "data-outcome": outcome, role: "img", "aria-label": label }, icon(outcome));
}

export function said({ given, how }) {
  return { pass: t("I don’t know"), time_out: t("Out of time"), spoken: t("Said aloud") }[how] ?? given;
}

export function verdictLine(app, verdict) {
  return h("p.verdict", null,
    sign(verdict.outcome), marker(app.place(verdict.seat)),
    h("span", null, h("b", null, h("bdi", null, app.seat(verdict.seat).name)), " · ", h("bdi", null, said(verdict)),
      verdict.overruled && h("i", null, ` (${t("overruled")})`)),
    verdict.points !== 0 && h("b.points", null, signed(verdict.points)));
}
