import { dialog } from "./dialog.ts";
import { h } from "./dom.ts";
import { t } from "./words.js";

/** A game's rules, on one screen. */
export function rulesSheet(app, rules, keys) {
  return dialog(app, ".rules", t("How to play"),
    h("ol", null, rules.map(([title, text, houseRule], place) =>
      h("li", null, h("span.badge", { "aria-hidden": true }, place + 1), h("h3", null, title), h("p", null, text, houseRule && [" ", h("b", null, `${houseRule}.`)])))),
    h("p.quiet", null, keys));
}
