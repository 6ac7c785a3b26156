// The teacher's sets and the ready-made ones.

import { h } from "../dom.ts";
import { confirmation } from "../dialog.ts";
import { button, iconButton, masthead } from "../parts.js";
import { t, tn } from "../words.js";
import { titleOf } from "./choosing.js";
import { dropping, importButtons, setButtons } from "./sharing.js";

const confirmDelete = (set) => confirmation(t("Delete this set?"), t("“{title}” will be gone for good.", { title: titleOf(set) }), { do: "delete_set", id: set.id });

function row(app, set, isOwn) {
  const sizes = [tn("{n} question", "{n} questions", set.questions), set.countries && tn("{n} country", "{n} countries", set.countries)];
  return h("li.saved.with-tools", { key: set.id, "aria-label": titleOf(set) },
    h("div", null, h("h3", null, titleOf(set)), h("p.quiet", null, sizes.filter(Boolean).join(" · "))),
    h("div.row", null, setButtons(app, set.id, set),
      isOwn ? button("", t("Edit"), () => app.go({ edit: set.id })) : button("", t("Adapt"), () => app.send({ do: "copy_set", set: set.id })),
      isOwn && iconButton("close", t("Delete this set?"), () => app.set({ dialog: confirmDelete(set) }))));
}

export function shelf(app) {
  const { sets: { own, ready }, forgetful } = app.state;
  return h("div.desk", { key: "sets", ...dropping(app) },
    masthead(app, t("Question sets")),
    h("section.paper", null,
      h("div.shelf-head", null, h("h2", null, t("My sets")),
        h("div.row", null, button(".primary", t("New set"), () => app.send({ do: "copy_set", set: "" }), { icon: "plus" }), importButtons(app))),
      forgetful && h("p.caution", null, t("Binder keeps nothing. Export your sets before you leave.")),
      own.length > 0 && h("ul", null, own.map((set) => row(app, set, true))),
      h("p.quiet", null, t("Drop a file here: a spreadsheet, or an export from Moodle, Kahoot, Blooket, Quizizz, Quizlet, Anki or JupyterQuiz."), " ",
        button(".link", t("Download a spreadsheet to fill in"), () => app.send({ do: "template" })))),
    h("section.paper", null, h("h2", null, t("Ready-made sets")), h("ul", null, ready.map((set) => row(app, set, false)))));
}
