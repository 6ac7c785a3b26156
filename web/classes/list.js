// The class list, and the names from rooms and files that are matched to it.

import { h } from "../dom.ts";
import { confirmation, dialog } from "../dialog.ts";
import { button, iconButton } from "../parts.js";
import { t, tn } from "../words.js";
import { needs, whoHasNeeds } from "./needs.ts";
import { listField, requestForm, textField } from "./classes.js";
import { lessonLabel, looseNames, matching, roomsToFile } from "./lessons.js";

const adding = (app) => dialog(app, "", t("Add pupils"), requestForm(app, { do: "add_pupils" }, t("Add pupils"), listField(app, { do: "add_pupils" })));

const changing = (member) => (app) => {
  const theirs = app.state.senders.filter((sender) => sender.pupil_id === member.id);
  return dialog(app, "", member.name,
    requestForm(app, { do: "change_pupil", pupil: member.id }, t("Save"), textField(t("Name"), "name", member.name), textField(t("Identifier"), "school_id", member.school_id), needs(member)),
    theirs.length > 0 && [h("h3", null, t("Counted for this pupil")), matching(app, theirs)]);
};

function row(app, member) {
  return h("li.saved", { key: member.id },
    h("div", null, h("b", null, h("bdi", null, member.name)), " ", h("span.quiet", null, [member.school_id, ...member.aliases].filter(Boolean).join(" · "))),
    iconButton("edit", `${t("Edit")}: ${member.name}`, () => app.set({ dialog: changing(member) })),
    iconButton("close", `${t("Delete")}: ${member.name}`, () => app.askFirst(t("Delete this pupil for good?"), { do: "erase_pupil", pupil: member.id })));
}

const unfiling = (room) => confirmation(t("Take out of the class"),
  t("Its marks leave this class, and so does who you said each name was. The room keeps its answers, and can be added again."), { do: "unfile_room", room }, t("Take it out"));

const renaming = (app) => dialog(app, "", t("Rename the class"), requestForm(app, { do: "rename_class" }, t("Save"), textField(t("The class’s name"), "name", app.state.title)));

function filedRooms(app) {
  const rooms = new Map([...app.state.lessons].reverse().filter((lesson) => lesson.room_id).map((lesson) => [lesson.room_id, lesson]));
  return rooms.size > 0 && [h("h3", null, t("Rooms of this class")), h("ul", null, [...rooms].map(([room, lesson]) =>
    h("li.saved", { key: room }, h("div", null, lessonLabel(lesson)), button(".link", t("Take out of the class"), () => app.set({ dialog: unfiling(room) })))))];
}

export function classList(app) {
  const { members } = app.state;
  const parts = [looseNames(app), roomsToFile(app), filedRooms(app)];
  return h("div.two-papers", null,
    h("section.paper.members-of-class", null,
      h("div.shelf-head", null, h("h2", null, tn("{n} pupil", "{n} pupils", members.length)), button("", t("Add pupils"), () => app.set({ dialog: adding }), { icon: "plus" })),
      h("ul", null, members.map((member) => row(app, member))),
      whoHasNeeds(members),
      h("div.row", null, button(".link", t("Rename the class"), () => app.set({ dialog: renaming })),
        button(".link", t("Delete the class"), () => app.askFirst(t("Delete this class for good?"), { do: "erase_class" })))),
    h("section.paper", null, h("h2", null, t("Lessons on phones")),
      parts.some(Boolean) ? parts : h("p.quiet", null, t("After a lesson on phones, add its room here. Names are matched to the list, and you say who the others are."))));
}
