// A class's lessons by name, the rooms that could join them, and whose work is whose.

import { h } from "../dom.ts";
import { GAMES } from "../games.js";
import { timeOf } from "../home.js";
import { button, iconButton } from "../parts.js";
import { select } from "../select.ts";
import { dated, t, tn } from "../words.js";

export const dayOf = (seconds) => dated(seconds * 1000, { day: "numeric", month: "short" });

export const lessonTitle = ({ title, kind }) => title || GAMES[kind]?.title() || (kind === "practice" ? t("Study") : t("Homework"));

export const lessonLabel = (lesson) => (lesson.kind === "practice" ? lessonTitle(lesson) : `${dayOf(lesson.held_at)} · ${lessonTitle(lesson)}`);

export function roomsToFile(app) {
  const { unfiled_rooms } = app.state;
  return unfiled_rooms.length > 0 && [
    h("h3", null, t("Played on phones, and in no class yet")),
    h("ul", null, unfiled_rooms.map((room) => h("li.saved", { key: room.id },
      h("div", null, h("b", null, timeOf(room.used_at)), h("p.quiet", null, `${room.code} · ${tn("{n} pupil", "{n} pupils", room.pupils)}`)),
      button("", t("Add to this class"), () => app.send({ do: "file_room", room: room.id }))))),
  ];
}

export function matching(app, senders) {
  const { members, lessons } = app.state;
  const options = [["", t("Nobody yet")], ...members.map((member) => [member.id, member.name])];
  const lessonOf = (sender) => lessons.find((lesson) => lesson.id === sender.lesson_id);
  return h("ul", null, senders.map((sender) => h("li.saved", { key: sender.key },
    h("div", null, h("b", null, h("bdi", null, sender.name)), h("p.quiet", null, lessonLabel(lessonOf(sender)))),
    select(t("Who is {name}?", { name: sender.name }), sender.pupil_id ?? "", options, (pupil) => app.send({ do: "match", sender: sender.key, pupil })),
    !sender.pupil_id && iconButton("close", `${t("Delete")}: ${sender.name}`, () => app.askFirst(t("Delete this work for good?"), { do: "erase_sender", sender: sender.key })))));
}

export function looseNames(app) {
  const loose = app.state.senders.filter((sender) => !sender.pupil_id);
  return loose.length > 0 && [h("h3", null, t("Who are these?")), matching(app, loose)];
}
