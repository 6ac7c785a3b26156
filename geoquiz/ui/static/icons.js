import { h } from "./dom.js";

export const STROKES = {
  boat: "M3 15h18l-3 5H6zM12 15V3l6 9h-6",
  bonus: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  cultural: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
  economic: "M5 7c0-4 14-4 14 0s-14 4-14 0zM5 7v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  military: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  plane: "M21 12H3M15 12L9 4M15 12l-6 8M5 12L3 9M5 12l-2 3",
  range: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM16 8l-2.5 5.5L8 16l2.5-5.5z",
  back: "M14 5l-7 7 7 7",
  bot: "M6 9h12a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM12 9V5M9 13v2M15 13v2",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c4 4 4 14 0 18M12 3c-4 4-4 14 0 18",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  menu: "M4 6h16M4 12h16M4 18h16",
  overrule: "M4 8h14l-3-3M20 16H6l3 3",
  minus: "M5 12h14",
  forward: "M10 5l7 7-7 7",
  up: "M5 14l7-7 7 7",
  down: "M5 10l7 7 7-7",
  paste: "M3 4h18v16H3zM3 9h18M3 14.5h18M11 4v16",
  warning: "M12 6v8M12 18v.1",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  plus: "M12 5v14M5 12h14",
  retry: "M9 9a3 3 0 1 1 5 2.2c-1.2 1-2 1.5-2 3M12 18v.1",
  right: "M5 13l5 5L19 7",
  rules: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14",
  study: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  sound: "M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  wrong: "M6 6l12 12M18 6L6 18",
};

// A seat has a shape as well as a colour, for pupils who cannot tell the colours apart.
const SHAPES = [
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
  return picture("svg.icon", "0 0 24 24", null, h("path", { d: STROKES[name] }));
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
