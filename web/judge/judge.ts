// The page's judge. Python has prepared each key, and gives the same verdict when it marks again.

import type { Position } from "../map/lands.ts";
import type { PageParts } from "../protocol.ts";
import { t } from "../words.js";
import { isInRange } from "./numbers.ts";
import { judgeCountry, judgeDistance, judgeFeature, judgePlot, type Maps } from "./pointed.ts";
import { readBy } from "./spelling.ts";
import { byPatterns, judgeName, judgeText } from "./typed.ts";
import { type Verdict, verdict } from "./verdict.ts";

export type Key = PageParts["keys"][number];

export interface Judging {
  part<T>(name: string): T;
  lang: string;
  /** The right answers, as the pupil will be shown them. */
  answers: string[];
}

function mapsOf({ part, lang }: Judging): Maps {
  return {
    rules: part("map rules"),
    names: part(`names ${lang}`),
    ground: (map) => part(`ground ${map}`),
    drawing: (map) => part(`drawing ${map}`),
  };
}

/** `response` is its own text: what was typed, or indexes, or a latitude and a longitude. */
export function judge(key: Key, response: string, judging: Judging): Verdict {
  if (!response) return verdict(false);
  const numbers = response.split(" ").map(Number);
  if (key.type === "number" || key.type === "text" || key.type === "name") readBy(judging.part("text rules"));
  switch (key.type) {
    case "options":
      return verdict(key.right.includes(Number(response)));
    case "several": {
      const picked = new Set(numbers.map((option) => key.alike[option]));
      return verdict(picked.size === key.right.length && key.right.every((option) => picked.has(option)));
    }
    case "parts": {
      const count = key.fitting.length;
      const score = key.fitting.filter((options, slot) => options.includes(numbers[slot] ?? -1)).length;
      const message = score < count ? t("Parts right: {score} of {count}.", { score, count }) : "";
      return { score: score / count, message };
    }
    case "exact":
      return byPatterns(response, key.patterns) ?? verdict(key.plain.includes(response));
    case "number":
      return verdict(isInRange(response, key));
    case "text":
      return judgeText(response, key);
    case "name":
      return judgeName(response, key, judging.answers);
    case "plot":
      return judgePlot(numbers as Position, key, mapsOf(judging));
    case "distance":
      return judgeDistance(numbers as Position, key, mapsOf(judging));
    case "country":
      return judgeCountry(numbers as Position, key, mapsOf(judging));
    case "feature":
      return judgeFeature(numbers as Position, key, mapsOf(judging));
  }
}
