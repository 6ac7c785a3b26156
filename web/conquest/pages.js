import { followArrow } from "../arrows.js";
import { GAMES } from "../games.js";
import { pressOption } from "../options.js";
import { board } from "./board.js";
import { setup } from "./setup.js";

function tune(before, after) {
  if (after.phase === "over" && before.phase !== "over") return "end";
  const play = after.plays.at(-1);
  return play && play.number !== before.plays?.at(-1)?.number ? { took: "right", spoiled: "wrong" }[play.type] ?? "buzz" : null;
}

function onKey(app, event) {
  if (event.key === "Escape" && app.local.bonus) app.set({ bonus: null });
  else if (app.state.phase === "question") pressOption(app, event);
  else if (event.target.closest?.(".gq-zone") || !app.root.querySelector("button.gq-playing-card")) followArrow(app, event, ".gq-zone", 2);
  else followArrow(app, event, "button.gq-playing-card", 0);
}

Object.assign(GAMES.conquest, {
  /** Nobody's countdown runs while a Bonus is being chosen. */
  pauses: (app) => Boolean(app.local.bonus) || (app.shared && Boolean(app.state.you) && app.state.phase !== "plan"),
  setup,
  board,
  onKey,
  tune,
});
