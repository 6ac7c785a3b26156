// A sitting: one question, what it taught, and at the end the pupil's map.

import { answerWith, partly, sheet, sign, solved, triedLine } from "../answering.js";
import { h, when } from "../dom.ts";
import { star } from "../icons.js";
import { LETTERS } from "../options.js";
import { button, flag, languageSelect, once } from "../parts.js";
import { picker } from "../map/picker.ts";
import { reviewList } from "../quiz/board.js";
import { gloss } from "../reading/help.ts";
import { readAloud } from "../reading/voice.ts";
import { titleOf } from "../sets/choosing.js";
import { number, t } from "../words.js";
import { binderWarning, handInButton, ownMap } from "./learner.js";

function asking(app) {
  const { exercise, number: place, retry, address } = app.state;
  const key = `${address.sitting} ${place}`;
  const send = (text) => app.send({ do: "answer", number: place, text });
  const beside = exercise.pins && h("div.pointing", null, picker(app, key, { around: exercise.pins, pins: exercise.pins.map((position, at) => ({ position, label: LETTERS[at] })) }));
  const flags = exercise.flags && h("div.flag-options", { class: when({ "in-pairs": exercise.flags.length % 3 }) }, exercise.flags.map((face, at) =>
    h("button.option", { type: "button", "aria-keyshortcuts": LETTERS[at], onclick: once(() => send({ type: "picked", options: [at] })) }, h("kbd", { "aria-hidden": true }, LETTERS[at]), flag(app, face))));
  const offered = exercise.pins ? { ...exercise, options: exercise.options.map((letter) => t("Place {letter}", { letter })) } : exercise;
  return h("div.spread", { key, class: when({ "with-map": beside }) },
    sheet(app, exercise, retry && h("p.verdict", { role: "alert" }, sign("retry"), retry), flags ? [readAloud(key, { ...exercise, options: [] }), flags] : answerWith(app, key, offered, send)), beside);
}

/** The right flag or place, beside the one that it was taken for. */
function teaching(app) {
  const { exercise, verdict, number: place } = app.state;
  const { flags, pins, map, around, answer, note, typed } = verdict;
  const compared = flags
    ? h("ul.compared", null, flags.map((face, at) => h("li", null, flag(app, face),
      h("p.verdict", null, sign(at ? "wrong" : "right"), h("b", null, face.name, gloss(face.name))), flags.length > 1 && !note && h("p.quiet", { "aria-hidden": true }, face.alt))))
    : pins && h("div.pointing", null, picker(app, `taught ${place}`, {
      map, around: around ?? pins.map((pin) => pin.position), lit: [pins[0].code], pins: pins.map((pin, at) => ({ ...pin, hit: !at, side: pins.length < 2 || pin.position[0] >= pins[1 - at].position[0] ? "above" : "below" })),
    }));
  return h("div.spread", { key: `taught ${place}`, class: when({ "with-map": compared }) },
    sheet(app, { ...exercise, mode: "", options: [], lit: null, pin: null, image: compared ? null : exercise.image },
      h("div.taught", { role: "alert" },
        triedLine(...(exercise.slots && partly(verdict)) || [{ right: verdict.right, message: flags ? verdict.right && verdict.message : verdict.message }, verdict.given === "" ? t("I don’t know") : !verdict.right && typed]),
        !verdict.solution && h("p.revealed", null, h("bdi", null, answer), gloss(answer)), note && h("p.explanation", null, note)),
      verdict.solution && solved(app, `taught ${place}`, exercise, verdict.solution, { answer: verdict.given })),
    compared);
}

function summary(app) {
  const { summary: { right, asked, level, review }, plan } = app.state;
  return h("div.spread.with-map", { key: "summary" },
    h("div.tally.quiz-end", null,
      h("h2", { tabindex: -1, "data-focus": 1 }, star(), t("{score} out of {count}", { score: number(right), count: asked })),
      plan.homework && h("p.hint", null, t("Download your result, and hand that file in.")),
      level != null && h("p", null, t("You probably know about {share} of this set.", { share: number(Math.round(level * 20) / 20, { style: "percent" }) })),
      reviewList(app, review)),
    ownMap(app));
}

function foot(app) {
  const { verdict, summary: over, number: place, plan } = app.state;
  if (verdict) return button(".primary.large", t("Go on"), () => app.send({ do: "go_on", number: place }), { "data-focus": 3 });
  if (!over) return button(".tool", t("I don’t know"), () => app.send({ do: "answer", number: place, text: { type: "blank" } }));
  const again = () => app.send(plan.set ? { do: "sit", set: plan.set, skills: plan.skills } : { do: "sit_missed" });
  return [button(".large", t("Done"), () => app.send({ do: "stand" })),
    plan.homework ? handInButton(app, ".primary.large", plan.homework) : button(".primary.large", t("Study some more"), again)];
}

export function sitting(app) {
  const { title, learner, steps, length, verdict, summary: over } = app.state;
  const at = Math.min(length, steps.length + (verdict ? 0 : 1));
  return h("div.table.quiz.sitting", { key: "sitting" },
    h("div.bar", null,
      button(".tool", t("Stop for now"), () => app.send({ do: "stand" }), { icon: "back" }),
      h("h1.round-name", null, h("small", null, `${learner} · ${titleOf({ title })}`), t("Question {round} of {rounds}", { round: at, rounds: length })),
      h("div.steps", { "aria-hidden": true }, Array.from({ length }, (_, place) => h("i", { "data-right": String(steps[place]) }))),
      languageSelect(app)),
    h("div.easel", null, over ? summary(app) : verdict ? teaching(app) : asking(app)),
    h("div.teams", null, (over && binderWarning(app)) || h("span.grow"), foot(app)));
}
