// A class list as it was read, before its pupils are added.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { button, masthead } from "../parts.js";
import type { Screen } from "../screen.ts";
import { halves, type TablePreview, tablePreview } from "../sets/table-preview.ts";
import { t, tn } from "../words.js";

interface State {
  file: string;
  address: Record<string, string>;
  pupils: [string, string][];
  notes: string[];
  table: TablePreview;
}

export function listPreview(app: Screen<State>): VNode {
  const { file, address, pupils, notes } = app.state;
  const line = ([name, identifier]: [string, string]) =>
    h("li", null, h("bdi", null, name), h("b", null, identifier));
  return h(
    "div.desk.fitted",
    { key: "class list" },
    masthead(app, file, [t("Cancel"), address]),
    h(
      "div.halves",
      halves(app.state.table),
      h("section.paper", null, tablePreview(app)),
      h(
        "section.paper",
        null,
        h("h2", { "aria-live": "polite" }, tn("{n} pupil", "{n} pupils", pupils.length)),
        h(
          "div.scrolling",
          { tabindex: 0, role: "group", "aria-label": t("Class list") },
          notes.map((note) => h("p.caution", null, note)),
          h("ul.handed-in", null, pupils.map(line)),
        ),
      ),
    ),
    h(
      "div.setup-foot",
      null,
      h("p"),
      button(".primary.large", t("Add these pupils"), () => app.send({ do: "keep" }), {
        disabled: !pupils.length,
      } as object),
    ),
  );
}
