// The editor of one set. What is being typed lives here, and each keystroke is sent to be saved.

import { questionSheet } from "../answering.js";
import { h } from "../dom.ts";
import { button, iconButton, segments } from "../parts.js";
import { t, tn } from "../words.js";
import { frozenNote } from "./freezing.ts";
import { fromAtlas } from "./from-atlas.ts";
import { ownMap } from "./own-map.ts";
import { ownQuestions } from "./own-questions.js";
import { dropping, setButtons } from "./sharing.js";

function scratchOf(app) {
  const { editing, settings, open, sizes } = app.state;
  const scratch = (app.local.scratch ??= { tab: sizes.own ? "own" : "atlas", text: "", only_doubts: false });
  if (scratch.version !== editing.version) {
    Object.assign(scratch, { version: editing.version, settings: structuredClone(settings), question: structuredClone(open) });
  }
  return scratch;
}

function savingLine({ local, outbox }) {
  return local.silent || (!outbox.isEmpty && (local.busy || local.notice)) ? t("not saved yet") : t("saved as you type");
}

function preview(app) {
  const { previewed, editing } = app.state;
  if (!previewed) return h("p.quiet", null, t("This set has no finished question yet. Add one, or choose countries."));
  const { number, count } = previewed;
  const turn = (by) => () => app.send({ do: "preview", number: (number + by + count) % count });
  return h("div.previewing", null,
    questionSheet(app, `${editing.id} ${number}`, previewed, (answer) => app.send({ do: "try", answer })),
    h("div.row", null, iconButton("back", t("Previous question"), null, { onclick: turn(-1) }),
      t("Question {round} of {rounds}", { round: number + 1, rounds: count }), iconButton("forward", t("Next question"), null, { onclick: turn(1) })));
}

export function editor(app) {
  const { editing, sizes, finished_before, unsaved } = app.state;
  const scratch = scratchOf(app);
  function change(fields) {
    Object.assign(scratch.settings, fields);
    app.save(Object.keys(fields).join(), { do: "settings", settings: fields });
    app.draw();
  }
  function show(tab) {
    app.send({ do: "preview", number: tab !== "preview" ? null : scratch.tab === "own" ? finished_before : 0 });
    scratch.tab = tab;
    app.draw();
  }
  const tabs = [["atlas", t("From the atlas")], ["own", `${t("My questions")} (${sizes.own})`], ["map", t("My map")], ["preview", t("See it as a pupil")]];
  return h("div.desk.fitted", { key: editing.id, ...dropping(app) },
    h("div.masthead.editor-head", null,
      button(".tool", t("Question sets"), () => app.go({ page: "sets" }), { icon: "back" }),
      h("h1", null, h("input.field", {
        "aria-label": t("Title"), placeholder: t("Untitled set"), value: scratch.settings.title, maxlength: 80,
        "data-focus": scratch.settings.title ? null : 2, oninput: (event) => change({ title: event.target.value }),
      })),
      h("div.row", null, setButtons(app, editing.id, sizes, ".tool"))),
    h("section.paper.workbench", null,
      h("div.shelf-head", null, segments("tab", t("Question set"), scratch.tab, tabs, show),
        h("div.row", null,
          h("p.quiet", null, [tn("{n} question", "{n} questions", sizes.questions), !unsaved && savingLine(app)].filter(Boolean).join(" · ")),
          button("", t("Undo"), null, { icon: "undo", disabled: !sizes.can_undo, onclick: () => (scratch.tab === "preview" && show("own"), app.send({ do: "undo" })) }))),
      { atlas: () => (sizes.frozen ? frozenNote(app, editing.id) : fromAtlas(app, scratch.settings, change)), map: () => ownMap(app), own: () => ownQuestions(app, scratch), preview: () => preview(app) }[scratch.tab]()));
}
