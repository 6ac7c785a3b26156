import { rulesSheet } from "../rules.js";
import { t } from "../words.js";

export function rules(app) {
  return rulesSheet(app, [
    [t("Name a flag"), t("Pick a flag and name its country. If you are right, one of your five pawns goes on its continent."),
      app.state.house?.find_it && t("Find it: point to a named country for +1")],
    [t("Go on, or stop"), t("The capital is worth +1, then a fact +1. A wrong answer costs nothing, but ends your turn."),
      app.state.house?.always_go_on && t("Always go on to the capital and the fact")],
    [t("Risk a joker"), t("Straight after naming a country, you may take a joker from the board: +3 if right, −2 if wrong.")],
    [t("Buzz to steal"), t("After a wrong answer, all but the player and the quizmaster may buzz: +1 if right, −1 if wrong.")],
    [t("Score the round"), t("A fifth pawn ends the round. Score 1 per pawn, 1 per continent, and 1 for placing all five.")],
    [t("Win"), t("After the last round, the highest score wins. The teacher can overrule a verdict until the next flag is picked.")],
  ], t("Keys: arrows and Enter pick a flag, A to D answer, and 1 to 5 buzz."));
}
