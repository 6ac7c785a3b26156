// The map on a phone: a plain drawing, fetched when a question first needs it.

import { h } from "../dom.ts";
import { HALF, pointOn } from "../globe.js";

const RETRY_MS = 2000;

export function lightMap(app) {
  let [world, isAsked] = [null, false];
  const element = () => app.root.querySelector(".gq-map");

  async function load() {
    isAsked = true;
    try {
      world = await (await fetch("/map")).json();
      app.state.specks = world.specks;
      app.draw();
    } catch {
      setTimeout(load, RETRY_MS);
    }
  }

  function sheet() {
    if (!isAsked) load();
    const viewBox = [-HALF.x, -HALF.y, 2 * HALF.x, 2 * HALF.y].map((units) => units * (world?.scale ?? 1)).join(" ");
    return h("svg.map", { viewBox, "aria-hidden": true },
      world?.shapes.map(({ classes, code, path }) => h("path", { class: classes, d: path, "data-code": code })));
  }

  function countryAt([x, y]) {
    const point = Object.assign(element().createSVGPoint(), { x: x * world.scale, y: -y * world.scale });
    return [...element().querySelectorAll("[data-code]")].find((land) => land.isPointInFill(point))?.dataset.code;
  }

  return { sheet, countryAt, pointAt: (event) => pointOn(element(), event), isReady: () => Boolean(world) };
}
