// What only the teacher does: overrule a verdict, and call time.

import { h } from "../dom.ts";
import { dialog } from "../dialog.ts";
import { button } from "../parts.js";
import { TEACHER } from "../toolbar.js";
import { t } from "../words.js";
import { topicName } from "../topics.js";
import { verdictLine } from "./verdict.js";

function overruling(app) {
  return dialog(app, "", t("Overrule a verdict"),
    h("p.quiet", null, t("Play goes back to that answer, and goes on from your verdict.")),
    h("ul.overruling", null, app.state.turn.verdicts.map((verdict, place) => h("li", null,
      h("div", null, h("p.quiet", null, topicName(verdict.topic)), verdictLine(app, verdict)),
      verdict.outcome === "right"
        ? button(".danger", t("Count as wrong"), () => app.act(TEACHER, "overrule", place))
        : button(".yes", t("Count as right"), () => app.act(TEACHER, "overrule", place))))));
}

function callingTime(app) {
  const scopes = app.can(TEACHER, "call_time") ?? [];
  const more = scopes.includes("round") && app.state.round < app.state.rounds;
  return dialog(app, "", t("Call time"),
    h("p", null, t("The pawns on the map are scored as they stand.")),
    h("div.row", null,
      button(".primary", t("End the game"), () => app.act(TEACHER, "call_time", "game")),
      more && button("", t("End only this round"), () => app.act(TEACHER, "call_time", "round"))));
}

export function overruleButton(app, selector = ".link") {
  const disabled = !app.can(TEACHER, "overrule");
  return button(selector, t("Overrule a verdict"), () => app.set({ dialog: overruling }), { icon: "overrule", disabled });
}

export function tools(app) {
  return [
    button("", t("Call time"), () => app.set({ dialog: callingTime }), { icon: "clock", disabled: !app.can(TEACHER, "call_time") }),
    overruleButton(app, ""),
  ];
}
