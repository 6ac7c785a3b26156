// A map to point at. It zooms, has a dot for each tiny country, and a cross that the arrows move.

import { h, when } from "./dom.ts";
import { HALF, placeAt, project, unproject } from "./globe.js";
import { measured } from "./measured.ts";
import { iconButton } from "./parts.js";
import { t } from "./words.js";

const CLOSEST = 32;
const SNAP_PIXELS = 14;
const DRAG_PIXELS = 6;
const NARROW_PIXELS = 480;
const FIRST_TAP_ZOOM = 5;
const KM_A_UNIT = 63.71;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** The closest view that holds all those places, with a margin. */
function framing(positions, closest = 6) {
  if (!positions.length) return { zoom: 1, centre: [0, 0] };
  const points = positions.map(project);
  const spans = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
  const zoom = Math.min(closest, ...spans.map(([low, high], axis) => (1.5 * [HALF.x, HALF.y][axis]) / (high - low || 1)));
  return zoom > 1 ? { zoom, centre: spans.map(([low, high]) => (low + high) / 2) } : framing([]);
}

/** Two opposite corners of a country's frame. */
export function cornersOf([lat, lon, radius]) {
  return [-1, 1].map((side) => [Math.max(-85, Math.min(85, lat + side * radius)), Math.max(-180, Math.min(180, lon + side * radius))]);
}

function viewOf(app, key, frame, closest) {
  if (app.local.picker?.key !== key) app.local.picker = { key, ...framing(frame, closest ? CLOSEST : undefined) };
  return app.local.picker;
}

function moveTo(app, view, centre, zoom = view.zoom) {
  const limit = (value, axis) => Math.max(-[HALF.x, HALF.y][axis], Math.min([HALF.x, HALF.y][axis], value));
  Object.assign(view, { zoom: Math.max(1, Math.min(CLOSEST, zoom)), centre: centre.map(limit) });
  app.draw();
}

function zoomAbout(app, view, spot, factor) {
  const [under, zoom] = [app.map.pointAt(spot), Math.max(1, Math.min(CLOSEST, view.zoom * factor))];
  moveTo(app, view, view.centre.map((value, axis) => under[axis] + ((value - under[axis]) * view.zoom) / zoom), zoom);
}

function pinch(app, view, fingers) {
  const apart = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  const [[a, b], before] = [Object.values(fingers), Object.values(view.fingers)];
  view.fingers = fingers;
  zoomAbout(app, view, { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 }, apart([a, b]) / apart(before));
}

async function pick(app, box, point, onpick, snaps) {
  if (app.map.isReady?.() === false) return null;
  const unitsAPixel = (2 * HALF.x) / box.querySelector(".gq-panned").clientWidth;
  const away = ([, position]) => Math.hypot(...project(position).map((value, axis) => value - point[axis])) / unitsAPixel;
  const [nearest] = Object.entries(app.state.specks).sort((a, b) => away(a) - away(b));
  const under = await app.map.countryAt(point);
  // On land a dot takes only the clicks that fall on it, or Italy could hardly be hit.
  if (snaps && away(nearest) < (under ? SNAP_PIXELS / 3 : SNAP_PIXELS)) return onpick(nearest[1], nearest[0]);
  const position = unproject(point).map((degrees) => Number(degrees.toFixed(2)));
  if (Math.abs(position[1]) <= 180) onpick(position, under);
}

function gestures(app, view, onpick, snaps, closesIn) {
  return {
    onpointerdown({ clientX, clientY, pointerId, isPrimary }) {
      view.fingers = { ...(isPrimary ? {} : view.fingers), [pointerId]: { clientX, clientY } };
      view.drag = { clientX, clientY, centre: view.centre, moved: !isPrimary };
    },
    onpointermove({ clientX, clientY, buttons, currentTarget, pointerId }) {
      const { drag, fingers } = view;
      if (buttons && Object.keys(fingers ?? {}).length > 1) return pinch(app, view, { ...fingers, [pointerId]: { clientX, clientY } });
      if (!buttons || !drag || (!drag.moved && Math.hypot(clientX - drag.clientX, clientY - drag.clientY) < DRAG_PIXELS)) return;
      const scale = (2 * HALF.x) / currentTarget.querySelector(".gq-panned").clientWidth;
      drag.moved = true;
      moveTo(app, view, [drag.centre[0] - (clientX - drag.clientX) * scale, drag.centre[1] + (clientY - drag.clientY) * scale]);
    },
    onclick(event) {
      if (!onpick || view.drag?.moved) return;
      const point = app.map.pointAt(view.drag ?? event); // a click's own position is rounded
      pick(app, event.currentTarget, point, onpick, snaps);
      // On a phone the whole world is a few fingers wide, so the first tap also comes closer.
      if (closesIn && view.zoom === 1 && event.currentTarget.clientWidth < NARROW_PIXELS) moveTo(app, view, point, FIRST_TAP_ZOOM);
    },
    onwheel(event) {
      event.preventDefault();
      zoomAbout(app, view, event, event.deltaY < 0 ? 1.25 : 0.8);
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

function pin({ position, radius_km, right, hit, label, side }) {
  const style = placeAt(project(position));
  if (label) return h("span.tag", { style, "data-side": side, class: when({ hit }) }, label);
  return [
    radius_km > 0 && h("span.radius", { style: `${style};width:${(100 * radius_km) / KM_A_UNIT / HALF.x}%` }),
    h("span.pin", { style, class: when({ target: right, hit }) }),
  ];
}

/** `onpick` is given a latitude and longitude, and the code of the country there. */
export function picker(app, key, { onpick, lit = [], pins = [], snaps = true, frame = [], fills = {}, closesIn = false, closest = false }) {
  const view = viewOf(app, key, frame, closest);
  const [x, y] = view.centre;
  const zoomBy = (factor) => moveTo(app, view, view.zoom * factor <= 1 ? [0, 0] : view.centre, view.zoom * factor);
  const painted = (code, paint) => (/^[A-Z]{2}$/.test(code) ? `.gq .gq-picker .gq-land.gq-in-${code}{${paint}}` : "");
  return h("div.picker", { key },
    h("style", null, [...Object.keys(fills).map((code) => painted(code, `fill:${fills[code]}`)),
      ...lit.map((code) => painted(code, "fill:var(--gq-gold);stroke:var(--gq-gold-deep)"))].join("")),
    measured("div.porthole", {
      tabindex: 0, role: "application", "aria-label": t("Map. Arrows move it, plus and minus zoom, and Enter picks the middle."),
      ...gestures(app, view, onpick, snaps, closesIn),
    }, h("div.panned", { style: `--zoom:${view.zoom};transform:translate(${-50 - (50 * x) / HALF.x}%,${-50 + (50 * y) / HALF.y}%)` }, app.map.sheet(),
      Object.entries(app.state.specks).map(([code, position]) => h("span.speck", { style: `${placeAt(project(position))};background:${fills[code] ?? ""}`, class: when({ lit: lit.includes(code) }) })),
      pins.map(pin))),
    h("div.zoom", null,
      iconButton("plus", t("Zoom in"), null, { onclick: () => zoomBy(2) }), iconButton("minus", t("Zoom out"), null, { onclick: () => zoomBy(0.5) })));
}
