// What the home screen shows of the game.

import { h } from "../dom.ts";
import { flag } from "../parts.js";
import { t } from "../words.js";

export const flags = {
  title: () => t("Flags of the World"),
  pitch: () => t("Pick a flag, name its country and light up its continent. Then try for the capital, or risk a joker."),
  audience: () => t("2 to 5 players or teams, or one pupil against robots"),
  credit: () => t("Flags of the World is after Tactic’s board game Drapeaux du Monde. This project is not affiliated with Tactic."),
  lid: (app) => app.state.lid.map((face, place) => h("span.lid-card", { style: `--place:${place - 2.5}` }, flag(app, face))),
};
