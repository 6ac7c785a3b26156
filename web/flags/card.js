// The card beside the map: face up after a right answer, and turned over when the turn ends.

import { sign } from "../answering.js";
import { h } from "../dom.ts";
import { star } from "../icons.js";
import { locator } from "../map/locator.ts";
import { button, flag, iconButton } from "../parts.js";
import { gloss } from "../reading/help.ts";
import { t } from "../words.js";
import { topicName } from "../topics.js";
import { overruleButton } from "./teacher.js";
import { verdictLine } from "./verdict.js";

function cheer({ topic, outcome, answer, points, message }) {
  const said = { country: t("Right! A pawn lands."), locate: points ? t("Found! +1") : t("Not found. It is now marked on the map.") }[topic];
  return h("div.cheer", { role: "alert" }, sign(outcome), h("p", null, h("b", null, said ?? `${answer} +${points}`), message && h("span", null, message)));
}

/** A long word is set smaller, and not broken. */
const heading = (name) => h(/[^\s-]{12}/.test(name) ? "h2.long-word" : "h2", null, name, gloss(name));

/** One press settles the whole turn: the capital, and what follows it. */
export function goOn(app) {
  const { turn, player, continents, round, seats, house } = app.state;
  const [joker] = app.can(player, "joker") ?? [];
  const disabled = Boolean(app.seat(player).bot);
  const choice = (look, label, ...move) => button(look, label, () => app.act(player, ...move), { disabled, "data-focus": !disabled && look.includes("primary") ? 1 : null });
  const canSteal = seats.length > 2 || house.quizmaster_buzzes;
  const rung = (name) => h("span", null, name, h("b", null, "+1"));
  return h("section.panel.go-on", { key: `go-on ${round} ${turn.slot}`, "data-continent": turn.country.continent, "aria-label": turn.flag.name },
    h("div.card-head", null, flag(app, turn.flag),
      h("div", null, heading(turn.flag.name), h("p.continent", null, continents[turn.country.continent]?.name))),
    cheer(turn.verdicts.at(-1)),
    h("p.ladder", null, app.can(player, "capital") && [rung(t("Capital")), h("i.arrow", null, "→")], rung(topicName("fact"))),
    h("p.quiet.at-stake", null, canSteal ? t("Missing a +1 costs you nothing, but a rival may steal it.") : t("Missing a +1 costs you nothing.")),
    h("div.choices", null,
      app.can(player, "capital") ? choice(".primary.large", t("Go on: up to +2"), "capital", "fact") : choice(".primary.large", t("Try the fact: +1"), "fact"),
      joker != null && choice(".joker", [star(), t("Risk a joker: +3 or −2")], "joker", joker),
      app.can(player, "stop") && [app.can(player, "capital") && choice(".half", t("Only the capital: +1"), "capital", "stop"),
        choice(".half", t("Stop here"), "stop")]),
    h("div.row.foot", null, overruleButton(app)));
}

/** The last question of the turn: its right answer, and who said what. */
function lastAnswer(app, { verdicts }) {
  const last = verdicts.at(-1);
  if (!last) return null;
  const tries = verdicts.filter((verdict) => verdict.question === last.question && verdict.outcome !== "retry");
  const onTheCard = ["country", "capital", "locate"].includes(last.topic);
  return h("div.last-answer", null,
    !onTheCard && h("p", null, last.asked, " ", h("b", null, last.answer)),
    tries.map((verdict) => verdictLine(app, verdict)));
}

export function cardBack(app, putAway) {
  const { turn, tally, round } = app.state;
  const { back } = turn;
  return h("section.panel.card-back", { key: `back ${round} ${turn.slot}`, "data-continent": back.continent, "aria-label": back.name },
    h("div.card-head", null, flag(app, turn.flag),
      h("div", null, heading(back.name), h("p.continent", null, back.continents)),
      iconButton("close", t("Put the card away"), putAway)),
    locator(app, back, t("{country} on the map", { country: back.name })),
    h("p.capital", null, h("span", null, t("Capital")), h("b", null, back.capital, gloss(back.capital))),
    h("p.remember", null, turn.verdicts.at(-1)?.why || (turn.verdicts.at(-1)?.topic === "capital" && back.capital_note) || back.line),
    h("div", { role: "alert" }, lastAnswer(app, turn)),
    h("div.row.foot", null, tally && button(".primary", t("See the score"), putAway, { "data-focus": 1 }), overruleButton(app)));
}
