// The card beside the map: face up after a right answer, and turned over when the turn ends.

import { sign } from "../answering.js";
import { h } from "../dom.ts";
import { star } from "../icons.js";
import { locator } from "../map/locator.ts";
import { button, flag, iconButton } from "../parts.js";
import { t } from "../words.js";
import { overruleButton } from "./teacher.js";
import { verdictLine } from "./verdict.js";

export function goOn(app) {
  const { turn, player, continents, round } = app.state;
  const last = turn.verdicts.at(-1);
  const onward = app.can(player, "capital") ? "capital" : "fact";
  const [joker] = app.can(player, "joker") ?? [];
  const disabled = Boolean(app.seat(player).bot);
  return h("section.panel.go-on", { key: `go-on ${round} ${turn.slot}`, "data-continent": turn.country.continent, "aria-label": turn.flag.name },
    h("div.card-head", null, flag(app, turn.flag),
      h("div", null, h("h2", null, turn.flag.name), h("p.continent", null, continents[turn.country.continent]?.name))),
    h("div.cheer", { role: "alert" }, sign("right"), h("p", null,
      h("b", null, last.topic === "country" ? t("Right! A pawn lands.") : `${last.answer} +${last.points}`),
      last.message && h("span", null, last.message))),
    h("div.choices", null,
      button(".primary.large", onward === "capital" ? t("Try the capital: +1") : t("Try the fact: +1"),
        () => app.act(player, onward), { disabled, "data-focus": disabled ? null : 1 }),
      joker != null && button(".joker.large", [star(), t("Risk a joker: +3 or −2")], () => app.act(player, "joker", joker), { disabled }),
      button(".large", t("Stop here"), () => app.act(player, "stop"), { disabled })),
    h("div.row.foot", null, overruleButton(app)));
}

/** The last question of the turn: its right answer, and who said what. */
function lastAnswer(app, { verdicts }) {
  const last = verdicts.at(-1);
  if (!last) return null;
  const tries = verdicts.filter((verdict) => verdict.question === last.question && verdict.outcome !== "retry");
  const onTheCard = last.topic === "country" || last.topic === "capital";
  return h("div.last-answer", null,
    !onTheCard && h("p", null, last.asked, " ", h("b", null, last.answer)),
    tries.map((verdict) => verdictLine(app, verdict)));
}

export function cardBack(app, putAway) {
  const { turn, tally, round } = app.state;
  const { back } = turn;
  return h("section.panel.card-back", { key: `back ${round} ${turn.slot}`, "data-continent": back.continent, "aria-label": back.name },
    h("div.card-head", null, flag(app, turn.flag),
      h("div", null, h("h2", null, back.name), h("p.continent", null, back.continents)),
      iconButton("close", t("Put the card away"), putAway)),
    locator(app, back, t("{country} on the map", { country: back.name })),
    h("p.capital", null, h("span", null, t("Capital")), h("b", null, back.capital)),
    h("p.remember", null, turn.verdicts.at(-1)?.why || (turn.verdicts.at(-1)?.topic === "capital" && back.capital_note) || back.line),
    h("div", { role: "alert" }, lastAnswer(app, turn)),
    h("div.row.foot", null, tally && button(".primary", t("See the score"), putAway, { "data-focus": 1 }), overruleButton(app)));
}
