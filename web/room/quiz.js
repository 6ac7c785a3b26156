// The projector during a quiz on phones.

import { sheet } from "../answering.js";
import { h } from "../dom.ts";
import { icon, star } from "../icons.js";
import { placing } from "../kinds/parts.ts";
import { unplaced } from "../kinds/placing.ts";
import { optionButtons } from "../options.js";
import { confirmation, dialog } from "../dialog.ts";
import { button, countdown, languageSelect } from "../parts.js";
import { picker } from "../map/picker.ts";
import { reviewList } from "../quiz/board.js";
import { bar, TEACHER, waysBack } from "../toolbar.js";
import { number, t, tn } from "../words.js";
import { spreadSheet } from "./spread.js";
import { answeredLine, answersButton, leaveButton, moreTimeButton, resultsButton } from "./tools.js";

const IN_THE_STRIP = 3;

function asking(app) {
  const { question, prompt } = app.state;
  if (question.mode === "map") return sheet(app, question, h("div.pointing", null, picker(app, prompt, { map: question.map, frame: question.frame })));
  if (question.mode === "parts") return sheet(app, question, placing(app, prompt, question, unplaced(question.slots.length)));
  return sheet(app, question,
    question.options.length ? optionButtons(question.options) : h("p.hint.inline", null, icon("phone"), t("Type your answer on your phone.")),
    question.mode === "several" && h("p.quiet", null, t("Tick every right answer.")));
}

/** How far the class has got, with no name. */
function working({ progress: { reached, of } }) {
  const size = reached.length - 1;
  const step = Math.ceil(size / 20);
  const columns = Array.from({ length: Math.ceil(size / step) }, (_, at) =>
    [number(at * step + 1), reached.slice(at * step, Math.min(size, (at + 1) * step)).reduce((a, b) => a + b)]);
  return h("div.tally.quiz-end", null,
    h("h2", { tabindex: -1, "data-focus": 1 }, t("Everyone works at their own pace.")),
    h("p.quiet", null, t("How many pupils are at each question")),
    h("ol.columns", null, [...columns, [t("Finished"), reached[size]]].map(([label, count]) =>
      h("li", { style: `--share:${of ? count / of : 0}` }, h("b", null, count || ""), h("i"), h("span", null, label)))));
}

function leaderList(leaders, selector) {
  return h(`ol${selector}`, { "aria-label": t("In the lead") }, leaders.map(({ name, rank, points }) =>
    h("li.place-card", null, h("span.badge", null, rank), h("span.who", null, h("span.name", null, h("bdi", null, name))), h("b.score", null, number(points)))));
}

/** It has room for three names, and shows all of those who are level or none of them. */
function leadStrip(leaders) {
  const shown = leaders.filter(({ rank }) => rank !== leaders[IN_THE_STRIP]?.rank && rank <= IN_THE_STRIP);
  if (shown.length || !leaders.length) return leaderList(shown, ".place-cards.leaders");
  const level = leaders.filter(({ rank }) => rank === 1).length;
  return h("p.grow.hint", null, tn("{n} pupil shares the lead.", "{n} pupils share the lead.", level));
}

function ending(app) {
  const { class_mark: [right, all], leaders, review } = app.state;
  return h("div.tally.quiz-end", null,
    h("h2", { tabindex: -1, "data-focus": 1 }, star(),
      all ? t("The class got {share} right.", { share: number(right / all, { style: "percent" }) }) : t("Nobody answered.")),
    leaders.length > 0 && leaderList(leaders, ".place-cards.podium"),
    reviewList(app, review));
}

const unfinishedOf = (reached) => reached.slice(0, -1).reduce((a, b) => a + b, 0);

/** Pupils answer on while this is open, so it follows them and always gives both rules. */
function stopping(app) {
  return app.state.phase === "work" && confirmation(t("Stop, and go through the answers"), [
    tn("{n} pupil has not finished.", "{n} pupils have not finished.", unfinishedOf(app.state.progress.reached)),
    t("For those who have begun, a question that others answered and they did not counts as wrong. To mark only what each has answered, use End the quiz here, in the menu."),
    t("Questions that nobody has reached do not count."),
  ], () => app.act(TEACHER, "reveal"), t("Stop now"))(app);
}

function stop(app) {
  if (unfinishedOf(app.state.progress.reached)) app.set({ dialog: stopping });
  else app.act(TEACHER, "reveal");
}

function foot(app) {
  const { phase, round, rounds, until, leaders } = app.state;
  const act = (kind) => () => app.act(TEACHER, kind);
  if (phase === "over") return [h("span.grow"), answersButton(app, ".tool"), resultsButton(app, ".large"), leaveButton(app, ".primary.large")];
  if (phase === "work") return [h("span.grow"), button(".primary.large", t("Stop, and go through the answers"), () => stop(app))];
  if (phase === "ask") {
    return [h("p.grow.hint", null, app.state.is_extra_time && t("Some pupils have extra time.")), until != null && [countdown(app.clock.secondsLeft()), moreTimeButton(app, ".tool")], button(".primary.large", t("Show the answer"), act("reveal"))];
  }
  return [
    leadStrip(leaders),
    answersButton(app, ".tool"),
    button(".primary.large", round < rounds ? t("Next question") : t("See the score"), act("next"), { "data-focus": 2 }),
  ];
}

function endingEarly(app) {
  return dialog(app, "", t("End the quiz here"), h("p", null, app.state.phase === "reveal" ? t("The marks stay as they are now. Questions that were not asked do not count.")
    : t("The answers so far are marked. Nobody is marked wrong for what is still open or to come.")),
    h("div.row", null, button(".primary", t("See the score"), () => app.act(TEACHER, "call_time")), button("", t("Cancel"), () => app.set({ dialog: null }))));
}

function menu(app) {
  const { phase, round } = app.state;
  return dialog(app, ".menu", t("Menu"),
    button("", t("Previous question"), () => app.act(TEACHER, "back"), { icon: "back", disabled: phase !== "reveal" || round < 2 }),
    button("", t("End the quiz here"), () => app.set({ dialog: endingEarly }), { icon: "clock", disabled: phase === "over" }),
    waysBack(app), languageSelect(app));
}

export function classQuiz(app) {
  const { phase, title, round, rounds, progress, spread } = app.state;
  const [status, content] = {
    ask: () => [answeredLine(progress), asking(app)],
    work: () => [t("Finished: {done} of {all}", { done: number(progress.done), all: number(progress.of) }), working(app.state)],
    reveal: () => [t("Right answers: {done} of {all}", { done: number(spread.right), all: number(spread.answered) }), spreadSheet(app, spread)],
    over: () => [t("The quiz is over."), ending(app)],
  }[phase]();
  const counted = ["work", "over"].includes(phase) ? tn("{n} question", "{n} questions", phase === "over" ? app.state.played : rounds) : t("Question {round} of {rounds}", { round, rounds });
  return h("div.table.quiz.class-quiz", { key: "class quiz", "data-phase": phase },
    bar(app, { title: title || t("Quiz"), round: counted, status: h("span", null, status), menu }),
    h("div.easel", null, content),
    h("div.teams", null, foot(app)));
}

/** Page Down is what a presenter's clicker sends. */
export function onClassQuizKey(app, event) {
  const { phase } = app.state;
  if (event.repeat || app.state.paused || phase === "work") return;
  if (["PageDown", "ArrowRight"].includes(event.key)) app.act(TEACHER, phase === "ask" ? "reveal" : "next");
  else if (["PageUp", "ArrowLeft"].includes(event.key)) app.act(TEACHER, "back");
}
