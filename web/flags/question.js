// The open question, beside the lifted card, and the buzzers after a wrong answer.

import { answerWith, prompt } from "../answering.js";
import { h, when } from "../dom.ts";
import { icon, marker } from "../icons.js";
import { optionButtons } from "../options.js";
import { button, countdown, flag, once } from "../parts.js";
import { readAloud } from "../reading/voice.ts";
import { votingTools } from "../room/tools.js";
import { TEACHER } from "../toolbar.js";
import { t } from "../words.js";
import { overruleButton } from "./teacher.js";
import { topicName } from "../topics.js";
import { verdictLine } from "./verdict.js";

function stake({ topic, answerer }, { player }, phase) {
  if (phase === "buzz" || answerer !== player) return t("Steal: +1 or −1");
  if (topic === "country") return t("For a pawn");
  return ["capital", "fact", "locate"].includes(topic) ? t("For 1 point") : t("Joker: +3 or −2");
}

function options(app, asked) {
  const open = app.state.phase === "answer" && app.may(asked.answerer, "answer");
  return [open && readAloud(app.state.prompt, asked), optionButtons(asked.options, open && ((place) => app.act(asked.answerer, "answer", place)), asked.struck)];
}

function marking(app, asked) {
  // New buttons for each question, or a second tap would mark the next one too.
  return h("div.marking", { key: `${asked.topic} ${asked.answerer}` },
    asked.revealed.length
      ? h("p.revealed", null, asked.revealed.join(" · "))
      : button("", t("Show the answer (no steal)"), () => app.act(TEACHER, "reveal")),
    h("div.row", null,
      button(".large.yes", t("Right"), () => app.act(TEACHER, "mark", "right"), { icon: "right" }),
      button(".large.danger", t("Wrong"), () => app.act(TEACHER, "mark", "wrong"), { icon: "wrong" })));
}

function buzzers(app) {
  const { seats, turn } = app.state;
  return h("div.buzzers", { class: when({ crowded: turn.buzzers.length > 2 }) }, seats.map((seat, place) => turn.buzzers.includes(seat.id) &&
    h("div.buzzer-seat", { "data-seat": place },
      h("button.buzzer", {
        type: "button", disabled: Boolean(seat.bot), "aria-keyshortcuts": String(place + 1),
        "aria-label": t("Buzz: {name}", { name: seat.name }), onclick: once(() => app.act(seat.id, "buzz")),
      }, marker(place), h("bdi", null, seat.name), seat.bot ? icon("bot") : h("kbd", null, place + 1)),
      !seat.bot && button(".link", t("Pass"), () => app.act(seat.id, "decline"), { "aria-label": t("Pass: {name}", { name: seat.name }) }))));
}

function answering(app, asked) {
  if (asked.mode === "options") return options(app, asked);
  if (app.state.phase === "buzz" || app.seat(asked.answerer).bot) return null;
  if (asked.mode === "typed" && app.isOnPhones(asked.answerer)) return h("p.hint.inline", null, icon("phone"), t("Type your answer on your phone."));
  return asked.mode === "spoken" ? marking(app, asked) : answerWith(app, app.state.prompt, asked, (text) => app.act(asked.answerer, "type", text));
}

export function question(app) {
  const { phase, turn, round } = app.state;
  const asked = turn.question;
  const last = turn.verdicts.filter((verdict) => !("answer" in verdict)).at(-1);
  const buzzing = phase === "buzz";
  // With no pause after it, the last answer's verdict is shown beside the next question.
  const before = !last && turn.verdicts.at(-1);
  const [joker] = app.may(asked.answerer, "joker") || [];
  return h("section.panel.asking", { key: `asking ${round} ${turn.slot}`, class: when({ buzzing, mapped: asked.mode === "map" || asked.mode === "parts", long: asked.text.length > 110 || asked.options.length > 4 }), "aria-label": t("Question") },
    h("div.lifted-card", null, flag(app, (!asked.slots?.[0].at && asked.image) || turn.flag), turn.flag.name && h("p", null, turn.flag.name),
      before && h("div.so-far", { role: "status" }, h("small", null, topicName(before.topic)), verdictLine(app, before))),
    h("div.asked", null,
      h("p.kicker", null,
        h("span", null, topicName(asked.topic)), h("span.stake", null, stake(asked, turn, phase)),
        app.clock.isRunning() && countdown(app.clock.secondsLeft())),
      prompt(asked),
      last && h("div", { role: "alert" }, verdictLine(app, last), last.outcome === "retry" && h("p.hint", null, last.message)),
      answering(app, asked),
      buzzing && buzzers(app),
      h("div.row.foot", null,
        buzzing
          ? button("", t("Nobody: show the answer"), () => app.act(TEACHER, "close"))
          : app.may(asked.answerer, "pass") && button("", t("I don’t know"), () => app.act(asked.answerer, "pass"), { key: asked.topic }),
        joker != null && button(".joker", t("Risk a joker: +3 or −2"), () => app.act(asked.answerer, "joker", joker)),
        !buzzing && votingTools(app),
        (last || before) && overruleButton(app))));
}
