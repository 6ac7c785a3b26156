// The dashboard as a widget: the whole window where it is alone in Voilà, and otherwise a box.

import { App } from "../app.js";
import { speak } from "../words.js";
import { type Component, shareKeys, speakFirst } from "./model.ts";

export const dashboard: Component = (model, root, signal) => {
  const isAlone = model.get("_is_output") && document.querySelectorAll(".jp-OutputArea-child").length <= 1;
  const ownsPage = Boolean("voila" in document.body.dataset && isAlone);
  root.classList.add(ownsPage ? "gq-whole-page" : "gq-boxed");
  const app = new App(model, root, ownsPage);
  shareKeys(ownsPage ? document.documentElement : root, app.onKey, signal);
  if (ownsPage) addEventListener("popstate", app.onBack, { signal });
  addEventListener("beforeunload", app.onLeaving, { capture: true, signal });
  speakFirst(root, () => "messages" in app.state && speak(app.state as never), signal);
  signal.addEventListener("abort", () => app.close());
};
