// The lines on the map: land borders, boats and planes, and the route of an attack.

import { h, when } from "../dom.ts";
import { HALF, placeAt, project } from "../globe.js";
import { STROKES } from "../icons.js";

const BOW = { land: 0, boat: 0.08, plane: -0.14 };
const STUB = 62; // a route across the Pacific leaves by one side of the map and returns by the other

function point(app, key) {
  const [x, y] = project(app.state.zones[key].at);
  return [x, -y];
}

/** Its strokes, each with the place for its sign. */
function legs(app, from, to, way) {
  const [[x1, y1], [x2, y2]] = [point(app, from), point(app, to)];
  if (Math.abs(x2 - x1) > HALF.x) {
    const [side, rise] = [Math.sign(x1 - x2), Math.sign(y2 - y1) * 6];
    return [
      { d: `M${x1} ${y1}l${side * STUB} ${rise}`, sign: [x1 + side * STUB * 0.52, y1 + rise / 2], to },
      { d: `M${x2 - side * STUB} ${y2 - rise}L${x2} ${y2}`, sign: [x2 - side * STUB * 0.62, y2 - rise / 2], to: from },
    ];
  }
  const bow = BOW[way] * Math.sign(x2 - x1);
  const [cx, cy] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  return [{ d: `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}`, sign: [(x1 + x2) / 4 + cx / 2, (y1 + y2) / 4 + cy / 2] }];
}

function link(app, from, to, way) {
  return h("g.way", { "data-way": way, class: when({ closed: app.state.closed.includes(way) }) }, legs(app, from, to, way).map((leg) => [
    h("path", { d: leg.d }),
    way !== "land" && h("g.way-sign", { transform: `translate(${leg.sign})` },
      h("circle", { r: 4.4 }), h("path", { d: STROKES[app.state.closed.includes(way) ? "close" : way], transform: "scale(.27) translate(-12 -12)" })),
  ]));
}

function attackRoute(app) {
  const { aim, zones, player, closed } = app.state;
  return aim && h("g.attack-route", { key: aim.route.join(), "data-seat": app.place(player) }, aim.route.slice(1).map((to, step) => {
    const from = aim.route[step];
    const way = Object.keys(BOW).find((each) => !closed.includes(each) && zones[from].links[each].includes(to));
    return legs(app, from, to, way).map(({ d }) => h("path", { d, pathLength: 1, style: `--step:${step}` }));
  }));
}

// By a board's zones. Preact skips what it has been handed before, and these change once a round at most.
const drawn = new WeakMap();

function ways(app) {
  const { zones, closed } = app.state;
  if (drawn.get(zones)?.closed === closed) return drawn.get(zones);
  const links = Object.entries(zones).flatMap(([from, zone]) =>
    Object.entries(zone.links).flatMap(([way, linked]) => linked.filter((to) => from < to).map((to) => [from, to, way])));
  const signposts = links.flatMap((each) => legs(app, ...each)).filter((leg) => leg.to);
  return drawn.set(zones, {
    closed,
    lines: h("g", null, links.map((each) => link(app, ...each))),
    signs: h("div", { "aria-hidden": true }, signposts.map(({ sign: [x, y], to }) => h("span.signpost", { style: placeAt([x, -y]) }, zones[to].name))),
  }).get(zones);
}

export function routes(app) {
  const { lines, signs } = ways(app);
  return [h("svg.ways", { viewBox: `${-HALF.x} ${-HALF.y} ${2 * HALF.x} ${2 * HALF.y}`, "aria-hidden": true }, lines, attackRoute(app)), signs];
}
