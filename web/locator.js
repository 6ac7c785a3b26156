// The locator map on the back of a card. It is centred on its country, so Fiji stays in one piece.

import { h } from "./dom.ts";
import { RADIANS, unproject } from "./globe.js";

const LEAST_RADIUS = 5;
const LANDMARKS = 3;

let lands = null;

const vector = (lat, lon) => [Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat)];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function toGlobe(features) {
  return features.filter(({ properties }) => properties.kind === "land").map(({ properties, geometry }) => ({
    code: properties.code,
    polygons: geometry.coordinates.map((rings) => rings.map((ring) => ring.map((point) => vector(...unproject(point).map((degrees) => degrees * RADIANS))))),
  }));
}

function degreesTo(centre, polygons) {
  let nearest = -1;
  for (const [shell] of polygons) for (const point of shell) nearest = Math.max(nearest, dot(centre, point));
  return Math.acos(Math.min(1, nearest)) / RADIANS;
}

/** An azimuthal equidistant view: degrees east and north of the centre. */
function viewFrom(lat, lon) {
  const [centre, east, north] = [vector(lat, lon), vector(0, lon + Math.PI / 2), vector(lat + Math.PI / 2, lon)];
  return (point) => {
    const angle = Math.acos(Math.min(1, dot(centre, point)));
    const stretch = (angle ? angle / Math.sin(angle) : 1) / RADIANS;
    return [stretch * dot(east, point), stretch * dot(north, point)];
  };
}

function paint(canvas, { code, frame: [lat, lon, size], position }) {
  const ratio = Math.max(2, devicePixelRatio);
  const [width, height] = [(canvas.width = canvas.clientWidth * ratio), (canvas.height = canvas.clientHeight * ratio)];
  const centre = vector(lat * RADIANS, lon * RADIANS);
  // An atoll is framed widely enough to take in a few other lands, by which to place it.
  const gaps = lands.filter((land) => land.code !== code).map((land) => degreesTo(centre, land.polygons));
  const landmark = gaps.sort((a, b) => a - b)[size < 1.2 ? LANDMARKS - 1 : 0];
  const radius = Math.max(size * 1.2, LEAST_RADIUS, size < 3 ? landmark * 1.15 : 0);
  const scale = Math.min(width, height) / 2 / radius;
  const project = viewFrom(lat * RADIANS, lon * RADIANS);
  const pixel = (point) => project(point).map((value, axis) => (axis ? height / 2 - value * scale : width / 2 + value * scale));
  const style = getComputedStyle(canvas);
  const colour = (token) => style.getPropertyValue(`--gq-${token}`);
  const pen = canvas.getContext("2d");
  const unit = parseFloat(style.fontSize) * ratio;
  const reach = Math.min(110, Math.hypot(width, height) / 2 / scale + 3);

  for (const own of [false, true]) {
    pen.beginPath();
    for (const land of lands.filter((each) => (each.code === code) === own)) {
      for (const ring of land.polygons.filter((rings) => degreesTo(centre, [rings]) < reach).flat()) {
        pen.moveTo(...pixel(ring[0]));
        for (const point of ring) pen.lineTo(...pixel(point));
      }
    }
    Object.assign(pen, { fillStyle: colour(own ? "hue" : "paper"), strokeStyle: colour(own ? "ink" : "border") });
    Object.assign(pen, { lineWidth: unit * (own ? 0.08 : 0.05), lineJoin: "round" });
    pen.fill("evenodd");
    pen.stroke();
  }
  const spot = (size_) => (pen.beginPath(), pen.arc(...pixel(vector(...(position ?? [lat, lon]).map((degrees) => degrees * RADIANS))), size_, 0, 7));
  if (size * scale < unit * 0.9) {
    spot(unit * 1.1);
    Object.assign(pen, { lineWidth: unit * 0.16, strokeStyle: colour("wrong") });
    pen.stroke();
  }
  if (!position) return;
  spot(unit * 0.2);
  pen.fillStyle = colour("ink");
  pen.fill();
}

export function locator(app, back, label) {
  async function mounted(canvas) {
    // The card starts to turn first: this side of it is not in sight yet.
    await new Promise((resolve) => setTimeout(resolve, 60));
    lands ??= toGlobe(await app.map.features());
    const sizes = new ResizeObserver(() => (canvas.isConnected ? paint(canvas, back) : sizes.disconnect()));
    sizes.observe(canvas);
  }
  return h("div.locator", null, h("canvas", { key: back.code, mounted, role: "img", "aria-label": label }));
}
