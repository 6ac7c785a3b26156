// “Find them all” with no kernel: this keeps the state that the dashboard's screens are shown.

import { type ComponentChildren, createElement } from "preact";
import { h } from "../dom.ts";
import { judge } from "../judge/judge.ts";
import { button } from "../parts.js";
import type { DrillPlace, DrillWording } from "../protocol.ts";
import { keep, kept } from "../storage.ts";
import {
  asking,
  Clock,
  ending,
  type Page as Finding,
  LONGEST_ANSWER_SECONDS,
  type State,
} from "../study/finding.ts";
import { t } from "../words.js";
import { shuffled } from "./go.ts";
import { type Page, type Sent, textOf } from "./page.ts";
import { part } from "./parts.ts";

type Way = "point" | "type";
type Drill = State["drill"] & { way: Way; order: number[]; seed: string };

interface Kept {
  drill?: Drill;
  bests: Partial<Record<Way, NonNullable<State["best"]>>>;
}

let [held, last, askedAt]: [Kept | null, State["last"], number] = [null, null, 0];

const places = () => part<DrillPlace[]>("drill");

function change(page: Page, changes: Partial<Kept>): void {
  held = { bests: {}, ...held, ...changes };
  askedAt = performance.now();
  keep(`page ${page.head.id} drill`, held);
  page.draw();
}

/** Each map's places come together, so that the map does not change at every answer. */
function begin(page: Page, way: Way, missed?: number[]): void {
  const [seed, among] = [String(Math.random()), missed ?? places().map((_, index) => index)];
  const rank = (index: number) => places().findIndex(({ map }) => map === places()[index]?.map);
  const order = shuffled(among.length, seed)
    .map((at) => among[at] ?? 0)
    .sort((a, b) => rank(a) - rank(b));
  last = null;
  change(page, {
    drill: { way, order, seed, level: "", seconds: 0, results: [], is_second_go: !!missed, is_record: false },
  });
}

function answer(page: Page, drill: Drill, place: DrillPlace, { maps }: DrillWording, sent: Sent): void {
  const [name = "", lat = 0, lon = 0] = maps.find(({ key }) => key === place.map)?.values[place.shape] ?? [];
  const { score, message, reason } = judge(place[drill.way], textOf(sent), {
    part,
    lang: page.state.lang,
    answers: [name],
  });
  const isSettled = reason !== "ambiguous";
  last = isSettled
    ? { right: score === 1, message, name, map: place.map, position: [lat, lon] }
    : { right: null, message };
  const results = isSettled ? [...drill.results, score === 1] : drill.results;
  const seconds = drill.seconds + Math.min(LONGEST_ANSWER_SECONDS, (performance.now() - askedAt) / 1000);
  const [right, best] = [results.filter(Boolean).length, held?.bests[drill.way]];
  const isBetter = best ? right > best.right || (right === best.right && seconds < best.seconds) : right > 0;
  const is_record = results.length === drill.order.length && !drill.is_second_go && isBetter;
  const bests = {
    ...held?.bests,
    ...(is_record ? { [drill.way]: { right, count: results.length, seconds } } : {}),
  };
  change(page, { drill: { ...drill, results, seconds, is_record }, bests });
}

function screenOf(page: Page, drill: Drill): Finding {
  const worded = part<DrillWording>(`drill ${page.state.lang}`);
  const [index = -1, prompt] = [drill.order[drill.results.length], `${drill.seed} ${drill.results.length}`];
  const done = worded.maps.map((map) => {
    const answered = drill.results.map((isRight, at) => ({ ...places()[drill.order[at] ?? 0], isRight }));
    const here = answered.filter((each) => each.map === map.key);
    return {
      ...map,
      values: Object.fromEntries(
        here.map(({ shape = "", isRight }) => [shape, [isRight, ...(map.values[shape] ?? [])]]),
      ),
    };
  });
  function send(request: { do: string; text?: Sent }): void {
    const place = places()[index];
    if (held?.drill !== drill) return;
    if (request.text && place) answer(page, drill, place, worded, request.text);
    else
      begin(
        page,
        drill.way,
        drill.order.filter((_, at) => !drill.results[at]),
      );
  }
  const [question, on_map] = [worded[drill.way][index] ?? null, places()[index]?.map];
  const state = { prompt, last, done, drill, question, on_map, best: held?.bests[drill.way] ?? null };
  return { ...page, state, send } as unknown as Finding;
}

function ways(page: Page): ComponentChildren {
  return h(
    "div.row.stretch",
    null,
    button(".primary.large", t("By pointing"), () => begin(page, "point")),
    button(".large", t("By typing"), () => begin(page, "type")),
  );
}

export function drill(page: Page): ComponentChildren {
  held ??= kept<Kept>(`page ${page.head.id} drill`) ?? { bests: {} };
  askedAt ||= performance.now();
  const back = button(".link", t("Back"), () => page.set({ scene: page.go?.finished ? "result" : "door" }));
  if (!held.drill) {
    const title = h("h2", { tabindex: -1, "data-focus": 1 }, t("Find them all"));
    return h(
      "div.paper",
      { key: "ways" },
      title,
      h("p", null, t("Every place in turn, against the clock")),
      ways(page),
      back,
    );
  }
  const [screen, { results, order, seconds }] = [screenOf(page, held.drill), held.drill];
  const { question, prompt } = screen.state;
  const anew = () => change(page, { drill: undefined });
  return [
    h(
      "div.step",
      null,
      h("p", null, `${t("Find them all")} · ${results.length} / ${order.length}`),
      question && createElement(Clock, { key: prompt, seconds }),
    ),
    h(
      "div.paper",
      { key: "drill" },
      question ? asking(screen, question) : ending(screen),
      h("div.row.ways", null, back, button(".link", t("Start again"), anew)),
    ),
  ];
}
