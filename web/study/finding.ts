// The two screens of “Find them all”, for the dashboard and the homework page.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerWith, sign } from "../answering.js";
import { h } from "../dom.ts";
import { star } from "../icons.js";
import type { Position } from "../map/lands.ts";
import type { MapOptions } from "../map/light-map.ts";
import { picker } from "../map/picker.ts";
import { button } from "../parts.js";
import type { Asking } from "../protocol.ts";
import type { Screen } from "../screen.ts";
import { chosenMap, mapSelect, type OfOneMap } from "../shading.ts";
import { kept } from "../storage.ts";
import { t, tn } from "../words.js";

export const LONGEST_ANSWER_SECONDS = 60;

export interface State {
  address: { pupil?: string };
  title: string;
  prompt: string;
  learner: string | null;
  question: Asking | null;
  on_map: string;
  last: { right: boolean | null; message: string; name?: string; map?: string; position?: Position } | null;
  drill: {
    way: string;
    level: string;
    seconds: number;
    results: boolean[];
    is_second_go: boolean;
    is_record: boolean;
  };
  drill_size: number;
  has_levels: boolean;
  /** For each place so far: whether it was right, its name, and its latitude and longitude. */
  done: OfOneMap<[boolean, string, number, number]>[];
  best: { right: number; count: number; seconds: number } | null;
}

export type Page = Screen<State, { shaded: string; hidesClock: boolean }>;

const timeOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
export const hidesClock = (app: Page) => app.local.hidesClock ?? kept<boolean>("hides clock") ?? false;

export function Clock({ seconds }: { seconds: number }): VNode {
  const [more, setMore] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setMore((each) => Math.min(LONGEST_ANSWER_SECONDS, each + 1)), 1000);
    return () => clearInterval(ticking);
  }, []);
  return h("b.drill-clock", { role: "timer" }, timeOf(seconds + more));
}

function coloured(values: State["done"][number]["values"] = {}): MapOptions {
  const entries = Object.entries(values);
  const colour = (isRight: boolean) => `var(--gq-known-${isRight ? 3 : 0})`;
  return { fills: Object.fromEntries(entries.map(([shape, [isRight]]) => [shape, colour(isRight)])) };
}

export function asking(app: Page, question: Asking) {
  const { prompt, last, done, on_map } = app.state;
  const send = (text: object) => app.send({ do: "answer", prompt, text });
  const missed = last?.right === false && last.map === on_map && last.position && last;
  const options: MapOptions = {
    ...coloured(done.find(({ key }) => key === on_map)?.values),
    ...{ map: question.map, frame: question.frame, lit: question.lit, isRinged: true },
    ...{ snaps: question.of_country, closesIn: true, aimsFirst: true, turn: prompt },
    pins: [
      ...(question.pin ? [{ position: question.pin }] : []),
      ...(missed ? [{ position: missed.position as Position, label: missed.name ?? "", side: "above" }] : []),
    ],
  };
  if (question.mode === "map")
    options.onpick = ([lat, lon], _, isRepeat) => isRepeat || send({ type: "pointed", lat, lon });
  return h(
    "div.drill",
    null,
    h(
      "div.row",
      null,
      h("h2.grow", { "aria-live": "polite" }, question.text),
      question.mode === "typed" && answerWith(app, prompt, question, send),
      button("", t("I don’t know"), () => send({ type: "blank" })),
    ),
    h(
      "p.verdict",
      { role: "status" },
      last && [
        sign(last.right ? "right" : last.name ? "wrong" : "retry"),
        h("b", null, last.name),
        last.message,
      ],
    ),
    h(
      "div.pointing",
      null,
      picker(app, `${prompt.split(" ")[0]} ${question.map} ${question.frame}`, options),
    ),
  );
}

export function ending(app: Page) {
  const { drill, done, best, prompt } = app.state;
  const [right, shown] = [drill.results.filter(Boolean).length, chosenMap(app, done)];
  const result = (score: number, count: number, seconds: number) =>
    [t("{score} out of {count}", { score, count }), !hidesClock(app) && timeOf(seconds)]
      .filter(Boolean)
      .join(" · ");
  const names = Object.entries(shown.values)
    .filter(([, [isRight]]) => !isRight)
    .map(([key, [, text, lat, lon]]) => ({
      text,
      key,
      at: [lat, lon, 0] as [number, number, number],
      sort: "place",
      level: 0,
    }));
  const missed = drill.results.length - right;
  const again = () => app.send({ do: "sit_missed", prompt });
  return h(
    "div.drill",
    null,
    h(
      "div.row",
      null,
      h("h2", { tabindex: -1, "data-focus": 1 }, star(), result(right, drill.results.length, drill.seconds)),
      h(
        "p.grow",
        null,
        drill.is_record
          ? h("b", null, t("A new personal best!"))
          : best &&
              !drill.is_second_go &&
              t("Personal best: {result}", { result: result(best.right, best.count, best.seconds) }),
      ),
      mapSelect(app, done),
      missed > 0 &&
        button(".primary", tn("Try the {n} missed again", "Try the {n} missed again", missed), again),
    ),
    h(
      "div.pointing",
      null,
      picker(app, `end ${prompt} ${shown.key}`, {
        ...coloured(shown.values),
        map: shown.map,
        layers: shown.layers,
        around: shown.around,
        names,
      }),
    ),
  );
}
