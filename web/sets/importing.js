// What was read from a file, before it is kept.

import { h } from "../dom.ts";
import { button, flag, masthead, segments, tick } from "../parts.js";
import { t } from "../words.js";
import { halves, hasPreview, tablePreview } from "./table-preview.ts";

function reading(app, form) {
  const { of_pairs, of_countries, lacks_right, first_is_right } = app.state.imported;
  const shape = (fields) => (Object.assign(form, fields), app.send({ do: "shape", as_choices: form.as_choices, wording: form.wording, tied: form.tied }));
  return h("section.paper", null, tablePreview(app),
    lacks_right && tick(t("The first option is always the right one"), first_is_right, (on) => app.send({ do: "reread", wishes: { first_is_right: on } })),
    of_countries && tick(t("These are countries: tie each question to its own"), form.tied, (tied) => shape({ tied })),
    of_pairs && [segments("shape", t("Kind"), form.as_choices, [[true, t("Four options")], [false, t("Typed answer")]], (as_choices) => shape({ as_choices })),
      h("label.labelled", null, h("span", null, t("Wording, if you want one")),
        h("input.field", { value: form.wording, maxlength: 200, placeholder: t("Capital of …?"), oninput: (event) => shape({ wording: event.target.value }) }))]);
}

function report(app) {
  const { rows, skips, notes, count, skipped, of_pairs, has_columns } = app.state.imported;
  if (of_pairs && !has_columns) return h("section.paper", null, h("p.caution", null, t("This table has several columns. Choose the question’s and the answer’s.")));
  return h("section.paper", null,
    h("h2", { "aria-live": "polite" }, t("{imported} imported, {skipped} skipped", { imported: count, skipped })),
    h("div.scrolling", { tabindex: 0, role: "group", "aria-label": t("Questions") },
      notes.map((note) => h("p.caution", null, note)),
      h("ul.skips", null, skips.map(([name, cause]) => h("li", null, t("{name}: {cause}", { name, cause })))),
      h("ul.review", null, rows.map((row) => h("li", null, row.picture && flag(app, row),
        h("p", null, row.prompt, " ", h("b", null, row.answers.join(" · ")),
          h("small", null, row.options.filter((option) => !row.answers.includes(option)).join(" · ")))))),
      count > rows.length && h("p.quiet", null, "…")));
}

export function importing(app) {
  const { imported, address } = app.state;
  const form = (app.local.scratch ??= { title: imported.title, as_choices: true, tied: true, wording: "" });
  return h("div.desk.fitted", { key: "import" },
    masthead(app, imported.file, [t("Cancel"), address]),
    h("div.halves", halves(app.state.table), hasPreview(app.state.table) && reading(app, form), report(app)),
    h("div.setup-foot", null, h("p"),
      !imported.joins && h("label.inline", null, h("span", null, t("Title")),
        h("input.field.long", { value: form.title, maxlength: 80, oninput: (event) => (form.title = event.target.value) })),
      button(".primary.large", t("Keep these questions"), () => app.send({ do: "keep", title: form.title }), { disabled: !imported.can_keep })));
}
