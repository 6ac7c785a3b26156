import { rulesSheet } from "../rules.js";
import { t } from "../words.js";

export function rules(app) {
  return rulesSheet(app, [
    [t("Plan in secret"), t("Draw 2 cards. An attack is one Justification, for range, and Actions of one domain, for power. Plan several, or pass to draw 2 more and move a step.")],
    [t("Reveal in turn"), t("Choose each target now: within range of your pawn, with a value that your power reaches. Never your home, nor where you stand or last attacked."),
      app.state.know_your_target !== false && t("Know your target: a right answer about it gives +1 power")],
    [t("Take the domain"), t("Your token and your pawn go there, and your next attack starts from it. A rival’s home also gives you one of their cards.")],
    [t("Win conflicts"), t("A domain taken this round falls to a rival with more power. From the next round on, it is safe.")],
    [t("Bonuses and Events"), t("Anyone may play a Bonus before an attack lands. Two Events change each new round. Both last one round. Keep 16 cards at most.")],
    [t("Win"), t("When somebody places their last token, the round is the last. Add up the values printed under your tokens.")],
  ], t("Keys: Tab moves between the cards, the buttons and the map, arrows move within them, and Enter chooses."));
}
