// The three levels, and choosing one for a ready-made set.

import { h } from "../dom.ts";
import { formSelect } from "../select.ts";
import { t, tn } from "../words.js";

export const USUAL_LEVEL = "secondary";

export function levels(): [string, string][] {
  return [
    ["primary", t("Primary")],
    ["secondary", t("Secondary")],
    ["expert", t("Expert")],
  ];
}

export interface ListedSet {
  id: string;
  title: string;
  group?: string;
  /** Other names by which a search finds it. */
  words?: string;
  questions: number;
  countries: number;
  places?: number;
  /** Its questions and its places at each level, where it has levels. */
  levels?: Record<string, [number, number]>;
}

export const questionsAt = (set: ListedSet | undefined, level = USUAL_LEVEL) =>
  set?.levels?.[level]?.[0] ?? set?.questions;

export function levelSelect(
  set: ListedSet | undefined,
  level = USUAL_LEVEL,
  onpick: (level: string) => void,
) {
  const sizes = set?.levels;
  if (!sizes) return null;
  const options = levels().map(([key, name]): [string, string] => [
    key,
    `${name} · ${tn("{n} place", "{n} places", sizes[key]?.[1] ?? 0)}`,
  ]);
  return h(
    "label.labelled",
    null,
    h("span", null, t("Level")),
    formSelect(t("Level"), level, options, onpick),
  );
}
