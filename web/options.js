// A question's options, as large buttons with a letter each.

import { h, when } from "./dom.ts";
import { icon } from "./icons.js";
import { once } from "./parts.js";
import { gloss } from "./reading/help.ts";

// Options have letters and buzzers digits, so that a pupil who hammers the buzzer picks no answer.
export const LETTERS = [..."ABCDEFGHIJ"];

export function optionButtons(labels, onpick, struck = [], ticked = null, leftOut = []) {
  return h("div.options", { class: when({ wordy: labels.some((label) => /\S{13}/.test(label)) }) }, labels.map((label, place) => !leftOut.includes(place) &&
    h("button.option", {
      type: "button", disabled: !onpick || struck.includes(place), class: when({ struck: struck.includes(place) }),
      "aria-keyshortcuts": LETTERS[place], "aria-pressed": ticked?.includes(place), onclick: once(() => onpick(place)),
    }, h("kbd", { "aria-hidden": true }, struck.includes(place) ? icon("wrong") : ticked?.includes(place) ? icon("right") : LETTERS[place]), h("span", null, h("bdi", null, label), gloss(label)))));
}

/** Presses the option whose letter was typed. A keyboard with another script goes by the key's place. */
export function pressOption(app, event) {
  const letter = /^[^\0-\u024f]/.test(event.key) || event.key === "Process" ? event.code.replace("Key", "") : event.key.toUpperCase();
  const option = [...app.root.querySelectorAll("button.gq-option")].find((each, place) => (each.getAttribute("aria-keyshortcuts") ?? LETTERS[place]) === letter);
  if (!event.repeat && !event.target.matches?.("input, textarea, select")) option?.click();
}

/** By the key's place and not its sign, since a French keyboard needs Shift for digits. */
export function digitOf(event) {
  return /^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1];
}
