// Small pieces that every screen uses.

import { drawnIn, h } from "./dom.ts";
import { icon } from "./icons.js";
import { readingHelp } from "./reading/panel.ts";
import { select } from "./select.ts";
import { t } from "./words.js";

export const LONGEST_NAME = 24;
const QUIET_ZONE = 4;

/** The second click of a double click would land on whatever the first one brought up. */
export function once(action) {
  return (event) => event.detail < 2 && action();
}

export function button(selector, label, action, { icon: name, ...props } = {}) {
  return h(`button.button${selector}`, { type: "button", onclick: once(action), ...props },
    name && icon(name), label && h("span", null, label));
}

export function iconButton(name, label, action, props) {
  return button(".round", "", action, { icon: name, "aria-label": label, title: label, ...props });
}

export function countdown(seconds) {
  return h("span.countdown", { role: "timer" }, icon("clock"), seconds);
}

/** Moves focus to where the player acts next. */
export function focusNext(root) {
  [...root.querySelectorAll("[data-focus]")].sort((a, b) => b.dataset.focus - a.dataset.focus)[0]?.focus();
}

export function flag(app, { picture, alt = "" }) {
  return h("img.flag", { key: picture, src: app.picture(picture), alt, draggable: "false" });
}

export function languageSelect(app) {
  return h("div.language", null, icon("globe"),
    select(t("Language"), app.state.lang, Object.entries(app.state.languages), (lang) => app.speak(lang)),
    !app.state.is_for_teachers && readingHelp(app));
}

/** One of a few, as a row of radio buttons. */
export function segments(name, label, value, options, onpick) {
  return h("div.segments", { role: "radiogroup", "aria-label": label }, options.map(([key, text]) =>
    h("label", null,
      h("input", { type: "radio", name: `gq-${name}-${drawnIn()}`, checked: key === value, onchange: () => onpick(key) }),
      h("span", null, text))));
}

export function tick(label, checked, ontick) {
  return h("label.tick", null,
    h("input", { type: "checkbox", checked, onchange: (event) => ontick(event.target.checked) }), h("span", null, label));
}

export function qrCode({ size, path }, label) {
  const [corner, side] = [-QUIET_ZONE, size + 2 * QUIET_ZONE];
  return h("svg.qr", { viewBox: `${corner} ${corner} ${side} ${side}`, role: "img", "aria-label": label }, h("path", { d: path }));
}

export function fileButton(app, selector, label, request, props, prepared = (file) => file) {
  async function onchange({ target }) {
    await app.uploadAll(request, await Promise.all([...target.files].map((file) => prepared(file))));
    target.value = "";
  }
  return h(`label.button.file${selector}`, null, icon("upload"), h("span", null, label), h("input", { type: "file", onchange, ...props }));
}

/** The top of every page but the boards, with the one way back. */
export function masthead(app, title, [label, address] = [t("Home"), {}]) {
  return h("div.masthead", null,
    button(".tool", label, () => app.go(address), { icon: "back" }),
    h("h1", { tabindex: -1, "data-focus": 1 }, title),
    languageSelect(app));
}
