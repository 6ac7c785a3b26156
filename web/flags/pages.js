import { GAMES } from "../games.js";
import { board } from "./board.js";
import { onKey } from "./keys.js";
import { setup } from "./setup.js";

function tune(before, after) {
  if (after.tally && !before.tally) return "end";
  if (before.phase === "buzz" && after.phase === "answer") return "buzz";
  const judged = after.turn?.verdicts ?? [];
  return judged.length > (before.turn?.verdicts.length ?? 0) ? judged.at(-1).outcome : null;
}

Object.assign(GAMES.flags, {
  setup,
  board,
  onKey,
  tune,
});
