// Setting homework, its link, and who has handed it in.

import { sign } from "../answering.js";
import { h } from "../dom.ts";
import { confirmation, dialog } from "../dialog.ts";
import { button, fileButton, iconButton, qrCode, segments } from "../parts.js";
import { select } from "../select.ts";
import { t, tn } from "../words.js";
import { comparison, pasteButton } from "./handing-in.ts";
import { lessonLabel, looseNames } from "./lessons.js";
import { pagesOut, setting } from "./setting.ts";

const enlarged = (app) => dialog(app, ".large-qr", t("Homework"), qrCode(app.state.assignment.qr, t("QR code of the homework’s link")));

function wayOut(app) {
  const { assignment: { link, is_whole, qr }, pupils_address } = app.state;
  function onsubmit(event) {
    event.preventDefault();
    app.send({ do: "pupils_address", address: event.target.elements.address.value });
  }
  return [
    h("form.labelled", { onsubmit, key: pupils_address }, h("label", { for: "gq-pupils-address" }, t("The Binder link or hub address at which pupils open geoquiz")),
      h("div.row", null, h("input.field.grow", { id: "gq-pupils-address", name: "address", autocomplete: "off", mounted: (field) => (field.value = pupils_address) }),
        h("button.button", { type: "submit" }, t("Make the link")))),
    link && h("div.link-and-code", null, qrCode(qr, t("QR code of the homework’s link")), h("div.stack-of-fields", null,
      h("input.field", { readonly: true, value: link, "aria-label": t("The homework’s link"), onfocus: (event) => event.target.select() }),
      button(".primary", app.local.copied === link ? t("Copied") : t("Copy the link"), () => navigator.clipboard?.writeText(link).then(() => app.set({ copied: link }))),
      button("", t("Show the QR code large"), () => app.set({ dialog: enlarged })))),
    /^https?:\/\/(127\.|localhost|\[::1)/.test(link) && h("p.caution", null, t("This address works on this computer only. For pupils at home, ask for your school’s hub or a Binder link.")),
    !link && h("p.quiet", null, t("Binder and a school’s hub are websites that run geoquiz for pupils. Whoever installed geoquiz can give you the address.")),
    link && !is_whole && h("p.caution", null, t("These questions do not fit in a link, so give pupils the file as well.")),
    h("div.row", null, button("", t("Download the homework file"), () => app.send({ do: "homework_file" }), { icon: "download" }),
      !link && h("p.quiet", null, t("With no link, pupils load this file under Study, on any computer that has geoquiz."))),
  ];
}

function handedIn(app) {
  const { assignment: { handed_in, attempt, compared }, members, received } = app.state;
  const of = (member) => handed_in.filter((each) => each.pupil === member.id);
  const missing = members.filter((member) => !of(member).length);
  const doubled = members.filter((member) => new Set(of(member).map((each) => each.sender)).size > 1);
  const line = (member) => {
    const attempts = of(member);
    const counted = attempt === "best" ? attempts.reduce((a, b) => (b.right / b.asked > a.right / a.asked ? b : a)) : attempts[0];
    return h("li", null, h("bdi", null, member.name), attempts.length > 1 && h("span.stake", null, tn("{n} attempt", "{n} attempts", attempts.length)),
      counted.is_late && h("span.late", null, t("Late")), h("b", null, t("{score} out of {count}", { score: counted.right, count: counted.asked })));
  };
  const loose = looseNames(app);
  const unread = received.filter(([isRead]) => !isRead);
  return [
    h("div.shelf-head", null, h("h2", null, t("Handed in: {done} of {all}", { done: members.length - missing.length, all: members.length })),
      h("div.row", null, pasteButton(app, ".primary"), fileButton(app, "", t("Take in files"), { do: "hand_in" }, { multiple: true }))),
    h("div", { role: "status" },
      unread.map(([, told]) => h("p.verdict", null, sign("wrong"), told)),
      received.length > unread.length
        ? h("details", null, h("summary", null, tn("{n} result was read.", "{n} results were read.", received.length - unread.length)), received.map(([isRead, told]) => isRead && h("p", null, told)))
        : !unread.length && h("p.quiet", null, t("Drop every result file here at once, or a zip of them. Progress files count for the map too."))),
    loose,
    loose && compared && h("p.quiet", null, t("If one is in another class, take their work in there.")),
    missing.length > 0 && h("p.caution", null, h("b", null, t("Missing:")), " ", missing.map((member) => member.name).join(" · ")),
    doubled.length > 0 && h("p.caution", null, h("b", null, t("Doubled, from several profiles:")), " ", doubled.map((member) => member.name).join(" · ")),
    h("div.row", null, h("span", null, t("Which attempt counts:")),
      segments("attempt", t("Which attempt counts:"), attempt, [["first", t("The first")], ["best", t("The best")]], (chosen) => app.send({ do: "attempt", attempt: chosen }))),
    h("ul.handed-in", null, members.filter((member) => of(member).length).map(line)),
  ];
}

export function homework(app) {
  const { assignment, lessons, received } = app.state;
  const setButton = button(assignment ? "" : ".primary", t("Set homework"), () => app.set({ dialog: setting() }), { icon: "plus" });
  if (!assignment) {
    return h("section.paper", null, h("h2", null, t("No homework yet")),
      h("p", null, t("Choose a set, and get a web page for your pupils, or a package for Moodle. With the page, each hands in a short code.")),
      h("div.row", null, setButton, pasteButton(app, ""), fileButton(app, "", t("Take in files"), { do: "hand_in" }, { multiple: true })),
      h("div", { role: "status" }, received.map(([isRead, told]) => h("p.verdict", null, sign(isRead ? "right" : "wrong"), told))));
  }
  const listed = lessons.filter((lesson) => lesson.kind === "homework").reverse();
  const deleting = confirmation(t("Delete this homework?"), t("Its marks and answers will be gone for good."), { do: "delete_homework" });
  return h("div.two-papers", null,
    h("section.paper", null,
      h("div.row.homework-head", null, select(t("Homework"), assignment.key, listed.map((lesson) => [lesson.key, lessonLabel(lesson)]), (key) => app.send({ do: "choose_homework", key })),
        iconButton("close", t("Delete this homework?"), () => app.set({ dialog: deleting })), setButton),
      !assignment.has_file ? h("p.quiet", null, t("This homework was set on another computer.")) : [pagesOut(app),
        assignment.mode !== "test" && h("details.by-link", { open: Boolean(app.state.pupils_address) }, h("summary", null, t("With Binder or a hub")), wayOut(app))],
      comparison(app)),
    h("section.paper", null, handedIn(app)));
}
