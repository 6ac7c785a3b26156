import { GAMES } from "../games.js";
import { digitOf, pressOption } from "../options.js";
import { TEACHER } from "../toolbar.js";
import { board } from "./board.js";
import { setup } from "./setup.js";

function onKey(app, event) {
  const { phase, seats } = app.state;
  if (event.target.matches?.("input") && event.target.value) return;
  const seat = seats[digitOf(event) - 1];
  // Page Down is what a presenter's clicker sends.
  if (["PageDown", "ArrowRight"].includes(event.key) && phase !== "over" && !event.repeat) app.act(TEACHER, phase === "ask" ? "reveal" : "next");
  else if (event.key === "PageUp" && app.can(TEACHER, "undo") && !event.repeat) app.act(TEACHER, "undo");
  else if (phase === "reveal" && seat && !event.repeat) app.act(TEACHER, "award", seat.id);
  else pressOption(app, event);
}

Object.assign(GAMES.quiz, {
  tune: (before, after) => (after.tried && !before.tried ? (after.tried.right ? "right" : "wrong") : null),
  setup,
  board,
  onKey,
});
