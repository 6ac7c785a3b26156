// Holds the ipyleaflet map, and keeps the whole world fitted to whatever room it is given.

import { boardLands } from "./board-lands.ts";
import { h } from "./dom.ts";
import { HALF, pointOn } from "./globe.js";
import { holds } from "./map/lands.ts";
import { LightMap } from "./map/light-map.ts";
import { childOf } from "./widgets/model.ts";

export function worldMap(model, fetch) {
  const sheet = document.createElement("div");
  sheet.className = "gq-sheet";
  const made = new Promise((resolve) => (model.get("_map") ? resolve() : model.on("change:_map", resolve)));
  const loaded = made.then(() => childOf(model, "_map"));
  const lands = childOf(model, "_lands").then((shared) => boardLands(shared));
  let opening = null;
  let view = null;

  const zoom = () => Math.log2(sheet.clientWidth / (2 * HALF.x));

  function fit() {
    if (!view?.obj || !sheet.clientWidth) return;
    view.obj.invalidateSize({ pan: false });
    if (view.obj.getZoom() !== zoom() || view.obj.getCenter().lng || view.obj.getCenter().lat) view.obj.setView([0, 0], zoom(), { animate: false });
  }

  // This also draws a map that was built in a hidden tab, as soon as it has a size.
  const sizes = new ResizeObserver(fit);

  async function open() {
    // At the right size from the start, the world is drawn once and not twice.
    if (sheet.clientWidth) (await loaded).set("zoom", zoom());
    view = await model.widget_manager.create_view(await loaded);
    const hook = () => (sheet.isConnected ? view.luminoWidget.constructor.attach(view.luminoWidget, sheet) : setTimeout(hook, 50));
    hook();
    await view.displayed;
    while (!view.obj) await new Promise(requestAnimationFrame);
    // ipyleaflet would send every mouse movement to the kernel.
    view.obj.off("click dblclick mousedown mouseup mouseover mouseout mousemove contextmenu preclick");
    while (!view.layer_views.views.length) await new Promise(requestAnimationFrame);
    fit();
    (await view.layer_views.views[0]).obj.addData(await lands);
    sizes.observe(sheet);
  }

  function mounted(element) {
    element.append(sheet);
    opening ??= open().catch(reportError);
  }

  let shapes = null;
  async function allShapes() {
    return (shapes ??= (await lands).map(({ properties, geometry: { type, coordinates } }) =>
      ({ code: properties.code, rings: type === "MultiPolygon" ? coordinates.flat() : coordinates })));
  }

  function close() {
    sizes.disconnect();
    // Its box has left the page by now, and Lumino would refuse to take it off again.
    view?.luminoWidget.clearFlag(view.luminoWidget.constructor.Flag.IsAttached);
    view?.remove();
  }

  return {
    kit: async () => ({ LightMap, source: { fetch, hasDetail: true } }),
    pointAt: (event) => pointOn(sheet, event),
    countryAt: async (point) => (await allShapes()).find(({ code, rings }) => code && holds(rings, point))?.code,
    sheet: () => h("div.map", { mounted, "aria-hidden": true, inert: true }),
    close,
  };
}
