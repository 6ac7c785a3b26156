// QuestionWidget and QuizWidget: the dashboard's question sheet, for one pupil.

import { questionSheet, sign, triedLine } from "../answering.js";
import { h } from "../dom.ts";
import { star } from "../icons.js";
import { pressOption } from "../options.js";
import { button } from "../parts.js";
import type { QuizProgress, ShownQuestion } from "../protocol.ts";
import { number, t } from "../words.js";
import type { Component } from "./model.ts";
import { Part } from "./part.ts";

function heading({ title, marks, number: round, length }: QuizProgress, isOver: boolean) {
  const counted = !isOver && t("Question {round} of {rounds}", { round, rounds: length });
  const step = (index: number) =>
    h("i", { "data-right": String(index in marks ? marks[index] === 1 : null) });
  return h(
    "div.row.progress",
    null,
    h("p.quiet", null, title && h("b", null, title), title && counted && " · ", counted),
    length <= 40 && h("div.steps", { "aria-hidden": true }, ...Array.from({ length }, (_, at) => step(at))),
  );
}

function total({ marks, length }: QuizProgress) {
  const score = number(Math.round(100 * marks.reduce((sum, mark) => sum + mark, 0)) / 100);
  const told = t("{score} out of {count}", { score, count: length });
  return h("div.tally", { role: "status" }, h("h2", { tabindex: -1, "data-focus": 1 }, star(), told));
}

function content(part: Part) {
  const shown = part.model.get<ShownQuestion>("_shown");
  const { turn, question, solution, tried, said, retry, quiz } = shown;
  if (!question) return quiz && [heading(quiz, true), total(quiz)];
  const answer = (response: object) => part.send({ do: "answer", turn, response });
  const goOn = quiz && (quiz.number < quiz.length ? t("Next question") : t("See the score"));
  const isBlank = tried && !tried.answer && !said;
  return [
    quiz && heading(quiz, false),
    h(
      "div",
      { key: turn },
      questionSheet(part, String(turn), { question, solution, tried: tried?.answer ? tried : null }, answer),
    ),
    h(
      "div.row.foot",
      null,
      h(
        "div",
        { role: "status" },
        retry && h("p.verdict", null, sign("retry"), retry),
        tried && !tried.answer && triedLine(tried, isBlank ? t("I don’t know") : said),
      ),
      !solution && button(".link", t("I don’t know"), () => answer({ type: "blank" })),
      solution &&
        goOn &&
        button(".primary", goOn, () => part.send({ do: "go_on", turn }), { "data-focus": 3 } as object),
    ),
  ];
}

export const question: Component = (model, root, signal) =>
  new Part(model, root, signal, { content, traits: ["_shown"], onKey: pressOption }).update();
