// The guide: the goal, and one tip for whatever is to be done now.

import { h } from "../dom.ts";
import { iconButton } from "../parts.js";
import { kept } from "../storage.ts";
import { t } from "../words.js";

function planningTip({ you, waiting, draft, plan, hint, prospects, hand }) {
  if (!waiting.includes(you)) return t("Everyone plans in secret. Show your cards when the others have looked away.");
  if (plan.length && !draft.cards.length) return t("A second attack starts where the first one ends. Add one, or say that your plan is ready.");
  if (!plan.length && !hint.length) {
    return [...hand, ...draft.cards].some((card) => card.kind === "justification")
      ? t("Your Actions are too weak for any zone in range. Pass, to draw 2 more cards and move one step.")
      : t("An attack needs a Justification, and you hold none. Pass, to draw 2 more cards and move one step.");
  }
  if (!draft.range) return [t("Pick a Justification: its range is how many steps you can go from your pawn."), hint.length > 0 && ` ${t("The glowing cards would make a good attack.")}`];
  if (Object.values(prospects).some((zone) => zone.light === "open")) return t("You can take any golden zone. You will choose one when your plan is revealed, so say that it is ready.");
  return t("Now add Actions of one domain. Together they must reach a value that the map shows.");
}

function tip(app) {
  const { phase, player } = app.state;
  if (phase === "plan" && app.inRoom && !app.state.you) return t("On the captain’s phone, pick a Justification for range, and Actions of one domain for power. The phone lists the zones that you can take.");
  if (phase === "plan") return planningTip(app.state);
  if (phase === "question") return t("A right answer gives +1 power. A wrong one costs nothing.");
  if (phase === "respond" && app.clock.isRunning()) return t("Before an attack lands, anyone may play a Bonus card to help it or to stop it.");
  if (phase === "round_over") return t("The tokens on the map are now safe. Two Events change the next round.");
  if (!player || phase === "respond" || app.seat(player).bot) return t("Plans are revealed in turn. A token placed this round falls to a rival with more power: that is a conflict.");
  if (phase === "move") return t("You passed, and drew 2 cards. You may move to a golden zone next door.");
  if (!app.can(player, "target") && !app.can(player, "study")) return t("No zone is left that this attack can take. Play a Bonus that helps, or give it up.");
  return t("Choose a golden zone. Your token and your pawn go there. A rival’s home zone also wins you one of their cards.");
}

const isGuided = ({ state, local }) => state.guided && state.phase !== "over" && local.unguided !== state.game_id;

export function isOpening(app) {
  const { round, phase, game_id } = app.state;
  return isGuided(app) && round === 1 && phase === "plan" && (app.local.opened ?? kept("opened")) !== game_id;
}

/** On an old projector the guide lies over the log, so it tells of the round's last conflict itself. */
function conflict(app) {
  const { phase, history, player } = app.state;
  const needsTheMap = phase === "plan" || (player && !app.seat(player).bot);
  const line = !needsTheMap && history.filter((each) => each.is_conflict).pop();
  return line && `${line.text} `;
}

export function guide(app) {
  return isGuided(app) && h("div.guide", null, iconButton("close", t("Close the guide"), () => app.set({ unguided: app.state.game_id })),
    h("p", null, h("b", null, t("Goal: cover the highest values with your tokens.")), " ", h("span", { role: "status" }, conflict(app), tip(app))));
}
