// The editor's second tab: the list of the teacher's own questions, and the one that is open.

import { h, when } from "../dom.ts";
import { icon } from "../icons.js";
import { button, iconButton, tick } from "../parts.js";
import { t } from "../words.js";
import { questionForm } from "./question-form.js";
import { importButtons } from "./sharing.js";

function list(app, scratch) {
  const { listing: { rows, start, found, page }, editing, open } = app.state;
  const search = (fields) => (Object.assign(scratch, fields), app.send({ do: "search", text: scratch.text, only_doubts: scratch.only_doubts }));
  const turn = (by) => () => app.send({ do: "turn", start: start + by * page });
  function add() {
    Object.assign(scratch, { text: "", only_doubts: false });
    app.send({ do: "add", kind: open.kind === "true_false" ? "single_choice" : open.kind });
  }
  return h("div.question-list", null,
    button(".primary", t("Add a question"), add, { icon: "plus" }),
    h("input.field", { type: "search", "aria-label": t("Search"), placeholder: t("Search"), value: scratch.text, oninput: (event) => search({ text: event.target.value }) }),
    tick(t("Only those with a warning"), scratch.only_doubts, (only_doubts) => search({ only_doubts })),
    h("ol", null, rows.map(([index, prompt, doubted]) => h("li", null,
      h("button", { type: "button", class: when({ open: index === editing.index }), "aria-current": index === editing.index, onclick: () => app.send({ do: "open", index }) },
        h("b", null, index + 1), h("span", null, prompt || "…"), doubted && h("span.warning", { role: "img", "aria-label": t("Warning") }, icon("warning")))))),
    !found && h("p.quiet", null, t("No question matches.")),
    found > page && h("div.row.foot", null,
      iconButton("back", t("Earlier questions"), null, { onclick: turn(-1), disabled: !start }), `${start + 1}–${start + rows.length} / ${found}`,
      iconButton("forward", t("Later questions"), null, { onclick: turn(1), disabled: start + page >= found })),
    h("div.row", null, importButtons(app, ".link")));
}

function tools(app) {
  const { editing: { index }, sizes } = app.state;
  const move = (to) => app.send({ do: "move", to });
  return h("div.row.question-tools", null,
    h("label.inline", null, h("b", null, t("Question")),
      h("input.field.short", { key: index, type: "number", min: 1, max: sizes.own, mounted: (input) => (input.value = index + 1), onchange: (event) => move(Math.floor(event.target.value - 1)) })),
    iconButton("up", t("Move up"), null, { onclick: () => move(index - 1), disabled: !index }),
    iconButton("down", t("Move down"), null, { onclick: () => move(index + 1), disabled: index + 1 >= sizes.own }),
    button("", t("Duplicate"), () => app.send({ do: "duplicate" })),
    button("", t("Delete"), () => app.send({ do: "remove" })));
}

export function ownQuestions(app, scratch) {
  const { open, editing, kinds } = app.state;
  if (!open) {
    return h("div.first-question", null, h("h2", null, t("Write your first question")),
      h("div.row", null, Object.entries(kinds).map(([kind, name]) => button(".large", name, () => app.send({ do: "add", kind })))),
      h("div.row", null, importButtons(app, ".link")));
  }
  const change = (fields) => {
    Object.assign(scratch.question, fields);
    app.save(scratch.question.id, { do: "change", revision: app.state.revision, question: scratch.question });
    app.draw();
  };
  return h("div.own-questions", null, list(app, scratch),
    h("div.question-form", null, tools(app), h("div.fields", { key: editing.version }, questionForm(app, scratch.question, change))));
}
