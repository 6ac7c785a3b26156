// The one rule by which a wrong spelling is forgiven.

import { inDigits } from "./number-words.ts";
import { distance, entry, fold, isDigits, isSmall, plainDigits, rules, WORD, words } from "./spelling.ts";

/** The numerals stand apart from the words, as in "World War II" and "Second World War". */
export interface Form {
  key: string;
  signs: string;
}

export function signs(text: string): string {
  const plain = plainDigits(text)
    .replaceAll("−", "-")
    .replace(new RegExp(`(${WORD})-`, "gu"), "$1 ");
  return (plain.match(/-?\p{Nd}+(?:[.,]\p{Nd}+)*|[+=<>#*^]/gu) ?? []).join(" ");
}

function arabic(whole: string, before: string, numeral: string): string {
  const value = rules.roman[numeral.toLowerCase()];
  return value ? before + value : whole;
}

export function forms(text: string): Form[] {
  return [text, ...inDigits(text)].map((written) => {
    const each = written
      .replace(/([\p{L}\p{Nl}\p{No}_]{4})(?=\p{Nd})/gu, "$1 ")
      .replace(new RegExp(`(^|[^${WORD.slice(1)})([IVX]+)${rules.ordinal}?(?!${WORD})`, "gu"), arabic)
      .replace(new RegExp(`(\\s)([ivx]+)(?!${WORD})`, "giu"), arabic)
      .replace(new RegExp(`(\\p{Nd})${rules.ordinal}(?!${WORD})`, "gu"), "$1 ");
    const spelt = words(each).filter((word) => !isDigits(word));
    return { key: fold(spelt.join(" ")), signs: signs(each) };
  });
}

/** Morroco has the right letters, and doubles the wrong one. */
export function slipsBetween(given: string, key: string): number {
  const undoubled = (text: string) => text.replace(/(.)\1/gu, "$1");
  return Math.min(distance(given, key), distance(undoubled(given), undoubled(key)) + 1);
}

function isNear(given: string, key: string, inAtlas: boolean): boolean {
  const isLatin = !/[^ -~]/.test(given + key);
  const lengths = inAtlas && isLatin ? rules.lengths_in_atlas : rules.lengths_elsewhere;
  const points = (text: string): string[] => text.match(new RegExp(rules.compass, "g")) ?? [];
  return (
    (isLatin || (inAtlas && [...(given + key)].every((letter) => letter <= rules.last_alphabet))) &&
    slipsBetween(given, key) <= lengths.filter((length) => length < key.length).length &&
    (given[0] === key[0] || (inAtlas && key.length > 5)) &&
    points(given).every((point) => points(key).includes(point))
  );
}

const speltWords = (text: string) =>
  words(text).filter((word) => !entry(rules.roman, word) && !isDigits(word));

/** Those that stand alone, as in vitamin C. */
function letters(said: string[]): string {
  const isLetter = (word: string) => [...word].length === 1 && word !== "s";
  return said.filter((word, at) => isLetter(word) && (at === said.length - 1 || !isSmall(word))).join();
}

export function isSlip(typed: string, right: string, inAtlas: boolean): boolean {
  const ours = forms(right).filter(({ key }) => key);
  if (!forms(typed).some((a) => ours.some((b) => a.signs === b.signs && isNear(a.key, b.key, inAtlas))))
    return false;
  const [said, meant] = [speltWords(typed), speltWords(right)];
  const large = (right.match(new RegExp(`${WORD}+`, "gu")) ?? [])
    .filter((word) => /^[IVXLCDM]{2,}$/.test(word))
    .map((word) => word.toLowerCase());
  if (letters(said) !== letters(meant) || large.some((each) => !rules.roman[each] && !said.includes(each)))
    return false;
  if (inAtlas && new Set(meant.filter((word) => !isSmall(word))).size > 1) return true;
  return !entry(rules.other_words, `${Number(inAtlas)} ${right}`)?.some((word) => said.includes(word));
}
