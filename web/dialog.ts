// Dialogs, among them the one that asks before something is lost.

import polyfill from "dialog-polyfill";
import type { ComponentChildren, VNode } from "preact";
import { h } from "./dom.ts";
import { button, iconButton } from "./parts.js";
import { t } from "./words.js";

interface Host {
  local: { notice?: string; silent?: boolean };
  set(local: { dialog: null }): void;
  closeAndSend(request: object): void;
}

function open(element: HTMLDialogElement | null): void {
  if (!element?.isConnected || element.open) return;
  if (!element.showModal) polyfill.registerDialog(element);
  element.showModal();
}

export function dialog(app: Host, selector: string, title: string, ...content: ComponentChildren[]): VNode {
  const close = () => app.set({ dialog: null });
  // An open dialog covers the page, and with it any notice.
  const trouble =
    app.local.notice ||
    (app.local.silent && t("geoquiz is not answering. Copy what you typed here, then close this box."));
  return h(
    "div",
    { key: selector + title }, // the polyfill's backdrop lies beside the dialog, and must leave with it
    h(
      `dialog.dialog${selector}`,
      { "aria-label": title, oncancel: close, ref: open },
      h("div.dialog-head", null, h("h2", null, title), iconButton("close", t("Close"), close)),
      trouble && h("p.caution", { role: "alert" }, trouble),
      content,
    ),
  );
}

/** Returns a dialog that says what will be lost, and sends the request or runs the action if told to. */
export function confirmation(
  title: string,
  losses: string | string[],
  then: object | (() => void),
  label?: string,
): (app: Host) => VNode {
  const said = () =>
    typeof losses === "string"
      ? h("p", null, losses)
      : h("ul.losses", null, ...losses.map((line) => h("li", null, line)));
  return (app) =>
    dialog(
      app,
      "",
      title,
      said(),
      h(
        "div.row",
        null,
        button(".danger", label ?? t("Delete"), () =>
          typeof then === "function" ? then() : app.closeAndSend(then),
        ),
        button("", label ? t("Cancel") : t("Keep it"), () => app.set({ dialog: null })),
      ),
    );
}
