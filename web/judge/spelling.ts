// Reduces typed text to what matters when two spellings are compared, by Python's tables.
// Safari 15 has no look-behind, so no pattern in this folder has one.

import type { TextRules } from "../protocol.ts";

export const WORD = "[\\p{L}\\p{N}_]";
const ACCENTED = /^[\u0300-\u036f\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{scx=Arabic}\p{sc=Hebrew}]/u;

export let rules: TextRules;

export function readBy(given: TextRules): void {
  rules = given;
}

/** A pupil may well type "constructor". */
export function entry<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.getOwnPropertyDescriptor(table, key)?.value;
}

const casefold = (text: string) => text.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ");
/** Turkish has a capital for i and a small letter for I, which Unicode's folding keeps apart. */
export const caseless = (text: string) => casefold(text).replaceAll("i\u0307", "i").replaceAll("ı", "i");
export const isSmall = (word: string) => rules.small_words.includes(word);
export const isDigits = (word: string) => /^\p{Nd}+$/u.test(word);

/** Every script has its ten digits in a row. */
function plainDigit(digit: string): string {
  let before = 0;
  while (isDigits(String.fromCodePoint((digit.codePointAt(0) ?? 0) - before - 1))) before++;
  return String(before % 10);
}

export function plainDigits(text: string): string {
  return text.replace(/[^ -~]/gu, (each) => rules.plain_signs[each] ?? each).replace(/\p{Nd}/gu, plainDigit);
}

/** Python writes \1 for what a browser calls $1. */
export function respelt(text: string, table: Record<string, string>): string {
  return Object.entries(table).reduce(
    (sofar, [pattern, spelt]) => sofar.replace(new RegExp(pattern, "gi"), spelt.replace("\\", "$")),
    text,
  );
}

function plain(letter: string): string {
  if (rules.letters_apart.includes(letter)) return letter;
  const apart = casefold(plainDigits(letter.normalize("NFKD"))).replace(
    /./gu,
    (each) => rules.plain_letters[each] ?? each,
  );
  const bare = ACCENTED.test(apart) ? apart.replace(/\p{Mn}/gu, "") : apart;
  return bare.replace(/\p{Cf}/gu, "").replace(/[^\p{L}\p{M}\p{N}]/gu, " ");
}

export function words(text: string): string[] {
  const whole = text.replaceAll("´", "'").normalize("NFKC").toLowerCase();
  const said = [...whole].map(plain).join("").split(" ").filter(Boolean);
  return said.map((word) => respelt(word, rules.affixes));
}

export function fold(text: string): string {
  const found = words(text).map((word) => (rules.saints.includes(word) ? "st" : word));
  return found.filter((word) => !isSmall(word)).join("") || found.join("");
}

/** The key of a name in a further language, which may have any language's small words. */
export function looseKey(text: string): string {
  const telling = words(text).filter((word) => !rules.all_small_words.includes(word));
  return fold(telling.join(" ") || text);
}

/** Takes "Lake Victoria" apart. */
export function featureName(text: string): { feature: string; name: string } {
  const joined = new RegExp(`^(..+?)(${rules.joined.join("|")})$`, "u");
  const said = words((entry(rules.in_one_word, fold(text)) ?? text).replace(joined, "$1 $2"));
  const telling = said.filter((word) => !isSmall(word));
  const end = [...telling.slice(0, 1), ...telling.slice(-1)].find((word) => entry(rules.features, word));
  if (telling.length < 2 || !end) return { feature: "", name: text };
  said.splice(said.indexOf(end), 1);
  return { feature: rules.features[end] ?? "", name: said.join(" ") };
}

/** Counts the letters added, dropped, changed or swapped with a neighbour. */
export function distance(one: string, other: string): number {
  const [a, b] = [[...one], [...other]];
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number) => rows[row]?.[column] ?? Infinity;
  a.forEach((letter, row) => {
    const line = [row + 1];
    rows.push(line);
    b.forEach((rival, column) => {
      const swapped = letter === b[column - 1] && a[row - 1] === rival ? at(row - 1, column - 1) : Infinity;
      const least = Math.min(at(row, column + 1), at(row + 1, column), swapped) + 1;
      line.push(Math.min(least, at(row, column) + Number(letter !== rival)));
    });
  });
  return at(a.length, b.length);
}
