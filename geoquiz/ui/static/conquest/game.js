import { followArrow } from "../arrows.js";
import { h } from "../dom.js";
import { pressOption } from "../options.js";
import { t } from "../words.js";
import { board } from "./board.js";
import { cardFace } from "./cards.js";
import { setup } from "./setup.js";

const LID = [
  { kind: "justification", amount: 2 }, { kind: "action", domain: "military", amount: 3 }, { kind: "action", domain: "cultural", amount: 2 },
  { kind: "action", domain: "economic", amount: 3 }, { kind: "bonus", domain: "value", amount: -2 },
];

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

export const conquest = {
  title: () => t("Conquest"),
  pitch: () => t("Plan your attacks in secret, then win the world’s zones with culture, trade and might."),
  audience: () => t("3 or 4 players or teams, or one pupil against robots"),
  credit: () => t("Conquest is after Politiquement Correct, a board game by Martin Chauveau, Benjamin Peltier and Maxime Rosier-Moore. Its board and cards are our own."),
  lid: () => LID.map((card, place) => h("span.lid-hand", { style: `--place:${place - 2}` }, cardFace("span", card))),
  /** Nobody's countdown runs while a Bonus is being chosen. */
  pauses: (app) => Boolean(app.local.bonus) || (app.shared && Boolean(app.state.you) && app.state.phase !== "plan"),
  setup,
  board,
  onKey,
  tune,
};
