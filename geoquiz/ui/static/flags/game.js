import { h } from "../dom.js";
import { flag } from "../parts.js";
import { t } from "../words.js";
import { board } from "./board.js";
import { onKey } from "./keys.js";
import { setup } from "./setup.js";

function tune(before, after) {
  if (after.tally && !before.tally) return "end";
  if (before.phase === "buzz" && after.phase === "answer") return "buzz";
  const judged = after.turn?.verdicts ?? [];
  return judged.length > (before.turn?.verdicts.length ?? 0) ? judged.at(-1).outcome : null;
}

export const flags = {
  title: () => t("Flags of the World"),
  pitch: () => t("Pick a flag, name its country and light up its continent. Then try for the capital, or risk a joker."),
  audience: () => t("2 to 5 players or teams, or one pupil against robots"),
  credit: () => t("Flags of the World is after Tactic’s board game Drapeaux du Monde. This project is not affiliated with Tactic."),
  lid: (app) => app.state.lid.map((face, place) => h("span.lid-card", { style: `--place:${place - 2.5}` }, flag(app, face))),
  setup,
  board,
  onKey,
  tune,
};
