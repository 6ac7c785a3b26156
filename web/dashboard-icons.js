// The icons that a phone has no need to load.

import { STROKES } from "./icons.js";

Object.assign(STROKES, {
  boat: "M3 15h18l-3 5H6zM12 15V3l6 9h-6",
  plane: "M21 12H3M15 12L9 4M15 12l-6 8M5 12L3 9M5 12l-2 3",
  back: "M14 5l-7 7 7 7",
  bot: "M6 9h12a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM12 9V5M9 13v2M15 13v2",
  crown: "M3 19L2 7l6 5 4-8 4 8 6-5-1 12z",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  menu: "M4 6h16M4 12h16M4 18h16",
  overrule: "M4 8h14l-3-3M20 16H6l3 3",
  forward: "M10 5l7 7-7 7",
  up: "M5 14l7-7 7 7",
  down: "M5 10l7 7 7-7",
  paste: "M3 4h18v16H3zM3 9h18M3 14.5h18M11 4v16",
  warning: "M12 6v8M12 18v.1",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  rules: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14",
  study: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  sound: "M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
});
