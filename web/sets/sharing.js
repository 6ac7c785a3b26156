// What can be done with any set: play it, print it, export it. And the two ways to bring questions in.

import { h } from "../dom.ts";
import { modeChoice, pageButtons } from "../classes/setting.ts";
import { dialog } from "../dialog.ts";
import { button, fileButton } from "../parts.js";
import { formSelect } from "../select.ts";
import { t } from "../words.js";

function choice(label, note, action, props) {
  return button(".choice", [h("b", null, label), h("small", null, note)], action, props);
}

function placesChoice(sizes, label, note, action) {
  const disabled = !sizes.countries && !sizes.places;
  return choice(label, disabled ? t("Needs a set with places") : note, action, { disabled });
}

const playing = (id, sizes) => (app) => dialog(app, ".menu", t("Play"),
  choice(t("Quiz"), t("The whole class, or up to 5 teams"), () => app.go({ play: "quiz", set: id })),
  choice(t("Quiz on phones"), t("Every pupil answers, and gets a mark"), () => app.go({ page: "room", play: "quiz", set: id })),
  choice(t("Flags of the World"), sizes.countries ? t("With this set’s countries as the deck") : t("Needs a set with countries"),
    () => app.go({ play: "flags", set: id }), { disabled: !sizes.countries }),
  choice(t("Conquest"), t("With this set’s questions for +1 power"), () => app.go({ play: "conquest", set: id })),
  placesChoice(sizes, t("Find them all"), t("Every place in turn, against the clock"), () => app.go({ drill: id })));

const printing = (id, sizes) => (app) => {
  const lang = app.local.printLang ?? "";
  const languages = [["", t("As the screen")], ...Object.entries(app.state.pupils_languages)];
  const print = (what) => () => (app.send({ do: "print", set: id, what, lang }), app.set({ dialog: preparing }));
  const disabled = !sizes.countries;
  return dialog(app, ".menu", t("Print"),
    h("label.inline", null, h("span", null, t("Language of the pages")), formSelect(t("Language of the pages"), lang, languages, (printLang) => app.set({ printLang }))),
    choice(t("Worksheet"), t("Versions A and B, with a separate key"), print("worksheet")),
    h("div.row.large-prints", null,
      choice(t("Large print"), t("Version A in 18-point type"), print("worksheet-large")),
      choice(t("Large print, fewer options"), t("Marked with the same key"), print("worksheet-eased"))),
    placesChoice(sizes, t("Blank map"), t("Pupils name the numbered places"), print("map")),
    placesChoice(sizes, t("Blank map with a word bank"), t("The same, with the names to choose from"), print("map-with-bank")),
    placesChoice(sizes, t("Places to put on a map"), t("Pupils write each place’s number on the map"), print("map-to-place")),
    choice(t("Flag cards and board"), disabled ? t("Needs a set with countries") : t("Double-sided, to play with no screen"), print("cards"), { disabled }));
};

const preparing = (app) => dialog(app, ".menu", t("Print"), h("progress", { "aria-label": t("Preparing the pages…") }), h("p", null, t("Preparing the pages…")));

const asPage = (id) => (app) => {
  const mode = app.local.pageMode ?? "practice";
  return dialog(app, "", t("Web page or SCORM package"), modeChoice(mode, (pageMode) => app.set({ pageMode })),
    pageButtons((format) => app.closeAndSend({ do: "export", set: id, format, mode })));
};

const exporting = (id) => (app) => dialog(app, ".menu", t("Export"),
  choice(t("Web page or SCORM package"), t("For pupils to do with no server"), () => app.set({ dialog: asPage(id) })),
  app.state.formats.map(([format, name, suffix]) => choice(name, suffix.replace(/^-.*\./, "."), () => app.closeAndSend({ do: "export", set: id, format }))));

export function setButtons(app, id, sizes, style = "") {
  const disabled = !sizes.questions;
  return [
    button(".primary", t("Play"), () => app.set({ dialog: playing(id, sizes) }), { disabled }),
    button(style, t("Print"), () => app.set({ dialog: printing(id, sizes) }), { disabled }),
    button(style, t("Export"), () => app.set({ dialog: exporting(id) })),
    app.state.page !== "freeze" && button(style, sizes.frozen ? t("Questions") : t("Freeze"), () => app.go({ freeze: id }), { disabled, title: t("See the questions, swap any, and freeze them") }),
  ];
}

function pasting(app) {
  function onsubmit(event) {
    event.preventDefault();
    const { text, separator, cards } = event.target.elements;
    app.upload({ do: "paste", separator: separator.value, card_separator: cards.value }, new Blob([text.value]));
  }
  const field = (name, label) => h("label.inline", null, h("span", null, label), h("input.field.short", { name, maxlength: 10, placeholder: t("automatic") }));
  return dialog(app, ".wide", t("Paste questions"), h("form.stack-of-fields", { onsubmit },
    h("label.labelled", null, h("span", null, t("Two columns from a spreadsheet, a Quizlet export, or GIFT or Aiken text")),
      h("textarea.field", { name: "text", rows: 10, required: true, autofocus: true })),
    h("div.row", null, field("separator", t("Between columns:")), field("cards", t("Between cards:"))),
    h("button.button.primary.large", { type: "submit" }, t("Read them"))));
}

export function importButtons(app, style = "") {
  return [
    button(style, t("Paste questions"), () => app.set({ dialog: pasting }), { icon: "paste" }),
    fileButton(app, style, t("Import a file"), { do: "import" }),
  ];
}

/** A file can be dropped anywhere on the page. */
export function dropping(app, request = { do: "import" }) {
  return {
    ondragover: (event) => event.preventDefault(),
    ondrop(event) {
      const files = [...event.dataTransfer.files].slice(0, request.do === "import" ? 1 : undefined);
      if (!files.length) return;
      event.preventDefault();
      app.uploadAll(request, files);
    },
  };
}
