// Who is studying, their own map, and what they can do next.

import { h } from "../dom.ts";
import { confirmation } from "../dialog.ts";
import { button, fileButton, iconButton, masthead, tick } from "../parts.js";
import { chosenSet, setSelect, titleOf } from "../sets/choosing.js";
import { dropping } from "../sets/sharing.js";
import { chosenMap, mapSelect, shadedMap } from "../shading.ts";
import { skillName } from "../topics.js";
import { dated, number, t, tn } from "../words.js";

const LONGEST_FULL_NAME = 60;

const homeworkLabel = ({ title, date }) => [titleOf({ title }), date && dated(date, { day: "numeric", month: "short", timeZone: "UTC" })].filter(Boolean).join(" · ");

const loadButton = (app, selector, label) => fileButton(app, selector, label, { do: "load" });

export const saveButton = (app, selector) => button(selector, t("Download my progress"), () => app.send({ do: "save_progress" }), { icon: "download" });

export function binderWarning(app) {
  const { forgetful, undownloaded } = app.state;
  return forgetful && h("div.caution.row.binder", null,
    h("p.grow", null, t("Binder forgets everything about ten minutes after you leave."), " ",
      app.local.isCopyRefused ? t("This browser keeps no copy.") : t("This browser keeps a copy of your progress, but may lose it within a week, and Binder may open elsewhere next time."), " ",
      t("Only your file is sure to last."), " ",
      undownloaded > 0 && h("b", null, tn("{n} answer is not in your file yet.", "{n} answers are not in your file yet.", undownloaded))),
    undownloaded > 0 && saveButton(app, ".primary"));
}

function awaitedFile(app) {
  return app.state.awaited != null && h("div.caution.row", null,
    h("p.grow", null, t("The homework “{title}” comes as a file. Load the one that your teacher gave you.", { title: titleOf({ title: app.state.awaited }) })),
    loadButton(app, ".primary", t("Load the homework file")));
}

export function learners(app) {
  const { learners: known, homework } = app.state;
  function onsubmit(event) {
    event.preventDefault();
    app.send({ do: "be", name: event.target.elements.name.value });
  }
  return h("div.setup.narrow", { key: "learners", ...dropping(app, { do: "load" }) }, masthead(app, t("Study")),
    h("section.paper", null,
      h("h2", null, t("Who is studying?")),
      homework.length > 0 && h("p", null, t("Homework is waiting: {title}. Use the name that your teacher knows.", { title: homeworkLabel(homework[0]) })),
      awaitedFile(app),
      known.length > 0 && h("div.chips", null, known.map(([pupil, name]) => h("button.chip", { type: "button", onclick: () => app.send({ do: "be", pupil }) }, h("bdi", null, name)))),
      h("form.row", { onsubmit },
        h("input.field.grow", { name: "name", "aria-label": t("Your name"), placeholder: t("Your name"), maxlength: LONGEST_FULL_NAME, autocomplete: "off", "data-focus": 2 }),
        h("button.button.primary", { type: "submit" }, t("Start"))),
      h("div.row", null, h("p.quiet.grow", null, t("Have you studied somewhere else?")), loadButton(app, "", t("Load my progress"))),
      app.state.awaited == null && h("div.row", null, h("p.quiet.grow", null, t("Were you given homework as a file?")), loadButton(app, "", t("Load the homework file"))),
      binderWarning(app)));
}

export function ownMap(app) {
  const { key, map, layers, around, values: shades } = chosenMap(app, app.state.own_map.maps);
  const count = (shade) => number(Object.values(shades).filter((each) => each === shade).length);
  const labels = [t("To work on"), t("Getting there"), t("Known")].map((label, shade) => t("{name}: {cause}", { name: label, cause: count(shade) }));
  return shadedMap(app, `own map ${key}`, { shades, labels, palette: "known", none: t("Not asked yet") }, { map, layers, around: key === "countries" ? [] : around });
}

export const handInButton = (app, selector, id) => button(selector, t("Download my result"), () => app.send({ do: "save_result", id }), { icon: "download" });

function homework(app) {
  const removing = (id) => confirmation(t("Remove this homework?"), t("It leaves this computer, for everyone who studies here. Answers are kept."), { do: "drop_homework", id });
  return app.state.homework.map(({ id, title, date, scores, is_begun }) => h("section.paper.task", { key: id, "aria-label": t("Homework") },
    h("div.shelf-head", null, h("h2", null, t("{name}: {cause}", { name: t("Homework"), cause: homeworkLabel({ title, date }) })), iconButton("close", t("Remove this homework?"), () => app.set({ dialog: removing(id) }))),
    scores.length > 0 && h("p", null, scores.map(([score, count]) => t("{score} out of {count}", { score, count })).join(" · ")),
    h("div.row", null, scores.length > 0 && handInButton(app, ".primary", id),
      button(scores.length ? "" : ".primary", is_begun ? t("Resume") : scores.length ? t("Try again") : t("Do the homework"), () => app.send({ do: "sit_homework", id })))));
}

function choosing(app) {
  const { last_plan, own_map, missed_flags, address, skills } = app.state;
  if (app.local.plan?.pupil !== address.pupil) app.local.plan = { set: "world", skills: ["country", "capital", "locate"], ...last_plan, pupil: address.pupil };
  const { plan } = app.local;
  if (!chosenSet(app, plan)) plan.set = "world";
  const change = (fields) => (Object.assign(plan, fields), app.draw());
  return h("section.paper", null,
    h("h2", null, t("Ten questions"), own_map.due > 0 && h("small", null, tn("{n} to revise", "{n} to revise", own_map.due))),
    setSelect(app, plan.set, (set) => (app.send({ do: "choose", set }), change({ set }))),
    h("div.house", null, skills.map((skill) => tick(skillName(skill), plan.skills.includes(skill),
      (on) => change({ skills: on ? [...plan.skills, skill] : plan.skills.filter((each) => each !== skill) })))),
    button(".primary.large", t("Start"), () => app.send({ do: "sit", set: plan.set, skills: plan.skills }), { "data-focus": 2 }),
    button("", t("Find them all"), () => app.go({ drill: plan.set, pupil: address.pupil }), { disabled: !chosenSet(app, plan).countries && !chosenSet(app, plan).places }),
    missed_flags > 0 && button("", tn("Practise the flag missed in the last game", "Practise the {n} flags missed in the last game", missed_flags), () => app.send({ do: "sit_missed" })));
}

export function study(app) {
  const { learner } = app.state;
  return h("div.desk.fitted.with-side", { key: "study", ...dropping(app, { do: "load" }) },
    masthead(app, h("bdi", null, learner)),
    h("div.map-and-side", null,
      h("section.paper.map-paper", null,
        h("div.row", null, h("h2", null, t("My world")), mapSelect(app, app.state.own_map.maps), button(".link", t("Someone else"), () => app.go({ page: "study" }))), binderWarning(app), ownMap(app),
        h("div.row", null, saveButton(app, ""), loadButton(app, "", t("Load homework or progress")), h("span.grow"), button(".link", t("Delete my progress"), () => app.askFirst(t("Delete this pupil for good?"), { do: "forget" })))),
      h("div.side-papers", null, awaitedFile(app), homework(app), choosing(app))));
}
