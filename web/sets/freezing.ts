// A set's drawn questions: look through them, swap any, and freeze them.

import type { ComponentChildren, VNode } from "preact";
import { setting } from "../classes/setting.ts";
import { confirmation } from "../dialog.ts";
import { h } from "../dom.ts";
import { button, flag, iconButton, masthead, tick } from "../parts.js";
import type { Asking, Solution } from "../protocol.ts";
import { type Screen, typed } from "../screen.ts";
import { select } from "../select.ts";
import { t, tn } from "../words.js";
import { chosenSet, titleOf } from "./choosing.js";
import { levelSelect } from "./levels.ts";
import { setButtons } from "./sharing.js";

const COUNTS = [5, 10, 15, 20, 30, 50];

interface Row {
  id: string;
  question: Asking;
  solution: Solution;
}

interface State {
  set_id: string;
  title: string;
  usual_title: string;
  is_frozen: boolean;
  was_frozen: boolean;
  has_swaps: boolean;
  level: string;
  sizes: { questions: number };
  rows: Row[];
}

type Page = Screen<State, { frozenTitle: string; showsAnswers: boolean }>;

/** Frozen questions may well be on the projector. */
const showsAnswers = ({ state, local }: Page) => !state.is_frozen || Boolean(local.showsAnswers);

function row(app: Page, { id, question, solution }: Row, at: number): VNode {
  const { text, image, options, mode } = question;
  const wrong = mode === "parts" ? [] : options.filter((_, option) => !solution.right.includes(option));
  const named = (label: string) => `${label}: ${t("question {number}", { number: at + 1 })}`;
  return h(
    "li",
    { key: id },
    image && flag(app, image),
    h(
      "p",
      null,
      text,
      showsAnswers(app) &&
        h("small", null, h("b", null, solution.answers.join(" · ")), ["", ...wrong].join(" · ")),
    ),
    button("", t("Swap"), () => app.send({ do: "swap", id }), { "aria-label": named(t("Swap")) } as object),
    iconButton("close", named(t("Remove")), () => app.send({ do: "remove", id }), {}),
  );
}

function drawing(app: Page): ComponentChildren {
  const { set_id, level, rows, usual_title, was_frozen, has_swaps } = app.state;
  function draw(changes: object): void {
    const request = { do: "draw", count: rows.length, level, ...changes };
    const asking = confirmation(
      t("Draw again?"),
      t("The questions that you swapped will be replaced too."),
      request,
      t("Draw again"),
    );
    if (has_swaps) app.set({ dialog: asking });
    else app.send(request);
  }
  const counts = [...new Set([...COUNTS, rows.length])].sort((a, b) => a - b);
  const sizes = counts.map((n): [number, string] => [n, tn("{n} question", "{n} questions", n)]);
  const title = app.local.frozenTitle ?? usual_title;
  const oninput = (event: Event) => app.set({ frozenTitle: typed(event) });
  return [
    h(
      "p.quiet",
      null,
      t("Swap any question, then freeze them. Paper, the projector, phones and homework will all ask these."),
    ),
    h(
      "div.row.freezing-tools",
      null,
      select(t("How many questions"), rows.length, sizes, (n) => draw({ count: Number(n) })),
      levelSelect(chosenSet(app, { set: set_id }), level, (chosen) => draw({ level: chosen })),
      h("input.field", { type: "text", "aria-label": t("Title"), maxlength: 80, value: title, oninput }),
      button(".primary", t("Freeze these questions"), () => app.send({ do: "freeze", title })),
      was_frozen && button("", t("Undo"), () => app.send({ do: "undo" })),
    ),
  ];
}

function frozen(app: Page): ComponentChildren {
  const { set_id, sizes } = app.state;
  return [
    h(
      "p.quiet",
      null,
      t(
        "These questions are frozen, and kept under My sets. Paper, the projector, phones and homework all ask the same.",
      ),
    ),
    h(
      "div.row",
      null,
      setButtons(app, set_id, sizes),
      button("", t("Set homework"), () => app.set({ dialog: setting(set_id) })),
      tick(t("Show the answers"), showsAnswers(app), (isOn: boolean) => app.set({ showsAnswers: isOn })),
    ),
  ];
}

export function freezing(app: Page): VNode {
  const { title, is_frozen, rows, sizes } = app.state;
  return h(
    "div.desk",
    { key: "freeze" },
    masthead(app, h("bdi", null, titleOf({ title })), [t("Question sets"), { page: "sets" }]),
    h(
      "section.paper",
      null,
      h("h2", null, tn("{n} question", "{n} questions", sizes.questions)),
      is_frozen ? frozen(app) : drawing(app),
      h(
        "ol.drawn-questions",
        null,
        rows.map((each, at) => row(app, each, at)),
      ),
      h(
        "div.row",
        null,
        button("", t("Add a question"), () => app.send({ do: "add" }), { icon: "plus" } as object),
      ),
    ),
  );
}

/** Stands in the editor for the choice of places, which would change nothing. */
export function frozenNote(app: Screen<unknown>, id: string): VNode {
  return h(
    "div.stack-of-fields",
    null,
    h("p", null, t("This set’s questions from the atlas are frozen, so they are the same every time.")),
    h(
      "div.row",
      null,
      button(".primary", t("See or swap them"), () => app.go({ freeze: id })),
      button("", t("Unfreeze"), () => app.send({ do: "thaw" })),
    ),
  );
}
