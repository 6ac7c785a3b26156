import { rulesSheet } from "../rules.js";
import { t } from "../words.js";

export function rules(app) {
  if (app.room) {
    return rulesSheet(app, [
      [t("Ask"), t("Pupils answer on their phones. The first answer stands.")],
      [t("Reveal"), t("The board shows how the answers were spread, and names nobody.")],
      [t("Score"), t("A mark counts right answers only. You can accept another answer for everyone.")],
    ], t("Keys: the right arrow or a clicker reveals and goes on."));
  }
  return rulesSheet(app, [
    [t("Ask"), t("Teams answer aloud or on slates. A pupil can also give an answer on the screen.")],
    [t("Reveal"), t("Show the answer when everyone is ready, and talk it over. Nothing moves until you say so.")],
    [t("Score"), t("Press each team that was right. Press again, or undo, to take a point back.")],
  ], t("Keys: the right arrow or a clicker reveals and goes on, and 1 to 5 give a team its point."));
}
