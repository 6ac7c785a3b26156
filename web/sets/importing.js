// What was read from a file, before it is kept.

import { h, when } from "../dom.ts";
import { button, flag, masthead, segments, tick } from "../parts.js";
import { select } from "../select.ts";
import { t } from "../words.js";

const letter = (place) => (place >= 26 ? letter(Math.floor(place / 26) - 1) : "") + String.fromCharCode(65 + (place % 26));

function columns(app, form) {
  const { preview, columns: chosen, has_header, of_countries } = app.state.imported;
  const reread = (wishes) => app.send({ do: "reread", wishes });
  const shape = (fields) => (Object.assign(form, fields), app.send({ do: "shape", as_choices: form.as_choices, wording: form.wording, tied: form.tied }));
  const places = Array.from({ length: Math.max(...preview.map((row) => row.length)) }, (_, place) => place);
  const picked = chosen ?? form.columns;
  function choose(side, column) {
    const pair = picked.map((old, at) => (at === side ? column : old === column ? picked[side] : old));
    form.columns = pair;
    if (pair.every(Boolean)) reread({ columns: pair });
    else app.draw();
  }
  const columnSelect = (side, label) => h("label.inline", null, h("span", null, label),
    select(label, picked[side], [[0, "…"], ...places.map((place) => [place + 1, `${letter(place)}: ${preview[0][place] ?? ""}`])], (column) => choose(side, Number(column))));
  return h("section.paper", null,
    h("h2", null, t("Which columns?")),
    h("div.grid-preview", { tabindex: 0, role: "group", "aria-label": t("The first rows") }, h("table", null,
      h("tr", null, places.map((place) => h("th", { scope: "col" }, letter(place)))),
      preview.map((row) => h("tr", null, places.map((place) => h("td", { class: when({ chosen: picked.includes(place + 1) }) }, row[place])))))),
    h("div.row", null, columnSelect(0, t("Question")), columnSelect(1, t("Right answer"))),
    tick(t("The first row holds headings"), has_header, (on) => reread({ has_header: on })),
    of_countries && tick(t("These are countries: tie each question to its own"), form.tied, (tied) => shape({ tied })),
    segments("shape", t("Kind"), form.as_choices, [[true, t("Four options")], [false, t("Typed answer")]], (as_choices) => shape({ as_choices })),
    h("label.labelled", null, h("span", null, t("Wording, if you want one")),
      h("input.field", { value: form.wording, maxlength: 200, placeholder: t("Capital of …?"), oninput: (event) => shape({ wording: event.target.value }) })));
}

function report(app) {
  const { rows, skips, notes, count, skipped, preview, columns: chosen } = app.state.imported;
  if (preview.length && !chosen) return h("section.paper", null, h("p.caution", null, t("This table has several columns. Choose the question’s and the answer’s.")));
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
  const form = (app.local.scratch ??= { title: imported.title, as_choices: true, tied: true, wording: "", columns: [0, 0] });
  return h("div.desk.fitted", { key: "import" },
    masthead(app, imported.file, [t("Cancel"), address]),
    h("div.halves", null, imported.preview.length > 0 && columns(app, form), report(app)),
    h("div.setup-foot", null, h("p"),
      !imported.joins && h("label.inline", null, h("span", null, t("Title")),
        h("input.field.long", { value: form.title, maxlength: 80, oninput: (event) => (form.title = event.target.value) })),
      button(".primary.large", t("Keep these questions"), () => app.send({ do: "keep", title: form.title }), { disabled: !imported.can_keep })));
}
