// Judges typed text against a teacher's accepted answers, or against the atlas's names.

import type { Accepted, NameKey, Patterns, TextKey } from "../protocol.ts";
import { t } from "../words.js";
import { isOptional, quantities, typedQuantities } from "./numbers.ts";
import { forms, isSlip, signs, slipsBetween } from "./slips.ts";
import { caseless, distance, entry, featureName, fold, isSmall, looseKey, words } from "./spelling.ts";
import { type Verdict, verdict } from "./verdict.ts";

const MOST_SLIPS = 3;
const POINTS: Record<string, string> = { n: "North", s: "South", e: "East", w: "West" };

interface Named {
  options: string[];
  isTypo: boolean;
}

const misspelt = (answer: string): Verdict => ({
  ...verdict(true, t("Mind the spelling: {answer}.", { answer })),
  reason: "typo",
});

const renamed = (name: string): Verdict => ({
  ...verdict(true, t("Its name is now {name}.", { name })),
  reason: "renamed",
});

/** An exact spelling is looked up. A typo must have one nearest name. */
function read(text: string, names: NameKey["names"], most = MOST_SLIPS): Named {
  const [typed, said] = [fold(text), words(text)];
  const [first = typed, ...rest] = said.filter((word) => !isSmall(word));
  const keys = typed ? [typed, said.join(""), fold([...rest, first].join(" "))] : [];
  const exact = keys.map((key) => entry(names, key)).find(Boolean);
  if (exact || !typed) return { options: exact?.[1] ?? [], isTypo: false };
  const near = Object.entries(names)
    .filter(([key]) => distance(typed, key) <= MOST_SLIPS)
    .map(([key, named]) => ({ named, slips: slipsBetween(typed, key) }));
  const fewest = Math.min(...near.map(({ slips }) => slips));
  const nearest = near.filter(({ slips }) => slips === fewest && slips <= most).map(({ named }) => named);
  if (!nearest.some(([spelt]) => isSlip(text, spelt, true))) return { options: [], isTypo: false };
  const shared = (option: string) => nearest.every(([, options]) => options.includes(option));
  return { options: nearest[0]?.[1].filter(shared) ?? [], isTypo: true };
}

function fitsPattern([first = "", ...middle]: string[], text: string): boolean {
  const last = middle.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of middle) {
    if (!text.includes(part, at)) return false;
    at = text.indexOf(part, at) + part.length;
  }
  return text.startsWith(first) && text.slice(at).endsWith(last);
}

export function byPatterns(text: string, { right = [], refusals = [] }: Patterns): Verdict | null {
  const fits = (parts: string[]) => fitsPattern(parts, text);
  if (refusals.some(([refused = [], ...earlier]) => fits(refused) && !earlier.some(fits)))
    return verdict(false);
  return right.some(fits) ? verdict(true) : null;
}

/** A unit may be left out, and a number written another way. */
function isSame({ text: answer, keys }: Accepted, text: string, phrases: string[]): boolean {
  const bare = (each: string) => caseless(each).replace(/\s/g, "");
  if (bare(answer) === bare(text) || (keys.includes(fold(text)) && signs(answer) === signs(text)))
    return true;
  const agree = (one: string, other: string) =>
    one === other || (!(one && other) && isOptional(one || other));
  const isEqual =
    quantities(answer).some((a) =>
      typedQuantities(text).some((b) => a.number === b.number && agree(a.unit, b.unit)),
    ) ||
    forms(answer).some((a) => a.signs && forms(text).some((b) => a.key === b.key && a.signs === b.signs));
  return isEqual && (!signs(answer) === !signs(text) || !phrases.includes(fold(text)));
}

export function judgeText(text: string, key: TextKey): Verdict {
  const settled = byPatterns(caseless(text), key.patterns);
  if (settled) return settled;
  const { feature, name } = featureName(text);
  const pairs = key.accepted
    .filter(({ features }) => !features || features.includes(feature))
    .map((ours) => ({ ours, theirs: ours.features ? name : text }));
  if (pairs.some(({ ours, theirs }) => isSame(ours, theirs, key.phrases))) return verdict(true);
  const slips = pairs
    .filter(({ ours, theirs }) => isSlip(theirs, ours.text, false))
    .map(({ ours, theirs }) => slipsBetween(fold(theirs), fold(ours.text)));
  const { options, isTypo } = read(text, key.names, Math.min(MOST_SLIPS, ...slips));
  const right = key.rights.find((each) => options.includes(each));
  const today = entry(key.renamed, fold(text));
  if (right && !isTypo) return today ? renamed(today) : verdict(true);
  const isFurther = pairs.some(({ theirs }) => key.further.includes(looseKey(theirs)));
  const otherwise = verdict((isTypo || !options.length) && isFurther);
  if ((options.length && !right) || key.foreign.includes(fold(text))) return otherwise;
  const isListed = right && !right.startsWith("term:");
  return isListed || slips.length ? misspelt(key.shown) : otherwise;
}

function withoutItsWord(text: string, features: string[]): string {
  const { feature, name } = featureName(text);
  const short = features.includes(feature) ? name : text;
  return short.replace(/^([nsew])(?:\.\s*|\s+)/i, (_, point) => `${POINTS[point.toLowerCase()]} `);
}

/** `answers` are the right ones as the pupil will be shown them. */
export function judgeName(text: string, key: NameKey, answers: string[]): Verdict {
  if (text === answers[0]) return verdict(true);
  let named = read(text, key.names);
  const isUnknown = () => named.isTypo || !named.options.length;
  const short = key.features ? withoutItsWord(text, key.features) : text;
  if (key.features && isUnknown()) {
    const shorter = read(short, key.names);
    if (shorter.options.some((each) => !shorter.isTypo || key.rights.includes(each))) named = shorter;
  }
  if (isUnknown() && [text, short].some((each) => key.further.includes(looseKey(each)))) return verdict(true);
  if (!named.options.some((each) => key.rights.includes(each))) return verdict(false);
  if (named.isTypo && key.foreign.includes(fold(text))) return verdict(false);
  if (named.options.length > 1 && key.rights[0]?.startsWith("country:"))
    return { ...verdict(false, t("Two countries go by that name. Which one?")), reason: "ambiguous" };
  if (key.former.includes(fold(text))) return renamed(answers[0] ?? "");
  return named.isTypo ? misspelt(answers.slice(0, 3).join(" / ")) : verdict(true);
}
