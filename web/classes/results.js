// What a class knows: its map, each pupil's progress, pupils by questions, and marks.

import { h } from "../dom.ts";
import { icon } from "../icons.js";
import { button, flag, segments } from "../parts.js";
import { chosenMap, mapSelect, shadedMap } from "../shading.ts";
import { skillName } from "../topics.js";
import { number, t, tn } from "../words.js";
import { dayOf, lessonLabel, lessonTitle } from "./lessons.js";

const SHADES = 5;
const CHART = { width: 200, height: 60, margin: 5 };

const percent = (share) => number(share, { style: "percent" });
const shadeOf = (share) => Math.min(SHADES - 1, Math.floor(share * SHADES));
const rightOf = ({ right, asked }) => t("{score} out of {count}", { score: number(right), count: number(asked) });
const scrolling = (label, ...content) => h("div.inner-scroll", { tabindex: 0, role: "group", "aria-label": label }, content);

function weakPlace(app, place) {
  const taken = place.confused.map(([label, times]) => `${label} (${number(times)})`).join(", ");
  return h("li", null, place.picture && flag(app, place), h("p", null, h("span.name", null, place.name),
    h("small", null, [rightOf(place), ...new Set(place.kinds.filter((kind) => kind !== "own").map(skillName)), taken && t("taken for {others}", { others: taken })].filter(Boolean).join(" · "))));
}

export function classMap(app) {
  const { class_maps, weakest, period } = app.state;
  const { key, map, layers, values: class_map, around } = chosenMap(app, class_maps);
  const shades = Object.fromEntries(Object.entries(class_map).map(([code, [right, asked]]) => [code, shadeOf(right / asked)]));
  const labels = Array.from({ length: SHADES }, (_, shade) => `${number((100 * shade) / SHADES)}–${percent((shade + 1) / SHADES)}`);
  const [right, asked, name] = class_map[app.local.pointed] ?? [];
  return h("div.map-and-side", null,
    h("section.paper.map-paper", null,
      h("h2", null, t("What the class knows"), h("small", { role: "status" }, name ? `${name} · ${rightOf({ right, asked })}` : t("Share of right answers. Click a place for its figures."))), mapSelect(app, class_maps),
      shadedMap(app, `class map ${key} ${Object.values(period)}`, { shades, labels, palette: "known", none: t("Not asked yet") }, { map, layers, around, onpick: (_, pointed) => app.set({ pointed }) })),
    h("section.paper.tall", null, h("h2", null, t("The worst known")),
      scrolling(t("The worst known"), weakest.length ? h("ol.review", null, weakest.map((place) => weakPlace(app, place))) : h("p.quiet", null, class_maps.length ? t("The class knows every place that was asked.") : t("No answer here is about a place. A question of your own counts on the map once you choose its country."))),
      button(".primary", t("Five for today"), () => app.send({ do: "five_for_today" }), { title: t("Five questions that the class has missed, or is due to see again") }),
      button("", t("Make a set from the mistakes"), () => app.send({ do: "set_of_mistakes" }))));
}

function chart(dates, { name, shares }) {
  const { width, height, margin } = CHART;
  const x = (at) => (dates.length > 1 ? margin + ((width - 2 * margin) * (dates[at] - dates[0])) / (dates.at(-1) - dates[0]) : width / 2);
  const y = (share) => margin + (1 - share) * (height - 2 * margin);
  const points = shares.flatMap((share, at) => (share == null ? [] : [[x(at).toFixed(1), y(share).toFixed(1)]]));
  const told = shares.flatMap((share, at) => (share == null ? [] : [`${dayOf(dates[at])} ${percent(share)}`]));
  return h("svg.chart", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${name}: ${told.join(", ")}` },
    h("path.rules", { d: [0, 0.5, 1].map((share) => `M0 ${y(share)}H${width}`).join("") }),
    h("polyline", { points: points.join(" ") }), h("path.dots", { d: points.map((point) => `M${point}h0`).join("") }));
}

export function progress(app) {
  const { dates, pupils } = app.state.charts;
  const span = [...new Set([dates[0], dates.at(-1)].map(dayOf))].join(" – ");
  return h("section.paper.tall", null, h("h2", null, t("Progress"), h("small", null, `${t("Share of right answers, from none to all")} · ${span}`)),
    scrolling(t("Progress"), h("ul.charts", null, pupils.map((pupil) => h("li", null,
      h("p", null, h("bdi", null, pupil.name), h("b", null, pupil.asked ? percent(pupil.right / pupil.asked) : t("Absent"))), chart(dates, pupil))))));
}

function cell(share) {
  if (share == null) return h("td", null, "–");
  const sign = share % 1 === 0 && h("span", { role: "img", "aria-label": share ? t("Right") : t("Wrong") }, icon(share ? "right" : "wrong"));
  return h("td", { "data-shade": shadeOf(share) }, sign || number(Math.round(100 * share)));
}

export function grid(app) {
  const { questions, rows, left_out } = app.state.grid;
  const head = ({ text, kind, short }) => h("th", { scope: "col", title: text }, h(kind === "own" ? "span.in-lines" : "span", null, h("bdi", null, short), kind !== "own" && h("small", null, skillName(kind))));
  return h("section.paper.tall", null,
    h("h2", null, t("Questions"), left_out > 0 && h("small", null, t("The {count} worst known. Choose one lesson to see its own.", { count: questions.length }))),
    scrolling(t("Questions"), h("table.ledger.by-question", null,
      h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Name")), questions.map(head))),
      h("tbody", null,
        h("tr.whole-class", null, h("th", { scope: "row" }, `${t("The class")}, %`), questions.map(({ right, asked }) => h("td", null, number(Math.round((100 * right) / asked))))),
        rows.map(([name, shares]) => h("tr", null, h("th", { scope: "row" }, h("bdi", null, name)), shares.map(cell)))))));
}

export function marks(app) {
  const { marks: { lessons: keys, unmarked, rows, asked, late }, lessons, members, scale } = app.state;
  const marked = keys.map((key) => lessons.find((lesson) => lesson.key === key));
  const exporting = (form, label) => button("", label, () => app.send({ do: "export_marks", form }), { icon: "download", disabled: !marked.length });
  const mark = (value) => (value == null ? h("span.quiet", null, t("Absent")) : number(value, { maximumFractionDigits: 2 }));
  const questions = (n) => h("small", null, tn("{n} question", "{n} questions", n));
  const most = keys.map((_, column) => Math.max(0, ...asked.map((row) => row[column])));
  const cellOf = (at) => (value, column) => {
    const own = asked[at][column];
    return h("td", null, (own || marked[column]?.kind === "homework") && value == null ? "–" : mark(value), own > 0 && own < most[column] && questions(own), late[column].includes(members[at].id) && h("small.late", null, t("Late")));
  };
  const scales = [[20, t("Out of 20")], [100, t("In percent")]];
  const unit = h("small", null, new Map(scales).get(scale));
  const count = (key, on) => app.send({ do: "count_lesson", key, on });
  return h("section.paper.tall", null,
    h("div.row", null, segments("scale", t("Marks"), scale, scales, (chosen) => app.send({ do: "scale", scale: chosen })), h("span.grow"),
      exporting("xlsx", "XLSX"), exporting("excel_fr", t("CSV for French Excel")), exporting("moodle", t("CSV for Moodle")), exporting("canvas", t("CSV for Canvas"))),
    marked.length
      ? scrolling(t("Marks"), h("table.ledger", null,
        h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Name")), h("th", { scope: "col" }, t("Mean"), unit),
          marked.map((lesson, column) => h("th", { scope: "col" }, h("bdi", null, lessonTitle(lesson)), h("small", null, `${lesson.kind === "homework" ? t("Homework") : t("Quiz")} · ${dayOf(lesson.held_at)}`), questions(most[column]), unit,
            button(".link", t("Leave out"), () => count(lesson.key, false), { "aria-label": `${t("Leave out")}: ${lessonTitle(lesson)}` }))))),
        h("tbody", null, members.map((member, at) => h("tr", null, h("th", { scope: "row" }, h("bdi", null, member.name)),
          h("td", null, h("b", null, rows[at].at(-1) == null ? "–" : mark(rows[at].at(-1)))), rows[at].slice(0, -1).map(cellOf(at)))))))
      : h("p.quiet", null, t("Only quizzes and homework give marks. Board games and study count for the map.")),
    unmarked.length > 0 && h("div.row", null, unmarked.map((key) =>
      button(".link", t("Count again: {title}", { title: lessonLabel(lessons.find((lesson) => lesson.key === key)) }), () => count(key, true)))));
}
