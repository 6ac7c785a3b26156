import { rulesSheet } from "../parts.js";
import { t } from "../words.js";

export function rules(app) {
  return rulesSheet(app, [
    [t("Ask"), t("Teams answer aloud or on slates. A pupil can also give an answer on the screen.")],
    [t("Reveal"), t("Show the answer when everyone is ready, and talk it over. Nothing moves until you say so.")],
    [t("Score"), t("Press each team that was right. Press again, or undo, to take a point back.")],
  ], t("Keys: the right arrow or a clicker reveals and goes on, and 1 to 5 give a team its point."));
}
