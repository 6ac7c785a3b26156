import { h } from "../dom.ts";
import { segments, tick } from "../parts.js";
import { formSelect } from "../select.ts";
import { formOf, seating, seatSettings, setupPage, timerSelect } from "../seating.js";
import { chosenSet, setSelect } from "../sets/choosing.js";
import { levelSelect, questionsAt, USUAL_LEVEL } from "../sets/levels.ts";
import { t, tn } from "../words.js";
import { rules } from "./rules.js";

const COUNTS = [5, 10, 15, 20, 30, 50];
const MINUTES_A_QUESTION = 0.75;
const LONGEST_QUIZ = 500;

function pacing(form, change) {
  const together = form.pace === "teacher";
  return h("section.paper", null,
    h("h2", null, t("Pace")),
    h("div.row", null, segments("pace", t("Pace"), form.pace, [["teacher", t("All together")], ["own", t("Each at their own")]], (pace) => change({ pace }))),
    h("p.quiet", null, together ? t("You show each answer, and go on when you are ready.") : t("Each pupil sees the answer at once. You go through the class’s answers afterwards.")),
    together && timerSelect(form.seconds, (seconds) => change({ seconds })),
    together && tick(t("Points for speed, which never count in marks"), form.speed, (speed) => change({ speed })),
    tick(t("Show who is in the lead. Nobody is shown last."), form.ranking, (ranking) => change({ ranking })));
}

export function setup(app) {
  const form = formOf(app, { set: app.state.given_set == null ? "world" : "", level: USUAL_LEVEL, count: 0, shuffle: false, pace: "teacher", seconds: 0, speed: false, ranking: true });
  const change = (fields) => (Object.assign(form, fields), app.draw());
  const all = Math.min(LONGEST_QUIZ, questionsAt(chosenSet(app, form), form.level) ?? 20);
  const count = form.count < all ? form.count : 0;
  const { pace, seconds, speed, ranking } = form;
  const settings = () => ({ ...(app.room ? { pace, seconds, speed, ranking } : seatSettings(form)), set: form.set, set_level: form.level, count, shuffle: form.shuffle });
  const counted = (n) => tn("{n} question", "{n} questions", n);
  return setupPage(app, { title: t("Quiz"), minutes: (count || all) * MINUTES_A_QUESTION, rules, settings },
    app.room ? pacing(form, change) : seating(app, form, { fewest: 1, most: 5, note: t("With one name, the whole class plays together.") }),
    h("section.paper", null,
      h("h2", null, t("Questions")),
      setSelect(app, form.set, (set) => change({ set })),
      levelSelect(chosenSet(app, form), form.level, (level) => change({ level })),
      formSelect(t("How many questions"), count, [[0, counted(all)], ...COUNTS.filter((n) => n < all).map((n) => [n, counted(n)])], (n) => change({ count: Number(n) })),
      tick(t("In random order"), form.shuffle, (shuffle) => change({ shuffle }))));
}
