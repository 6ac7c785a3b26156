// Writes "twenty-one" as 21. Python gives each word's value, and this adds them up.

import type { NumberWords } from "../protocol.ts";
import { entry, respelt, rules } from "./spelling.ts";

/** Returns the number words that make up a word, as in "quatre-vingts" or "einundzwanzig". */
function piecesOf(word: string, known: NumberWords): string[] | null {
  const { lang, words, joiner } = known;
  const isKnown = (piece: string) => piece === joiner || entry(words, piece) !== undefined;
  if (lang !== "de") return word.split("-").every(isKnown) ? word.split("-") : null;
  for (let end = word.length; end > 0; end--) {
    const rest = isKnown(word.slice(0, end)) && (end === word.length ? [] : piecesOf(word.slice(end), known));
    if (rest) return [word.slice(0, end), ...rest];
  }
  return null;
}

/** Returns the sum once the next word's value is part of it, or null if that starts another number. */
function extended(sum: number, value: number, isJoined: boolean, lang: string): number | null {
  const [small, tens] = [sum % 1000, sum % 100];
  if (!sum || !value) return null;
  if (value >= 1000) {
    const part = sum % (1000 * value);
    const isLess = part < value || (lang === "es" && value === 1e6);
    return isLess ? sum - part + (part || 1) * value : sum < 1e6 ? sum * value : null;
  }
  if (value === 100 && lang !== "es") return small < 100 ? sum - small + (small || 1) * 100 : null;
  if (value >= 100) return small ? null : sum + value;
  if (!tens) return sum + value;
  if (lang === "de") return isJoined && tens < 10 && value >= 20 ? sum + value : null;
  if (lang === "fr" && tens === 4 && value === 20) return sum + 76;
  if (lang === "fr" && value === 1 && tens !== 80 && !isJoined) return null;
  const isTeen =
    lang === "fr" && (((tens === 60 || tens === 80) && value < 20) || (tens === 10 && value > 6));
  return tens % 10 === 0 && ((tens >= 20 && value < 10) || (isTeen && value < tens)) ? sum + value : null;
}

function inOneLanguage(text: string, known: NumberWords): string {
  const written: string[] = [];
  let open = null as { sum: number; at: number; isJoined: boolean } | null;
  for (const token of text.match(/\p{L}+(?:[-'’]\p{L}+)*|\s+|./gu) ?? []) {
    const pieces = piecesOf(token.toLowerCase(), known);
    if (!pieces) {
      written.push(token);
      if (token.trim()) open = null;
    }
    for (const [index, piece] of (pieces ?? []).entries()) {
      const [, digits, ending = ""] = /^(\d+)(.*)/.exec(entry(known.words, piece) ?? "") ?? [];
      const sum = open && digits ? extended(open.sum, Number(digits), open.isJoined, known.lang) : null;
      if (open && sum !== null) written.length = open.at;
      else if (index) written.push(" ");
      if (digits) open = { sum: sum ?? Number(digits), at: written.length, isJoined: false };
      else if (open) open.isJoined = true;
      written.push(digits ? `${open?.sum}${ending}` : pieces?.length === 1 ? token : piece);
      if (ending) open = null;
    }
  }
  const decimal = new RegExp(`(\\d) (${Object.keys(known.points).join("|")})((?: \\d+)+)`, "gi");
  return written
    .join("")
    .replace(
      decimal,
      (_, last, point, rest) => last + known.points[point.toLowerCase()] + rest.replaceAll(" ", ""),
    );
}

/** Returns it with its number words as digits, once for each language that finds some. */
export function inDigits(text: string): string[] {
  const plainer = respelt(text, rules.plainer);
  const written = rules.number_words.map((known) => inOneLanguage(plainer, known));
  return [...new Set(written)].filter((each) => each !== text);
}
