// Pasting pupils' codes, and the classes that have one homework side by side.

import type { ComponentChildren, VNode } from "preact";
import { dialog } from "../dialog.ts";
import { h } from "../dom.ts";
import { button } from "../parts.js";
import type { Screen } from "../screen.ts";
import { skillName } from "../topics.js";
import { number, t } from "../words.js";

interface Compared {
  classes: { name: string; pupils: number; done: number; late: number; mean: number | null }[];
  questions: { text: string; kind: string; short: string; shares: (number | null)[] }[];
}

type Page = Screen<{ assignment: { compared: Compared | null } }, { notice: string }> & {
  closeAndSend(request: object): void;
  upload(request: object, content: Blob): void;
};

function pasting(app: Page): VNode {
  function onsubmit(event: Event): void {
    event.preventDefault();
    app.upload(
      { do: "paste_codes" },
      new Blob([new FormData(event.target as HTMLFormElement).get("text") ?? ""]),
    );
  }
  return dialog(
    app,
    ".wide",
    t("Paste codes"),
    h(
      "form.stack-of-fields",
      { onsubmit },
      h(
        "label.labelled",
        null,
        h(
          "span",
          null,
          t("Paste the messages or a form’s answers, all at once. The text around the codes does no harm."),
        ),
        h("textarea.field", { name: "text", rows: 10, required: true, autofocus: true, spellcheck: "false" }),
      ),
      h("button.button.primary.large", { type: "submit" }, t("Take them in")),
    ),
  );
}

export const pasteButton = (app: Page, style: string) =>
  button(style, t("Paste codes"), () => app.set({ dialog: pasting }), { icon: "paste" } as object);

function share(value: number | null): VNode {
  if (value === null) return h("td", null, "–");
  return h("td", { "data-shade": Math.min(4, Math.floor(5 * value)) }, number(value, { style: "percent" }));
}

export function comparison(app: Page): ComponentChildren {
  const { compared } = app.state.assignment;
  if (!compared) return null;
  const { classes, questions } = compared;
  const row = (heading: ComponentChildren, cells: VNode[], title?: string) =>
    h("tr", null, h("th", { scope: "row", title }, heading), cells);
  const heads = [t("Class"), ...classes.map(({ name }) => name)];
  return [
    h("h2", null, t("The classes compared")),
    h(
      "table.ledger.side-by-side",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((name) => h("th", { scope: "col" }, h("bdi", null, name))),
        ),
      ),
      h(
        "tbody",
        null,
        row(
          t("Handed in"),
          classes.map(({ done, pupils }) => h("td", null, `${done} / ${pupils}`)),
        ),
        row(
          t("Late"),
          classes.map(({ late }) => h("td", null, late)),
        ),
        row(
          t("Mean"),
          classes.map(({ mean }) => share(mean)),
        ),
        questions.map(({ text, kind, short, shares }) =>
          row(
            [h("bdi", null, short), kind !== "own" && h("small", null, skillName(kind))],
            shares.map(share),
            text,
          ),
        ),
      ),
    ),
  ];
}
