// The teacher's classes, and the backup.

import { h } from "../dom.ts";
import { dialog } from "../dialog.ts";
import { button, fileButton, masthead } from "../parts.js";
import { t, tn } from "../words.js";

/** A file is sent with the class's name, if the form has one. */
export function listField(app, request) {
  const onchange = ({ target }) => app.uploadAll({ ...request, title: target.form.elements.name?.value }, [...target.files]).then(() => (target.value = ""));
  return [h("label.labelled", null, h("span", null, t("One pupil on each line, pasted from anywhere. A school identifier may follow, after a tab or a semicolon.")),
    h("textarea.field", { name: "list", rows: 9, spellcheck: "false" })),
    h("div.row", null, fileButton(app, "", t("Choose a file instead"), request, { onchange }), h("p.quiet", null, t("CSV or a spreadsheet, as your school’s platform exports it")))];
}

/** A form whose fields are the request. It stays open if the request is refused. */
export function requestForm(app, request, label, ...fields) {
  function onsubmit(event) {
    event.preventDefault();
    app.send({ ...request, ...Object.fromEntries(new FormData(event.target)) });
  }
  return h("form.stack-of-fields", { onsubmit }, fields, h("div.row", null, h("button.button.primary", { type: "submit" }, label)));
}

export function textField(label, name, value = "") {
  return h("label.labelled", null, h("span", null, label), h("input.field", { name, autocomplete: "off", mounted: (field) => (field.value = value) }));
}

const adding = (app) => dialog(app, "", t("New class"), requestForm(app, { do: "add_class" }, t("Make the class"), textField(t("The class’s name"), "name"), listField(app, { do: "add_class" })));

const restoring = (app) => dialog(app, "", t("Restore a backup"),
  h("p", null, t("It replaces every class, set, game and room on this computer. What is here now is downloaded first.")),
  h("p.quiet", null, t("An open room closes, and other windows go back to their first page.")),
  h("div.row", null, fileButton(app, ".danger", t("Choose the backup"), { do: "restore" })));

export function classes(app) {
  const { classes: listed, forgetful } = app.state;
  return h("div.desk", { key: "classes" }, masthead(app, t("Classes and marks")),
    h("section.paper", null,
      h("div.shelf-head", null, h("h2", null, t("My classes")), button(".primary", t("New class"), () => app.set({ dialog: adding }), { icon: "plus" })),
      forgetful && h("p.caution", null, t("Binder is a public service, and keeps nothing. Keep class lists and marks on a computer of your own.")),
      listed.length
        ? h("ul", null, listed.map(({ id, name, pupils }) => h("li.saved", { key: id },
          h("div", null, h("h3", null, h("bdi", null, name)), h("p.quiet", null, tn("{n} pupil", "{n} pupils", pupils))),
          button(".primary", t("Open"), () => app.go({ class: String(id) }), { "aria-label": `${t("Open")}: ${name}` }))))
        : h("p.quiet", null, t("Paste a list of names to make a class. Then set homework, or add a lesson played on phones, and see what the class knows."))),
    h("section.paper", null, h("h2", null, t("Backup")),
      h("p.quiet", null, t("Pupils’ data stays on the computer that runs geoquiz. A backup holds all of it, with your sets and games, so keep it safe.")),
      h("div.row", null, button("", t("Back everything up"), () => app.send({ do: "back_up" }), { icon: "download" }),
        button("", t("Restore a backup"), () => app.set({ dialog: restoring }), { icon: "upload" }))));
}
