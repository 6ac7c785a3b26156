// Holds the ipyleaflet map, and keeps the whole world fitted to whatever room it is given.

import { h } from "./dom.js";

// Half the width and height of the Equal Earth sheet, in the atlas's units.
const HALF = { x: 271.5, y: 132.5 };

/** Where a point of the sheet lies, as a style. */
export function placeAt([x, y]) {
  return `left:${50 + (50 * x) / HALF.x}%;top:${50 - (50 * y) / HALF.y}%`;
}

export function worldMap(model) {
  const sheet = document.createElement("div");
  sheet.className = "gq-sheet";
  const loaded = model.widget_manager.get_model(model.get("map").replace("IPY_MODEL_", ""));
  let opening = null;
  let view = null;

  function fit() {
    if (!view?.obj || !sheet.clientWidth) return;
    view.obj.invalidateSize({ pan: false });
    view.obj.setView([0, 0], Math.log2(sheet.clientWidth / (2 * HALF.x)), { animate: false });
  }

  // This also draws a map that was built in a hidden tab, as soon as it has a size.
  const sizes = new ResizeObserver(fit);

  async function open() {
    view = await model.widget_manager.create_view(await loaded);
    const hook = () => (sheet.isConnected ? view.luminoWidget.constructor.attach(view.luminoWidget, sheet) : setTimeout(hook, 50));
    hook();
    await view.displayed;
    while (!view.obj) await new Promise(requestAnimationFrame);
    // ipyleaflet would send every mouse movement to the kernel.
    view.obj.off("click dblclick mousedown mouseup mouseover mouseout mousemove contextmenu preclick");
    sizes.observe(sheet);
  }

  function mounted(element) {
    element.append(sheet);
    opening ??= open().catch(reportError);
  }

  return {
    sheet: () => h("div.map", { mounted, "aria-hidden": true, inert: true }),
    features: async () => (await loaded).get("layers")[0].get("data").features,
    close: () => sizes.disconnect(),
  };
}
