// “Find them all”: every place of a set, by pointing or by typing, against the clock.

import { createElement } from "preact";
import { confirmation } from "../dialog.ts";
import { h } from "../dom.ts";
import { button, languageSelect, segments, tick } from "../parts.js";
import { select } from "../select.ts";
import { titleOf } from "../sets/choosing.js";
import { levels } from "../sets/levels.ts";
import { keep } from "../storage.ts";
import { t } from "../words.js";
import { asking, Clock, ending, hidesClock, type Page } from "./finding.ts";

export function drill(app: Page) {
  const { address, title, learner, question, prompt, drill_size, has_levels } = app.state;
  const { way, level, seconds, results } = app.state.drill;
  function start(changes: object): void {
    const request = { do: "start", way, level, ...changes };
    const asking = confirmation(
      t("Start again?"),
      t("This go will not count for your personal best."),
      request,
      t("Start again"),
    );
    if (question && results.length) app.set({ dialog: asking });
    else app.send(request);
  }
  function hide(isShown: boolean): void {
    keep("hides clock", !isShown);
    app.set({ hidesClock: !isShown });
  }
  const ways = [
    ["point", t("By pointing")],
    ["type", t("By typing")],
  ];
  const back = () => app.go(address.pupil ? { page: "study", pupil: address.pupil } : {});
  return h(
    "div.table.quiz.sitting",
    { key: "drill" },
    h(
      "div.bar",
      null,
      button(".tool", address.pupil ? t("Study") : t("Home"), back, { icon: "back" } as object),
      h(
        "h1.round-name",
        null,
        h("small", null, [learner, titleOf({ title })].filter(Boolean).join(" · ")),
        t("Find them all"),
      ),
      h(
        "p.steps",
        null,
        h("b", null, `${results.length} / ${drill_size}`),
        question && !hidesClock(app) && createElement(Clock, { key: prompt, seconds }),
      ),
      languageSelect(app),
    ),
    h("div.easel", null, question ? asking(app, question) : ending(app)),
    h(
      "div.teams.drill-tools",
      null,
      segments("way", t("Find them all"), way, ways, (chosen: string) => start({ way: chosen })),
      has_levels && select(t("Level"), level, levels(), (chosen) => start({ level: chosen })),
      tick(t("Show the clock"), !hidesClock(app), hide),
      h("span.grow"),
      button(".tool", t("Start again"), () => start({})),
    ),
  );
}
