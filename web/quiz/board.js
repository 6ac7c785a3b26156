// The projector quiz: one question at a time, the teams below it, and the review at the end.

import { questionSheet } from "../answering.js";
import { h, when } from "../dom.ts";
import { icon, marker, star } from "../icons.js";
import { button, flag, once } from "../parts.js";
import { afterwards, TEACHER, toolbar, winnersLine } from "../toolbar.js";
import { number, t } from "../words.js";
import { rules } from "./rules.js";

function team(app, seat, place) {
  const { phase, awarded } = app.state;
  const right = awarded.includes(seat.id);
  const props = { "data-seat": place, class: when({ playing: right }) };
  const content = [marker(place), h("span.who", null, h("span.name", null, h("bdi", null, seat.name), right && icon("right"))), h("b.score", null, number(seat.score))];
  const parts = app.state.question?.slots?.length;
  const earned = parts && `${Math.round(parts * (app.state.shares[seat.id] ?? 0))}/${parts}`;
  return phase === "reveal"
    ? [h("button.place-card", { ...props, type: "button", "aria-pressed": right, onclick: once(() => app.act(TEACHER, "award", seat.id)) }, content),
      parts && button(".tool.parts-earned", earned, null, { icon: "plus", title: t("One more part right: {name}", { name: seat.name }), "aria-label": `${earned}. ${t("One more part right: {name}", { name: seat.name })}`, onclick: () => app.act(TEACHER, "award_part", seat.id) })]
    : h("div.place-card", props, content);
}

export function reviewList(app, review) {
  return review.length > 0 && [
    h("h3", null, t("Questions to look at again")),
    h("ul.review", { tabindex: 0, "aria-label": t("Questions to look at again") }, review.map((each) =>
      h("li", null, each.image && flag(app, each.image), h("p", null, each.text, " ", h("b", null, each.answers.join(" · ")))))),
  ];
}

function ending(app) {
  const { seats, review, round } = app.state;
  return h("div.tally.quiz-end", null,
    h("h2", { tabindex: -1, "data-focus": 1 }, star(), seats.length > 1
      ? winnersLine(app)
      : t("{score} out of {count}", { score: number(seats[0].score), count: round })),
    reviewList(app, review));
}

function next(app) {
  const { phase, round, rounds } = app.state;
  if (phase === "over") return afterwards(app);
  if (phase === "ask") return button(".primary.large", t("Show the answer"), () => app.act(TEACHER, "reveal"));
  return button(".primary.large", round < rounds ? t("Next question") : t("See the score"), () => app.act(TEACHER, "next"), { "data-focus": 2 });
}

function tools(app) {
  return button("", t("End the quiz here"), () => app.act(TEACHER, "call_time", "game"), { icon: "clock", disabled: !app.can(TEACHER, "call_time") });
}

export function board(app) {
  const { phase, round, rounds, title, seats, game_id } = app.state;
  const status = { ask: t("Answer aloud, or on your slates."), reveal: app.state.question?.slots ? t("Press each team that had it all right, or + for each right part.") : t("Press each team that was right."), over: t("The quiz is over.") }[phase];
  return h("div.table.quiz", { key: game_id, "data-phase": phase },
    toolbar(app, { title: title || t("Quiz"), round: t("Question {round} of {rounds}", { round, rounds }), status: h("span", null, status), rules, tools }),
    h("div.easel", null, phase === "over" ? ending(app) : questionSheet(app, `${game_id} ${round}`, app.state, (answer) => app.act(TEACHER, "try", answer))),
    h("div.teams", null, h("div.place-cards", { role: "group", "aria-label": t("Score") }, seats.map((seat, place) => team(app, seat, place))), next(app)));
}
