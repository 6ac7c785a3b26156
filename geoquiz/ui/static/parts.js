// Small pieces that every screen uses.

import { h } from "./dom.js";
import { icon } from "./icons.js";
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

export function select(label, value, options, onpick) {
  return h("select.field", { "aria-label": label, value: String(value), onchange: (event) => onpick(event.target.value) },
    options.map(([key, text]) => h("option", { value: String(key) }, text)));
}

export function languageSelect(app) {
  return h("span.language", null, icon("globe"),
    select(t("Language"), app.state.lang, Object.entries(app.state.languages), (lang) => app.speak(lang)));
}

/** One of a few, as a row of radio buttons. */
export function segments(name, label, value, options, onpick) {
  return h("div.segments", { role: "radiogroup", "aria-label": label }, options.map(([key, text]) =>
    h("label", null,
      h("input", { type: "radio", name: `gq-${name}`, checked: key === value, onchange: () => onpick(key) }),
      h("span", null, text))));
}

export function tick(label, checked, ontick) {
  return h("label.tick", null,
    h("input", { type: "checkbox", checked, onchange: (event) => ontick(event.target.checked) }), h("span", null, label));
}

export function dialog(app, selector, title, ...content) {
  const close = () => app.set({ dialog: null });
  // `mounted` would leave its content alone, so the dialog opens from an empty child.
  return h(`dialog.dialog${selector}`, { key: selector + title, "aria-label": title, oncancel: close },
    h("span", { mounted: (element) => element.parentNode.isConnected && element.parentNode.showModal() }),
    h("div.dialog-head", null, h("h2", null, title), iconButton("close", t("Close"), close)),
    // An open dialog covers the page, and with it any notice.
    (app.local.notice || app.local.silent) && h("p.caution", { role: "alert" }, app.local.notice || t("geoquiz is not answering.")),
    content);
}

/** A dialog that asks before something is deleted. */
export function confirmation(title, text, request) {
  return (app) => dialog(app, "", title, h("p", null, text), h("div.row", null,
    button(".danger", t("Delete"), () => app.closeAndSend(request)), button("", t("Keep it"), () => app.set({ dialog: null }))));
}

export function qrCode({ size, path }, label) {
  const [corner, side] = [-QUIET_ZONE, size + 2 * QUIET_ZONE];
  return h("svg.qr", { viewBox: `${corner} ${corner} ${side} ${side}`, role: "img", "aria-label": label }, h("path", { d: path }));
}

/** A game's rules, on one screen. */
export function rulesSheet(app, rules, keys) {
  return dialog(app, ".rules", t("How to play"),
    h("ol", null, rules.map(([title, text], place) =>
      h("li", null, h("span.badge", { "aria-hidden": true }, place + 1), h("h3", null, title), h("p", null, text)))),
    h("p.quiet", null, keys));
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
