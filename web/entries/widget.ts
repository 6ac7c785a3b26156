// What anywidget calls: it puts the app on the page, and takes it off again.

import "../classes/pages.js";
import "../dashboard-icons.js";
import "../room/pages.js";
import "../sets/pages.js";
import "../study/pages.js";
import { App } from "../app.js";
import type { Model } from "../kernel.ts";
import { measure } from "../measured.ts";

type WidgetModel = Model & { get(name: "kit"): { fonts: Record<string, DataView<ArrayBuffer>> } };

function addFonts(model: WidgetModel): void {
  for (const [name, bytes] of Object.entries(model.get("kit").fonts)) {
    document.fonts.add(new FontFace(`gq-${name.split("-")[0]}`, bytes, { weight: "200 1000" }));
  }
}

function render({ model, el }: { model: WidgetModel; el: HTMLElement }): () => void {
  const root = Object.assign(document.createElement("div"), { className: "gq" });
  root.dataset.lmSuppressShortcuts = "true";
  root.tabIndex = -1; // a click on the table keeps the keys here
  el.append(root);
  addFonts(model);
  const stopMeasuring = measure(root);
  const [app, listening] = [new App(model, root), new AbortController()];
  const { signal } = listening;
  (app.ownsPage ? document : root).addEventListener("keydown", app.onKey, { signal });
  if (app.ownsPage) addEventListener("popstate", app.onBack, { signal });
  addEventListener("beforeunload", app.onLeaving, { capture: true, signal });
  return () => {
    listening.abort();
    stopMeasuring();
    app.close();
  };
}

export default { render };
