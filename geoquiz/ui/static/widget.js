// What anywidget calls: it puts the app on the page, and takes it off again.

import { App } from "./app.js";

function addFonts(fonts) {
  for (const [name, bytes] of Object.entries(fonts)) {
    document.fonts.add(new FontFace(`gq-${name.split("-")[0]}`, bytes, { weight: "200 1000" }));
  }
}

/** Voilà would shut the kernel down even if the pupil then chose to stay. */
function askBeforeLeaving({ state }, event) {
  if (!state.forgetful || !state.undownloaded) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "gq" });
  root.dataset.lmSuppressShortcuts = "true";
  root.tabIndex = -1; // a click on the table keeps the keys here
  el.append(root);
  addFonts(model.get("kit").fonts);
  const [app, listening] = [new App(model, root), new AbortController()];
  const { signal } = listening;
  (app.ownsPage ? document : root).addEventListener("keydown", app.onKey, { signal });
  if (app.ownsPage) addEventListener("popstate", app.onBack, { signal });
  addEventListener("beforeunload", (event) => askBeforeLeaving(app, event), { capture: true, signal });
  return () => {
    listening.abort();
    app.clock.stop();
    app.kernel.close();
    app.line?.close();
    app.map.close();
  };
}
