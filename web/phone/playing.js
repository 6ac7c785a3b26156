// A seated phone: a question, its result, a captain's choice, or a word to wait.

import { answerWith, questionSheet, sheet, triedLine } from "../answering.js";
import { h } from "../dom.ts";
import { icon, star } from "../icons.js";
import { button, countdown, once } from "../parts.js";
import { t } from "../words.js";
import { conquest } from "./conquest.js";

function waiting(name, ...lines) {
  return h("div.waiting-card", { role: "status" }, icon(name), lines.map((line) => line && h("p", null, h("bdi", null, line))));
}

/** A screen reader cannot point at a map. */
export function coordinates(send) {
  const field = (name, label, most) => h("label", null, label, h("input.field", { name, type: "number", dir: "ltr", step: "any", min: -most, max: most, required: true }));
  function onsubmit(event) {
    event.preventDefault();
    const [lat, lon] = ["lat", "lon"].map((name) => Number(event.target.elements[name].value));
    send({ type: "pointed", lat, lon });
  }
  return h("details", null, h("summary", null, t("Enter the coordinates")),
    h("form.coordinates", { onsubmit }, field("lat", t("Latitude (south is negative)"), 90), field("lon", t("Longitude (west is negative)"), 180),
      h("button.button.primary", { type: "submit" }, t("Answer"))));
}

function asking(app) {
  const { ask: { poll, prompt, question, struck, must }, given } = app.view;
  const send = (text) => app.line.sending("answer") || app.send({ do: "answer", poll, prompt, text });
  const key = `${poll} ${prompt}`;
  const instead = (given != null && waiting("phone", t("Your answer is saved."), given))
    || (app.line.sending("answer") && waiting("clock", t("Sending…")))
    || (app.local.seconds === 0 && waiting("clock", t("Time is up.")));
  return h("div.paper", { key }, sheet(app, question, instead || [
    answerWith(app, key, { ...question, struck: struck ?? [] }, send),
    question.mode === "map" && !question.gives_coordinates && coordinates(send),
    !must && button(".link", t("I don’t know"), () => send({ type: "blank" })),
  ]));
}

function result(app, ...below) {
  const { poll, tried } = app.view.result;
  return h("div.paper", { key: `result ${poll}` },
    !tried && !app.view.team && h("p.quiet", null, t("You gave no answer.")), questionSheet(app, poll, app.view.result), below);
}

function briefly({ tried, solution }) {
  return tried && h("div.paper.briefly", { role: "status" }, triedLine({ ...tried, message: tried.right ? tried.message : t("The answer: {answer}", { answer: solution.answers.join(" · ") }) }));
}

function choosing(app) {
  const { offers, flags, prompt, card } = app.view;
  if (flags) {
    return h("div.flag-choice", { key: prompt }, flags.map(({ slot, picture, alt }) =>
      h("button", { type: "button", onclick: once(() => app.act("pick", slot)) }, h("img.flag", { src: app.picture(picture, "thumb"), alt }))));
  }
  const back = card && h("div.paper", { key: "card" }, h("h2", null, card.text), h("p.revealed", null, card.answers.join(" · ")), h("p.quiet", null, card.caution));
  const buttons = offers && h("div.offers", { key: prompt, "data-seat": app.view.team.place }, offers.map(({ kind, value, label, look }) =>
    button(`.large${look && `.${look}`}`, label, () => app.line.sending("act") || app.act(kind, value), { "data-focus": look === "buzzer" ? 2 : null })));
  return back ? [back, buttons] : buttons;
}

function content(app, isReading) {
  const { view } = app;
  if (view.paused) return h("div.paper", null, waiting("pause", t("Paused"), t("Look at the board.")));
  if (isReading) return result(app, button(".primary.large", t("Go on"), () => app.set({ passed: view.result.poll })));
  if (view.ask) return [asking(app), choosing(app)];
  if (view.ending) return h("div.paper.waiting-card", null, star(), view.ending.map((line) => line && h("p", null, line)));
  const choice = view.conquest ? conquest(app) : choosing(app);
  if (choice) return [view.result && briefly(view.result), choice];
  return view.result ? result(app) : h("div.idle", { "aria-hidden": true }, icon("globe"));
}

export function playing(app) {
  const { say, result: last, paused } = app.view;
  // At their own pace, pupils read how they did before the next question shows.
  const isReading = Boolean(last?.say) && app.local.passed !== last.poll;
  return [
    h("div.saying", null,
      h("p", { role: "status", tabindex: -1, "data-focus": 0 }, isReading ? last.say : say),
      app.local.seconds != null && !paused && countdown(app.local.seconds)),
    content(app, isReading),
  ];
}
