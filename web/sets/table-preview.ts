// How a table was read: what each column holds, its headings, its sheet and its encoding.

import type { ComponentChildren, VNode } from "preact";
import { h, when } from "../dom.ts";
import type { Screen } from "../screen.ts";
import { select } from "../select.ts";
import { t } from "../words.js";

interface Layout {
  rows: [number, string[]][];
  roles: string[];
  heading_row: number;
  sheet: string;
}

export interface TablePreview {
  layout: Layout | null;
  role_names: Record<string, string>;
  sheets: string[];
  /** The one that was chosen, if any. */
  sheet: string;
  /** Empty where it cannot be changed. */
  encoding: string;
  encodings: Record<string, string>;
}

type Page = Screen<{ table: TablePreview }>;

const letter = (at: number): string =>
  (at >= 26 ? letter(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));

function rows(app: Page, { rows, roles, heading_row }: Layout): VNode {
  const names: [string, string][] = [["", t("Not read")], ...Object.entries(app.state.table.role_names)];
  const choose = (at: number) => (role: string) => app.send({ do: "reread", wishes: { column: [at, role] } });
  const head = (role: string, at: number) =>
    h(
      "th",
      { scope: "col" },
      letter(at),
      select(t("Column {letter}", { letter: letter(at) }), role, names, choose(at)),
    );
  const line = ([number, cells]: Layout["rows"][number]) =>
    h(
      "tr",
      { class: when({ "of-headings": number <= heading_row }) },
      h("th", { scope: "row" }, number),
      roles.map((role, at) => h("td", { class: when({ chosen: role && number > heading_row }) }, cells[at])),
    );
  return h(
    "div.grid-preview",
    { tabindex: 0, role: "group", "aria-label": t("The first rows") },
    h("table", null, h("tr", null, h("td"), roles.map(head)), rows.map(line)),
  );
}

/** A wide table takes most of the page. */
export const halves = ({ layout }: TablePreview) => ({
  class: when({ "wide-table": (layout?.roles.length ?? 0) > 3 }),
});

export const hasPreview = ({ layout, encoding }: TablePreview) => Boolean(layout || encoding);

export function tablePreview(app: Page): ComponentChildren {
  const { layout, sheets, sheet, encoding, encodings } = app.state.table;
  function choice(
    label: string,
    value: string | number,
    options: [string | number, string][],
    wishes: (key: string) => object,
  ) {
    const onpick = (key: string) => app.send({ do: "reread", wishes: wishes(key) });
    return h("label.inline", null, h("span", null, label), select(label, value, options, onpick));
  }
  const numbered = (layout?.rows ?? []).map(([row]): [number, string] => [row, t("row {row}", { row })]);
  const named = sheets.map((each): [string, string] => [each, each]);
  return [
    h("h2", null, layout ? t("Which columns?") : t("How it was read")),
    layout && rows(app, layout),
    h(
      "div.row",
      null,
      layout &&
        numbered[0]?.[0] !== 0 &&
        choice(t("Headings"), layout.heading_row, [[0, t("None")], ...numbered], (row) => ({
          heading_row: Number(row),
        })),
      sheets.length > 1 &&
        choice(t("Sheet"), sheet, [["", t("automatic")], ...named], (key) => ({ sheet: key })),
      encoding && choice(t("Encoding"), encoding, Object.entries(encodings), (key) => ({ encoding: key })),
    ),
  ];
}
