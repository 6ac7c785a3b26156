// What the home screen shows of the game.

import { h } from "../dom.ts";
import { t } from "../words.js";
import { cardFace } from "./cards.js";

const LID = [
  { kind: "justification", amount: 2 }, { kind: "action", domain: "military", amount: 3 }, { kind: "action", domain: "cultural", amount: 2 },
  { kind: "action", domain: "economic", amount: 3 }, { kind: "bonus", domain: "value", amount: -2 },
];

export const conquest = {
  title: () => t("Conquest"),
  pitch: () => t("Plan your attacks in secret, then win the world’s zones with culture, trade and might."),
  audience: () => t("3 or 4 players or teams, or one pupil against robots"),
  credit: () => t("Conquest is after Politiquement Correct, a board game by Martin Chauveau, Benjamin Peltier and Maxime Rosier-Moore. Its board and cards are our own."),
  lid: () => LID.map((card, place) => h("span.lid-hand", { style: `--place:${place - 2}` }, cardFace("span", card))),
};
