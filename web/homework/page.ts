// What every screen of the homework page is handed.

import { judge, type Key } from "../judge/judge.ts";
import type { Verdict } from "../judge/verdict.ts";
import type { Placing } from "../kinds/placing.ts";
import type { Position } from "../map/lands.ts";
import type { HasMaps } from "../map/picker.ts";
import type { PageHead, PageWording, Tried, Worded } from "../protocol.ts";
import type { Go } from "./go.ts";
import type { Keeper } from "./keeping.ts";
import { part } from "./parts.ts";

export type Sent =
  | { type: "blank" }
  | { type: "written"; text: string }
  | { type: "pointed"; lat: number; lon: number }
  | { type: "picked" | "paired"; options: number[] };

export interface Local {
  scene: "door" | "questions" | "overview" | "finishing" | "result" | "earlier" | "drill";
  /** In a test, the place in the pupil's own order. */
  at: number;
  /** In practice, the answer that is being explained. */
  explained: { index: number; response: string; order: number[] } | null;
  /** How many answers have been given since the page opened. */
  turn: number;
  retry: string;
  /** The question of the result that has been opened. */
  reviewed: number | null;
  copied: string;
  pending?: { key: string; ticked: number[]; point: Position | null; text: string; placing?: Placing };
}

export interface Page extends HasMaps {
  head: PageHead;
  state: PageWording & { languages: Record<string, string> };
  local: Local;
  keeper: Keeper;
  go: Go | null;
  isSafe: boolean;
  picture(key: string): string;
  speak(lang: string): void;
  set(local: Partial<Local>): void;
  save(go: Go, local?: Partial<Local>): void;
  draw(): void;
}

/** Returns a response's own text. `order` says which option stood in each place. */
export function textOf(sent: Sent, order: number[] = []): string {
  if (sent.type === "blank") return "";
  if (sent.type === "written") return sent.text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (sent.type === "pointed") return [sent.lat, sent.lon].map((each) => Number(each.toFixed(5))).join(" ");
  return sent.options.map((place) => order[place] ?? -1).join(" ");
}

export function wordedAt(page: Page, index: number): Worded {
  return page.state.questions[index] as Worded;
}

export function verdictOn(page: Page, index: number, response: string): Verdict {
  const { solution, remarks } = wordedAt(page, index);
  const judging = { part, lang: page.state.lang, answers: solution.answers };
  const verdict = judge(part<Key[]>("keys")[index] as Key, response, judging);
  return { ...verdict, message: verdict.message || (response && remarks[Number(response)]) || "" };
}

/** Returns a question with its options in that order, and the response as it then reads. */
export function arranged({ question, solution }: Worded, order: number[], response: string) {
  const placed = (options: number[]) => options.map((option) => order.indexOf(option));
  return {
    question: { ...question, options: order.map((option) => question.options[option] ?? "") },
    solution: { ...solution, right: placed(solution.right) },
    answer: order.length && response ? placed(response.split(" ").map(Number)).join(" ") : response,
  };
}

export function marked(page: Page, index: number, response: string, order: number[]) {
  const { answer, ...shown } = arranged(wordedAt(page, index), order, response);
  const { score, message } = verdictOn(page, index, response);
  return { ...shown, tried: { answer, right: score === 1, message } satisfies Tried };
}

export const usualOrder = ({ question }: Worded) => question.options.map((_, option) => option);
