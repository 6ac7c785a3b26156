// The guide's first page: the goal, an attack and a conflict, in the board's own pieces.

import type { ComponentChildren, VNode } from "preact";
import { h } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { button } from "../parts.js";
import { t, tn } from "../words.js";
import { cardFace, domainName } from "./cards.js";

function value(figure: number, holder?: number): VNode {
  const held = holder === undefined ? {} : { class: "gq-held", "data-seat": holder };
  const token = holder !== undefined && marker(holder);
  return h("span.spot", { "data-suit": "economic", ...held }, token, h("b", null, figure));
}

function power(seat: number, amount: number): VNode {
  const force = h("span", { "data-suit": "economic" }, icon("economic"), amount);
  return h("span.force", null, marker(seat), force);
}

function step(title: string, text: string, ...picture: ComponentChildren[]): VNode {
  const figure = h("div.figure", { "aria-hidden": true }, picture);
  return h("li", null, h("h2", null, title), figure, h("p", null, text));
}

export function opening(tokens: number, onstart: () => void): VNode {
  const action = (id: number, amount: number) =>
    cardFace("span", { id, kind: "action", domain: "economic", amount, title: "" }, { "data-card": null });
  const justification = { id: 0, kind: "justification", amount: 2, title: "" };
  const arrow = () => h("b.arrow", null, "→");
  const goal = tn(
    "Score the most points. You have {n} token, which scores the value that it covers. The game ends when somebody has placed theirs.",
    "Score the most points. You have {n} tokens, and each scores the value that it covers. The game ends when somebody has placed them all.",
    tokens,
  );
  return h(
    "section.panel.opening",
    { "aria-label": t("How to play"), tabindex: -1, "data-focus": 4 },
    h(
      "ol",
      null,
      step(t("The goal"), goal, value(5, 0), "+", value(3, 0), "=", h("b", null, 8)),
      step(
        t("An attack"),
        t(
          "One Justification gives the range: up to 2 zones from your pawn. Actions of one domain give the power: 2 + 3 takes a value of 5 ({domain}).",
          { domain: domainName("economic") },
        ),
        cardFace("span", justification, { "data-card": null }),
        action(1, 2),
        action(2, 3),
        arrow(),
        value(5),
      ),
      step(
        t("A conflict"),
        t(
          "In the round in which you place a token, a rival with more power can knock it off. After that round it is safe.",
        ),
        power(1, 6),
        ">",
        power(0, 5),
        arrow(),
        value(5, 1),
      ),
    ),
    button(".primary.large", t("Let’s play"), onstart),
  );
}
