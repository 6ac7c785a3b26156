// One verdict in a line: its sign, who answered what, and the points.

import { sign } from "../answering.js";
import { h } from "../dom.ts";
import { marker } from "../icons.js";
import { signed, t } from "../words.js";

export function said({ given, how }) {
  return { pass: t("I don’t know"), time_out: t("Out of time"), spoken: t("Said aloud") }[how] ?? given;
}

export function verdictLine(app, verdict) {
  return h("p.verdict", null,
    sign(verdict.outcome), marker(app.place(verdict.seat)),
    h("span", null, h("b", null, h("bdi", null, app.seat(verdict.seat).name)), " · ", h("bdi", null, said(verdict)),
      verdict.outcome !== "retry" && verdict.message && h("small", null, ` ${verdict.message}`),
      verdict.overruled && h("i", null, ` (${t("overruled")})`)),
    verdict.points !== 0 && h("b.points", null, signed(verdict.points)));
}
