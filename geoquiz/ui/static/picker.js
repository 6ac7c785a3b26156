// A map to point at. It zooms, has a dot for each tiny country, and a cross that the arrows move.

import { h, when } from "./dom.js";
import { HALF, project, unproject } from "./globe.js";
import { placeAt } from "./map.js";
import { iconButton } from "./parts.js";
import { t } from "./words.js";

const CLOSEST = 16;
const SNAP_PIXELS = 14;
const DRAG_PIXELS = 6;
const KM_A_UNIT = 63.71;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function viewOf(app, key) {
  if (app.local.picker?.key !== key) app.local.picker = { key, zoom: 1, centre: [0, 0] };
  return app.local.picker;
}

function moveTo(app, view, centre, zoom = view.zoom) {
  const limit = (value, axis) => Math.max(-[HALF.x, HALF.y][axis], Math.min([HALF.x, HALF.y][axis], value));
  Object.assign(view, { zoom: Math.max(1, Math.min(CLOSEST, zoom)), centre: centre.map(limit) });
  app.draw();
}

async function pick(app, box, point, onpick, snaps) {
  const unitsAPixel = (2 * HALF.x) / box.querySelector(".gq-panned").clientWidth;
  const away = ([, position]) => Math.hypot(...project(position).map((value, axis) => value - point[axis])) / unitsAPixel;
  const [nearest] = Object.entries(app.state.specks).sort((a, b) => away(a) - away(b));
  const under = await app.map.countryAt(point);
  // On land a dot takes only the clicks that fall on it, or Italy could hardly be hit.
  if (snaps && away(nearest) < (under ? SNAP_PIXELS / 3 : SNAP_PIXELS)) return onpick(nearest[1], nearest[0]);
  const position = unproject(point).map((degrees) => Number(degrees.toFixed(2)));
  if (Math.abs(position[1]) <= 180) onpick(position, under);
}

function gestures(app, view, onpick, snaps) {
  return {
    onpointerdown: ({ clientX, clientY }) => (view.drag = { clientX, clientY, centre: view.centre, moved: false }),
    onpointermove({ clientX, clientY, buttons, currentTarget }) {
      const { drag } = view;
      if (!buttons || !drag || (!drag.moved && Math.hypot(clientX - drag.clientX, clientY - drag.clientY) < DRAG_PIXELS)) return;
      const scale = (2 * HALF.x) / currentTarget.querySelector(".gq-panned").clientWidth;
      drag.moved = true;
      moveTo(app, view, [drag.centre[0] - (clientX - drag.clientX) * scale, drag.centre[1] + (clientY - drag.clientY) * scale]);
    },
    onclick: (event) => onpick && !view.drag?.moved && pick(app, event.currentTarget, app.map.pointAt(event), onpick, snaps),
    onwheel(event) {
      event.preventDefault();
      const [under, zoom] = [app.map.pointAt(event), Math.max(1, Math.min(CLOSEST, view.zoom * (event.deltaY < 0 ? 1.25 : 0.8)))];
      moveTo(app, view, view.centre.map((value, axis) => under[axis] + ((value - under[axis]) * view.zoom) / zoom), zoom);
    },
    onkeydown(event) {
      const step = ARROWS[event.key];
      if (step) moveTo(app, view, view.centre.map((value, axis) => value + (step[axis] * 8) / view.zoom));
      else if ("+=-".includes(event.key)) moveTo(app, view, view.centre, view.zoom * (event.key === "-" ? 0.5 : 2));
      else if (event.key === "Enter" && onpick) pick(app, event.currentTarget, view.centre, onpick, snaps);
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

function pin({ position, radius_km, right }) {
  const style = placeAt(project(position));
  return [
    radius_km > 0 && h("span.radius", { style: `${style};width:${(100 * radius_km) / KM_A_UNIT / HALF.x}%` }),
    h("span.pin", { style, class: when({ target: right }) }),
  ];
}

/** `onpick` is given a latitude and longitude, and the code of the country there. */
export function picker(app, key, { onpick, lit = [], pins = [], snaps = true }) {
  const view = viewOf(app, key);
  const [x, y] = view.centre;
  const zoomBy = (factor) => moveTo(app, view, view.zoom * factor <= 1 ? [0, 0] : view.centre, view.zoom * factor);
  const codes = lit.filter((code) => /^[A-Z]{2}$/.test(code));
  return h("div.picker", { key },
    h("style", null, codes.length > 0 && `.gq .gq-picker :is(${codes.map((code) => `.gq-in-${code}`)}){fill:var(--gq-gold);stroke:var(--gq-gold-deep)}`),
    h("div.porthole", {
      tabindex: 0, role: "application", "aria-label": t("Map. Arrows move it, plus and minus zoom, and Enter picks the middle."),
      ...gestures(app, view, onpick, snaps),
    }, h("div.panned", { style: `--zoom:${view.zoom};translate:${-50 - (50 * x) / HALF.x}% ${-50 + (50 * y) / HALF.y}%` }, app.map.sheet(),
      Object.entries(app.state.specks).map(([code, position]) => h("span.speck", { style: placeAt(project(position)), class: when({ lit: lit.includes(code) }) })),
      pins.map(pin))),
    h("div.zoom", null,
      iconButton("plus", t("Zoom in"), null, { onclick: () => zoomBy(2) }), iconButton("minus", t("Zoom out"), null, { onclick: () => zoomBy(0.5) })));
}
