// What the home screen shows of the game.

import { h } from "../dom.ts";
import { LETTERS } from "../options.js";
import { t } from "../words.js";

export const quiz = {
  title: () => t("Quiz"),
  pitch: () => t("Any set of questions, on the projector. Teams answer aloud or on slates, at your pace."),
  audience: () => t("The whole class, or up to 5 teams"),
  lid: () => LETTERS.slice(0, 4).map((letter, place) => h("span.lid-card.lid-letter", { style: `--place:${place - 1.5}`, "data-seat": place }, letter)),
};
