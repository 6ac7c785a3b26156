// A teacher's map as it was read, before it is kept.

import { h } from "../dom.ts";
import type { Name } from "../map/names.ts";
import { picker } from "../map/picker.ts";
import { button, masthead, tick } from "../parts.js";
import { type Screen, typed } from "../screen.ts";
import { select } from "../select.ts";
import { t, tn } from "../words.js";

interface State {
  address: Record<string, string>;
  map_notes: string[];
  map_read: {
    file: string;
    title: string;
    joins: boolean;
    is_table: boolean;
    map: string;
    count: number;
    labels: Name[];
    options: { name_field: string; layer: string; is_swapped: boolean };
    layers: string[];
    /** Each with its first values, and whether it can be asked about. */
    fields: [string, string, boolean][];
  };
}

type Preview = Screen<State, { title: string; asked: string[] }>;

function choices(app: Preview) {
  const [{ count, options, layers, fields }, asked] = [app.state.map_read, app.local.asked ?? []];
  const reread = (changes: object) => app.send({ do: "reread", options: changes });
  const listing = (label: string, value: string, entries: [string, string][], field: string) =>
    h(
      "label.labelled",
      null,
      h("span", null, label),
      select(label, value, entries, (key) => reread({ [field]: key })),
    );
  const ticks = fields
    .filter(([, , isAskable]) => isAskable)
    .map(([field, sample]) =>
      tick([h("b", null, field), " ", h("small", null, sample)], asked.includes(field), (on: boolean) =>
        app.set({ asked: on ? [...asked, field] : asked.filter((other) => other !== field) }),
      ),
    );
  return h(
    "section.paper.side-form",
    null,
    h("h2", { "aria-live": "polite" }, tn("{n} place", "{n} places", count)),
    app.state.map_notes.map((note) => h("p.caution", null, note)),
    layers.length > 1 &&
      listing(
        t("Layer"),
        options.layer,
        layers.map((name) => [name, name]),
        "layer",
      ),
    fields.length > 0 &&
      listing(
        t("The names are in"),
        options.name_field,
        fields.map(([field, sample]) => [field, `${field}: ${sample}`]),
        "name_field",
      ),
    ticks.length > 0 && [h("h3", null, t("Also ask about")), ticks],
    tick(t("Exchange latitude and longitude"), options.is_swapped, (is_swapped: boolean) =>
      reread({ is_swapped }),
    ),
  );
}

export function mapImport(app: Preview) {
  const { map_read: read, address } = app.state;
  const { title = read.title, asked = [] } = app.local;
  const oninput = (event: Event) => app.set({ title: typed(event) });
  const map = picker(app, read.map, { map: read.map, names: read.labels });
  return h(
    "div.desk.fitted.with-side",
    { key: "map import" },
    masthead(app, read.file, [t("Cancel"), address]),
    h(
      "div.map-and-side",
      null,
      h("section.paper.map-paper", null, h("div.pointing", null, map)),
      choices(app),
    ),
    h(
      "div.setup-foot",
      null,
      h(
        "p",
        null,
        read.is_table &&
          button(".tool", t("Read it as questions instead"), () => app.send({ do: "read_questions" })),
      ),
      !read.joins &&
        h(
          "label.inline",
          null,
          h("span", null, t("Title")),
          h("input.field.long", { value: title, maxlength: 80, oninput }),
        ),
      button(".primary.large", t("Keep this map"), () => app.send({ do: "keep", title, fields: asked })),
    ),
  );
}
