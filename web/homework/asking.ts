// The questions one by one: explained at once in practice, and kept quiet in a test.

import type { ComponentChildren, VNode } from "preact";
import { answerWith, questionSheet, sheet, sign } from "../answering.js";
import { h } from "../dom.ts";
import type { Position } from "../map/lands.ts";
import { optionButtons } from "../options.js";
import { button } from "../parts.js";
import { coordinates } from "../phone/playing.js";
import type { Asking } from "../protocol.ts";
import { readAloud } from "../reading/voice.ts";
import { t, tn } from "../words.js";
import { answered, finished, type Go, nextInPractice, practised, shuffled } from "./go.ts";
import {
  arranged,
  type Local,
  marked,
  type Page,
  type Sent,
  textOf,
  usualOrder,
  verdictOn,
  wordedAt,
} from "./page.ts";

export const testOrder = (go: Go) => shuffled(go.responses.length, go.sender);

function orderOf(page: Page, index: number, seed: string): number[] {
  const usual = usualOrder(wordedAt(page, index));
  return seed && page.head.shuffles[index] ? shuffled(usual.length, `${seed} ${index}`) : usual;
}

function step(said: string, done: number, size: number): VNode {
  return h(
    "div.step",
    null,
    h("p", null, said),
    h("progress", { value: done, max: size, "aria-hidden": true }),
  );
}

const numbered = (at: number, size: number) =>
  t("Question {round} of {rounds}", { round: at + 1, rounds: size });

/** Returns what takes an answer, unless it is one that must be given again. */
function taking(page: Page, index: number, order: number[], take: (response: string, score: number) => void) {
  const { turn } = page.local;
  return (sent: Sent) => {
    if (turn !== page.local.turn) return;
    const response = textOf(sent, order);
    const { score, reason, message } = verdictOn(page, index, response);
    if (reason === "ambiguous") return page.set({ retry: message });
    Object.assign(page.local, { turn: turn + 1, retry: "" });
    take(response, score);
  };
}

function paper(
  page: Page,
  key: string,
  question: Asking,
  send: (sent: Sent) => void,
  ...below: ComponentChildren[]
) {
  const { retry, pending } = page.local;
  const isRevisited = question.mode === "options" && pending?.key === key;
  const pick = (place: number) => send({ type: "picked", options: [place] });
  return h(
    "div.paper",
    { key },
    sheet(page, question, [
      isRevisited
        ? [readAloud(key, question), optionButtons(question.options, pick, [], pending.ticked as never)]
        : answerWith(page, key, question, send),
      h("div", { role: "status" }, retry && h("p.verdict", null, sign("retry"), retry)),
      question.mode === "map" && !question.gives_coordinates && coordinates(send),
      below,
    ]),
  );
}

export function practice(page: Page, go: Go): ComponentChildren {
  const [{ explained, turn }, size] = [page.local, go.responses.length];
  const done = go.responses.filter((each) => each !== null).length;
  const toPutRight = tn("{n} to put right", "{n} to put right", go.owed.length);
  if (explained) {
    const { index, response, order } = explained;
    const onward = () =>
      page.set({ explained: null, scene: nextInPractice(go) === undefined ? "result" : "questions" });
    return [
      step(numbered(index, size), done, size),
      h(
        "div.paper",
        { key: `explained ${turn}` },
        questionSheet(page, `${turn}`, marked(page, index, response, order), null),
        button(".primary.large.onward", t("Go on"), onward, { "data-focus": 2 } as object),
      ),
    ];
  }
  const index = nextInPractice(go) ?? 0;
  // A miss comes back in another order, so that its place is not what is remembered.
  const order = orderOf(page, index, go.finished ? `${go.sender} ${turn}` : "");
  const send = taking(page, index, order, (response, score) =>
    page.save(practised(go, index, response, score), { explained: { index, response, order } }),
  );
  return [
    step(go.finished ? toPutRight : numbered(index, size), done, size),
    paper(
      page,
      `${turn} ${index}`,
      arranged(wordedAt(page, index), order, "").question,
      send,
      h(
        "div.row.ways",
        null,
        button(".link", t("I don’t know"), () => send({ type: "blank" })),
        go.finished > 0 && button(".link", t("See my result"), () => page.set({ scene: "result" })),
        !go.finished &&
          go.earlier.length > 0 &&
          button(".link", t("My last code"), () => page.set({ scene: "earlier" })),
      ),
    ),
  ];
}

function unsent({ mode }: Asking, { text, point, ticked, placing }: NonNullable<Local["pending"]>): Sent {
  if (mode === "typed") return { type: "written", text };
  if (mode === "map") return point ? { type: "pointed", lat: point[0], lon: point[1] } : { type: "blank" };
  const options = mode === "parts" ? (placing?.placed ?? []) : ticked;
  return options.some((option) => option >= 0) ? { type: "picked", options } : { type: "blank" };
}

export function test(page: Page, go: Go): ComponentChildren {
  const [{ at, turn }, asked] = [page.local, testOrder(go)];
  const [index, key] = [asked[at] ?? 0, `${turn} ${at}`];
  const order = orderOf(page, index, go.sender);
  const { question, answer } = arranged(wordedAt(page, index), order, go.responses[index] ?? "");
  if (answer && page.local.pending?.key !== key) {
    const given = answer.split(" ").map(Number);
    const placing = { placed: given, open: given.indexOf(-1) };
    page.local.pending = { key, ticked: given, point: given as Position, text: answer, placing };
  }
  const moved = (to: number) => (asked[to] === undefined ? { scene: "overview" as const } : { at: to });
  /** What was typed or pointed at, and not yet sent, is kept. */
  const leave = (to: number) => () => {
    const { pending } = page.local;
    const draft = pending?.key === key ? textOf(unsent(question, pending), order) : go.responses[index];
    const kept = answered(go, index, draft || null, draft ? verdictOn(page, index, draft).score : 0);
    page.save(kept, { ...moved(to), retry: "", turn: turn + 1 });
  };
  const open = asked.findIndex((each, place) => place > at && go.responses[each] === null);
  const send = taking(page, index, order, (response, score) =>
    page.save(answered(go, index, response, score), moved(open)),
  );
  return [
    step(numbered(at, asked.length), go.responses.filter((each) => each !== null).length, asked.length),
    paper(
      page,
      key,
      question,
      send,
      h(
        "div.row.ways",
        null,
        at > 0 && button(".link", t("Previous question"), leave(at - 1)),
        button(".link", t("All questions"), leave(-1)),
        button(".link", go.responses[index] === null ? t("Skip") : t("Next question"), leave(at + 1)),
      ),
    ),
  ];
}

const unanswered = (n: number) => tn("{n} question has no answer yet", "{n} questions have no answer yet", n);

export function overview(page: Page, go: Go): VNode {
  const open = go.responses.filter((each) => each === null).length;
  function entry(index: number, at: number): VNode {
    const isOpen = go.responses[index] === null;
    const label = `${numbered(at, go.responses.length)}${isOpen ? `: ${t("no answer yet")}` : ""}`;
    const props = { "aria-label": label, "data-open": isOpen };
    return h(
      "li",
      null,
      button("", String(at + 1), () => page.set({ scene: "questions", at }), props as object),
    );
  }
  return h(
    "div.paper",
    { key: "overview" },
    h("h2", { tabindex: -1, "data-focus": 1 }, open ? unanswered(open) : t("Every question has an answer")),
    h("ol.overview", null, testOrder(go).map(entry)),
    h("p.quiet", null, t("You can change any answer until you finish.")),
    button(open ? ".large" : ".primary.large", t("Finish the test"), () =>
      open ? page.set({ scene: "finishing" }) : page.save(finished(go), { scene: "result" }),
    ),
  );
}

/** Its buttons lie well above the one that led here, which a second tap would fall on. */
export function finishing(page: Page, go: Go): VNode {
  return h(
    "div.paper",
    { key: "finishing" },
    h(
      "h2",
      { tabindex: -1, "data-focus": 1 },
      unanswered(go.responses.filter((each) => each === null).length),
    ),
    h(
      "div.row.stretch",
      null,
      button(".primary", t("Back"), () => page.set({ scene: "overview" })),
      button("", t("Finish anyway"), () => page.save(finished(go), { scene: "result" })),
    ),
  );
}
