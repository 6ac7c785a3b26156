// The screens of a phone that has no seat.

import { h } from "../dom.ts";
import { button, LONGEST_NAME } from "../parts.js";
import { t } from "../words.js";

function form(app, key, label, field, submit, isBusy) {
  function onsubmit(event) {
    event.preventDefault();
    if (!isBusy) submit(event.target.elements.typed?.value ?? "");
  }
  return h("form.paper.door", { key, onsubmit },
    field
      ? h("label", null, h("h2", null, label), h("input.field", { name: "typed", "data-focus": 1, autocomplete: "off", autocorrect: "off", spellcheck: "false", ...field }))
      : h("h2", { tabindex: -1, "data-focus": 1 }, label),
    h("button.button.primary.large", { type: "submit" }, isBusy ? t("Sending…") : t("Join")));
}

function told(text, ...below) {
  return h("div.paper.door", { key: text }, h("h2", { tabindex: -1, "data-focus": 1 }, text), below);
}

export const DOORS = {
  dialling: () => told(t("Connecting…")),
  code: (app) => form(app, "code", t("The code on the board"), { class: "gq-code", maxlength: 9, autocapitalize: "characters", required: true },
    (code) => ((app.local.hasKnocked = true), app.knock(code)), app.line.sending("hello")),
  name: (app) => form(app, "name", app.view.nicknames ? t("You will be given a nickname.") : t("Your name"),
    !app.view.nicknames && { maxlength: LONGEST_NAME, autocapitalize: "words" }, (name) => app.send({ do: "join", name }), app.line.sending("join")),
  elsewhere: (app) => told(t("Your seat is open in another tab."), button(".primary.large", t("Play it here"), app.line.dial)),
  full: (app) => told(t("The room is full. Share a phone, or try again later."), button(".primary.large", t("Try again"), app.line.dial)),
  closed: () => told(t("The room is closed. Thank you for playing!")),
};
