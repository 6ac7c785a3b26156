// The guided first round: one tip for whatever is to be done now.

import { h } from "../dom.ts";
import { iconButton } from "../parts.js";
import { t } from "../words.js";

function planningTip({ you, waiting, draft, plan, hint, prospects }) {
  if (!waiting.includes(you)) return t("Each zone shows three values. Beat one with your cards, and it scores that many points. First, everyone plans in secret.");
  if (plan.length && !draft.cards.length) return t("A second attack starts where the first one ends. Add one, or say that your plan is ready.");
  if (!plan.length && !hint.length) return t("These cards cannot take a zone yet. Pass: you draw 2 more cards, and may move one step.");
  if (!draft.range) return t("Pick a Justification: its range is how many steps you can go from your pawn. The glowing cards would make a good attack.");
  if (Object.values(prospects).some((zone) => zone.light === "open")) return t("You can take any golden zone. You will choose one when your plan is revealed, so say that it is ready.");
  return t("Now add Actions of one domain. Together they must reach a zone’s value in that domain. Point at a zone to see what it needs.");
}

function tip(app) {
  const { phase, player } = app.state;
  if (phase === "plan" && app.inRoom && !app.state.you) return t("On the captain’s phone, pick a Justification for range, and Actions of one domain for power. The phone lists the zones that you can take.");
  if (phase === "plan") return planningTip(app.state);
  if (phase === "respond") return t("Before an attack lands, anyone may play a Bonus card to help it or to stop it.");
  if (phase === "round_over") return t("Two Events change the next round. The game ends when somebody has placed all their tokens. Now you know it all!");
  if (!player || app.seat(player).bot) return t("Plans are revealed in turn. Watch the map: a rival may take your target first.");
  if (phase === "move") return t("You passed, and drew 2 cards. You may move to a golden zone next door.");
  return t("Choose a golden zone. Your token and your pawn go there. A rival’s home zone also wins you one of their cards.");
}

export function guide(app) {
  const { guided, round, phase, game_id } = app.state;
  if (!guided || round > 1 || phase === "over" || app.local.unguided === game_id) return null;
  return h("div.guide", null, iconButton("close", t("Close the guide"), () => app.set({ unguided: game_id })), h("p", { role: "status" }, tip(app)));
}
