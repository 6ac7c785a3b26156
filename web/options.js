// A question's options, as large buttons with a letter each.

import { h, when } from "./dom.ts";
import { icon } from "./icons.js";
import { once } from "./parts.js";

// Options have letters and buzzers digits, so that a pupil who hammers the buzzer picks no answer.
export const LETTERS = [..."ABCDEFGHIJ"];

export function optionButtons(labels, onpick, struck = [], ticked = null) {
  return h("div.options", { class: when({ wordy: labels.some((label) => /\S{13}/.test(label)) }) }, labels.map((label, place) =>
    h("button.option", {
      type: "button", disabled: !onpick || struck.includes(place), class: when({ struck: struck.includes(place) }),
      "aria-keyshortcuts": LETTERS[place], "aria-pressed": ticked?.includes(place), onclick: once(() => onpick(place)),
    }, h("kbd", { "aria-hidden": true }, struck.includes(place) ? icon("wrong") : ticked?.includes(place) ? icon("right") : LETTERS[place]), h("span", null, label))));
}

/** Presses the option whose letter was typed. */
export function pressOption(app, event) {
  const place = LETTERS.indexOf(event.key.toUpperCase());
  if (!event.repeat && !event.target.matches?.("input, textarea, select")) app.root.querySelectorAll("button.gq-option")[place]?.click();
}

/** By the key's place and not its sign, since a French keyboard needs Shift for digits. */
export function digitOf(event) {
  return /^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1];
}
