// The first screen: what this is, and who is doing it.

import type { VNode } from "preact";
import { h } from "../dom.ts";
import { button } from "../parts.js";
import { dated, t, tn } from "../words.js";
import { testOrder } from "./asking.ts";
import { type Go, newGo, nextInPractice } from "./go.ts";
import type { Local, Page } from "./page.ts";

const LONGEST_NAME = 60;

/** Returns where a pupil who comes back to this go carries on. */
export function resumed(go: Go, isTest: boolean): Partial<Local> {
  const at = testOrder(go).findIndex((index) => go.responses[index] === null);
  const isOver = isTest ? go.finished : nextInPractice(go) === undefined;
  return { scene: isOver ? "result" : isTest && at < 0 ? "overview" : "questions", at, explained: null };
}

export function door(page: Page): VNode {
  const { head, keeper, state } = page;
  function onsubmit(event: Event): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("name") ?? "");
    const name = keeper.name ?? typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
    const go = keeper.find(name) ?? newGo(head.id, name, state.questions.length);
    if (name) page.save(go, { ...resumed(go, head.is_test), turn: page.local.turn + 1, reviewed: null });
  }
  const day = head.due && dated(`${head.due}T12:00`, { weekday: "long", day: "numeric", month: "long" });
  const facts = [
    head.is_test ? t("Test") : t("Practice"),
    tn("{n} question", "{n} questions", state.questions.length),
  ];
  const field = {
    name: "name",
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    pattern: ".*\\S.*",
  };
  return h(
    "form.paper.door",
    { key: "door", onsubmit },
    h("h2", null, head.title || t("Homework")),
    h("p", null, h("b", null, [...facts, ...(day ? [t("Due: {day}", { day })] : [])].join(" · "))),
    h(
      "p.quiet",
      null,
      head.is_test
        ? t("You see your mark and the answers when you finish.")
        : t("You see each answer at once, and what you miss comes back."),
    ),
    !keeper.name &&
      h(
        "label",
        null,
        t("Your first and last name"),
        h("input.field", {
          ...field,
          "data-focus": 2,
          // The last pupil's name would open their test, with its answers.
          mounted: (box: HTMLInputElement) => (box.value = head.is_test ? "" : (page.go?.name ?? "")),
        }),
      ),
    h("button.button.primary.large", { type: "submit", "data-focus": 1 }, t("Start")),
    head.drill_size > 0 && button("", t("Find them all"), () => page.set({ scene: "drill" })),
  );
}
