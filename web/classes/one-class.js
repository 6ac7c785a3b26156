// One class: its tabs, and which lessons the results cover.

import { h, when } from "../dom.ts";
import { button, masthead, segments } from "../parts.js";
import { select } from "../select.ts";
import { dropping } from "../sets/sharing.js";
import { t, tn } from "../words.js";
import { homework } from "./homework.js";
import { lessonLabel, roomsToFile } from "./lessons.js";
import { classList } from "./list.js";
import { classMap, grid, marks, progress } from "./results.js";

const RESULTS = { map: classMap, pupils: progress, questions: grid, marks };

function period(app) {
  const { period: chosen, lessons } = app.state;
  const change = (fields) => app.send({ do: "period", ...chosen, ...fields });
  const day = (key, label) => h("label.inline", null, h("span", null, label),
    h("input.field", { type: "date", key: chosen.lesson, onchange: ({ target }) => target.value > "1970" || !target.value ? change({ [key]: target.value }) : null, mounted: (field) => (field.value = chosen[key]) }));
  return h("div.row.period", null,
    select(t("Lesson"), chosen.lesson, [["", t("Every lesson")], ...[...lessons].reverse().map((lesson) => [lesson.key, lessonLabel(lesson)])], (lesson) => change({ lesson, since: "", until: "" })),
    !chosen.lesson && [day("since", t("From")), day("until", t("To"))]);
}

function nothingYet(app) {
  return h("section.paper", null, h("h2", null, t("No results here yet")),
    h("p", null, t("Set homework and take it in, or play with phones and add that lesson to the class.")),
    h("div.row", null, button(".primary", t("Set homework"), () => app.send({ do: "tab", tab: "homework" }))), roomsToFile(app));
}

function toDo(app) {
  const { senders, unfiled_rooms, tab, has_results } = app.state;
  const loose = senders.filter((sender) => !sender.pupil_id).length;
  const text = loose ? tn("{n} name is not matched to a pupil, and does not count yet.", "{n} names are not matched to a pupil, and do not count yet.", loose)
    : unfiled_rooms.length > 0 && has_results && t("A lesson played on phones is in no class yet.");
  return tab in RESULTS && text && h("div.caution.row.binder", null, h("p.grow", null, text), button("", t("Class list"), () => app.send({ do: "tab", tab: "list" })));
}

export function oneClass(app) {
  const { title, tab, has_results } = app.state;
  const tabs = [["map", t("The map")], ["pupils", t("Progress")], ["questions", t("Questions")], ["marks", t("Marks")], ["homework", t("Homework")], ["list", t("Class list")]];
  const content = tab === "homework" ? homework : tab === "list" ? classList : has_results ? RESULTS[tab] : nothingYet;
  return h("div.desk.fitted.one-class", { key: "class", class: when({ "with-side": tab === "map" }), ...dropping(app, { do: "hand_in" }) },
    masthead(app, h("bdi", null, title), [t("My classes"), { page: "classes" }]),
    h("div.class-body", null,
      h("div.shelf-head", null, segments("tab", t("Classes and marks"), tab, tabs, (chosen) => app.send({ do: "tab", tab: chosen })), tab in RESULTS && period(app)),
      toDo(app), content(app)));
}
