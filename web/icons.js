import { h } from "./dom.ts";

export const STROKES = {
  bonus: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  cultural: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
  economic: "M5 7c0-4 14-4 14 0s-14 4-14 0zM5 7v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  military: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  range: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM16 8l-2.5 5.5L8 16l2.5-5.5z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c4 4 4 14 0 18M12 3c-4 4-4 14 0 18",
  minus: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  plus: "M12 5v14M5 12h14",
  retry: "M9 9a3 3 0 1 1 5 2.2c-1.2 1-2 1.5-2 3M12 18v.1",
  right: "M5 13l5 5L19 7",
  speaker: "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
  wrong: "M6 6l12 12M18 6L6 18",
};

// A seat has a shape as well as a colour, for pupils who cannot tell the colours apart.
export const SHAPES = [
  "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z",
  "M3.5 3.5h17v17h-17z",
  "M12 2l10.5 18.5h-21z",
  "M12 1l11 11-11 11L1 12z",
  "M12 1l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.7L5.2 22l1.4-7.7L1 9l7.7-1z",
];

function picture(selector, viewBox, props, ...parts) {
  return h(selector, { viewBox, "aria-hidden": true, ...props }, parts);
}

export function icon(name) {
  return picture("svg.icon", "0 0 24 24", { "data-icon": name }, h("path", { d: STROKES[name] }));
}

export function marker(place) {
  return picture("svg.marker", "0 0 24 24", { "data-seat": place }, h("path", { d: SHAPES[place] }));
}

export function pawn(place) {
  return picture("svg.pawn", "0 0 28 40", { "data-seat": place },
    h("path", { d: "M10.5 14h7c0 8 2 13 7.5 18v5.5H3V32c5.5-5 7.5-10 7.5-18z" }),
    h("path", { d: SHAPES[place], transform: "translate(4.4 .6) scale(.8)" }));
}

export function star() {
  return picture("svg.star", "0 0 24 24", null, h("path", { d: SHAPES[4] }));
}
