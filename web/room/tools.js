// The teacher's tools during a quiz or a game on phones.

import { sign } from "../answering.js";
import { h, when } from "../dom.ts";
import { dialog } from "../dialog.ts";
import { marker } from "../icons.js";
import { button, flag, iconButton, tick } from "../parts.js";
import { number, t, tn } from "../words.js";
import { classDialog, removing } from "./pupils.js";

const MORE_SECONDS = 15;

const pause = (app, on) => app.send({ do: "switch", what: "paused", on });

export const leaveButton = (app, selector) => button(selector, t("Back to the room"), () => app.closeAndSend({ do: "leave" }), { icon: "phone" });

export const resultsButton = (app, selector, room = app.state.door.id) =>
  button(selector, t("Download the marks"), () => app.send({ do: "results", room }), { icon: "download" });

export function moreTimeButton(app, selector) {
  return button(selector, `+${MORE_SECONDS} s`, null, { icon: "clock", title: t("More time for everyone"), onclick: () => app.send({ do: "more" }) });
}

export function pausedLine(app) {
  return app.inRoom && app.state.paused && [h("span", null, t("Paused")), button(".primary.resume", t("Resume"), () => pause(app, false))];
}

function admitting(app) {
  const { pupils, newcomers, seats } = app.state;
  if (!newcomers.length) return (app.local.dialog = null);
  return dialog(app, "", t("Who has just joined?"), h("p", null, t("A team’s phones show its secret cards. Check that each name is a pupil who is not playing yet, and choose their team.")),
    h("ul.overruling", null, pupils.filter(({ id }) => newcomers.includes(id)).map((pupil) => h("li", { key: pupil.id }, h("b", null, h("bdi", null, pupil.called)),
      h("div.row", { role: "group", "aria-label": pupil.called }, seats.map((seat, team) => !seat.bot && button("", [marker(team), seat.name], () => app.send({ do: "place", pupil: pupil.id, team }))),
        button(".link", t("Remove from the room"), () => app.set({ dialog: removing(pupil) })))))));
}

export function roomTools(app) {
  const { pupils, paused, page, phase } = app.state;
  const here = pupils.filter((pupil) => pupil.here).length;
  const count = here < pupils.length ? `${number(here)}/${number(pupils.length)}` : number(here);
  const newcomers = page === "table" && phase !== "over" ? app.state.newcomers : [];
  return [
    newcomers.length > 0 && button(".primary", t("Let in: {count}", { count: newcomers.length }), () => app.set({ dialog: admitting })),
    page !== "teams" && phase !== "over" && !paused && iconButton("pause", t("Pause"), () => pause(app, true)),
    button(".tool", count, () => app.set({ dialog: classDialog }),
      { icon: "people", class: when({ missing: here < pupils.length }), "aria-label": `${t("The class")}: ${count}`, title: t("The class") }),
  ];
}

export function answeredLine({ done, of }) {
  return t("Answers: {done} of {all}", { done: number(done), all: number(of) });
}

/** Under a board game's open question. */
export function votingTools(app) {
  const { progress, until, prompt } = app.state;
  return app.inRoom && progress && [
    progress.of > 0 && h("b", null, app.state.is_extra_time ? t("Extra time") : answeredLine(progress)),
    until != null && moreTimeButton(app, ""),
    progress.votes > 0 && button(".primary", t("Count the votes"), () => app.send({ do: "count_votes", prompt })),
  ];
}

function answers(app) {
  // Until the room has sent the question that was asked for, the last one's buttons must not show.
  const disputed = app.state.disputed?.poll === app.local.disputing ? app.state.disputed : null;
  const { question, solution, earlier, later } = disputed ?? {};
  // A disabled button would drop the focus.
  const arrow = (name, label, poll) => iconButton(name, label, null, { key: name, "aria-disabled": poll == null, onclick: () => poll != null && dispute(app, poll) });
  return dialog(app, ".anchored", t("The class’s answers"),
    h("div.row.disputed", null, arrow("back", t("Previous question"), earlier),
      question?.image && flag(app, question.image), h("p.grow", { key: "question", "aria-live": "polite" }, disputed && [question.text, " ", h("b", null, solution.answers.join(" · "))]),
      arrow("forward", t("Next question"), later)),
    disputed && verdicts(app, disputed));
}

function verdicts(app, { poll, groups, remark, is_struck }) {
  const accept = ({ group, right }) => app.send({ do: "accept", poll, group, on: !right });
  return [
    h("p.quiet", null, groups.length ? t("An answer that you accept counts as right for everyone who gave it.") : t("Nobody answered.")),
    remark && h("p.caution", { role: "alert" }, remark),
    h("ul.overruling", null, groups.map((each) => h("li", { key: `${poll} ${each.group}` },
      h("p.verdict", null, sign(each.right ? "right" : "wrong"), h("b", null, h("bdi", null, each.label)), h("span.quiet", null, `(${tn("{n} pupil", "{n} pupils", each.count)})`)),
      each.disputable && button(each.right ? "" : ".yes", each.right ? t("Count as wrong") : t("Count as right"), () => accept(each))))),
    tick(t("Leave this question out of the marks"), is_struck, (on) => app.send({ do: "strike", poll, on })),
  ];
}

function dispute(app, poll) {
  app.send({ do: "dispute", poll });
  app.set({ disputing: poll, dialog: answers });
}

export function answersButton(app, selector) {
  const poll = app.state.spread?.poll ?? app.state.last_shown;
  return button(selector, t("Accept another answer"), () => dispute(app, poll), { icon: "overrule", disabled: poll == null });
}
