import { h } from "../dom.js";
import { LETTERS, pressOption } from "../options.js";
import { TEACHER } from "../toolbar.js";
import { t } from "../words.js";
import { board } from "./board.js";
import { setup } from "./setup.js";

function onKey(app, event) {
  const { phase, seats } = app.state;
  if (event.target.matches?.("input") && event.target.value) return;
  const seat = seats[/^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1] - 1];
  // Page Down is what a presenter's clicker sends.
  if (["PageDown", "ArrowRight"].includes(event.key) && phase !== "over" && !event.repeat) app.act(TEACHER, phase === "ask" ? "reveal" : "next");
  else if (event.key === "PageUp" && app.can(TEACHER, "undo")) app.act(TEACHER, "undo");
  else if (phase === "reveal" && seat) app.act(TEACHER, "award", seat.id);
  else pressOption(app, event);
}

export const quiz = {
  title: () => t("Quiz"),
  pitch: () => t("Any set of questions, on the projector. Teams answer aloud or on slates, at your pace."),
  audience: () => t("The whole class, or up to 5 teams"),
  lid: () => LETTERS.slice(0, 4).map((letter, place) => h("span.lid-card.lid-letter", { style: `--place:${place - 1.5}`, "data-seat": place }, letter)),
  tune: (before, after) => (after.tried && !before.tried ? (after.tried.right ? "right" : "wrong") : null),
  setup,
  board,
  onKey,
};
