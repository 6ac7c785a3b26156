// Reads numbers as people write them: "8 849 m", "1,5", "68 million", "five".

import type { NumberKey } from "../protocol.ts";
import { inDigits } from "./number-words.ts";
import { entry, isSmall, plainDigits, respelt, rules, words } from "./spelling.ts";

const LONGEST_NUMBER = 80;
const NUMBER = /^[-+]?(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,3})?$/;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const WITH_UNIT = "\\s*([-+−]?[\\d\\s.,'’]*\\d)\\s*([\\p{L}\\p{Nl}\\p{No}%°€$£]\\D*[23]?)?\\.?$";

export interface Quantity {
  number: number;
  unit: string;
  size: number;
}

/** "1,234" has two meanings. */
function readings(text: string): number[] {
  const plain = text.replaceAll("−", "-");
  const digits = plain.trim().replace(/(\d)[\s'’](?=\d{3}(?!\d))/g, "$1");
  if (digits.length > 40 || !NUMBER.test(digits)) return [];
  const mark = GROUPED.exec(digits)?.[1];
  const meant = [digits.split(/[.,]/).length <= 2 && digits, mark && digits.replaceAll(mark, "")];
  return meant.flatMap((each) => (each ? Number(each.replace(",", ".")) : [])).filter(Number.isFinite);
}

function withUnit(text: string): Quantity[] {
  const signed = text.replace(new RegExp(rules.minus), "-");
  const [, figures, after = ""] = new RegExp(`^${rules.roughly}${WITH_UNIT}`, "u").exec(signed) ?? [];
  if (!figures) return [];
  const rest = words(/[^ -~]/.test(after) ? respelt(after, rules.plainer) : after);
  let size = 1;
  while (entry(rules.sizes, rest[0] ?? "")) size *= rules.sizes[rest.shift() ?? ""] ?? 1;
  const said = text.includes("%") ? "%" : rest.filter((word) => !isSmall(word)).join(" ");
  const isSum = rest.join() !== "o" && rest.some((word) => rules.arithmetic.includes(word));
  const symbol = entry(rules.symbols, said);
  if (!symbol && (rest.length > 3 || isSum)) return [];
  return readings(figures).map((n) => ({
    number: Number((n * size).toPrecision(15)),
    unit: symbol ?? said,
    size,
  }));
}

export function quantities(typed: string): Quantity[] {
  const text = plainDigits(typed).trim().toLowerCase();
  if (text.length > LONGEST_NUMBER) return [];
  const [, above, below] = /^(-?\d{1,6}) ?\/ ?([1-9]\d{0,5})$/.exec(text) ?? [];
  const bare = above ? [Number(above) / Number(below)] : readings(text);
  if (bare.length) return bare.map((number) => ({ number, unit: "", size: 1 }));
  const found = withUnit(text);
  return found.length ? found : inDigits(text).flatMap(withUnit);
}

function addedUp(said: string): number {
  const size = Math.max(0, ...[...said].map((sign) => rules.sizes[sign] ?? 0));
  if (!size) return readings(said || "0")[0] ?? Number.NaN;
  const at = [...said].map((sign) => rules.sizes[sign]).lastIndexOf(size);
  const after = said.slice(at + 1);
  // 一万五 is 15,000, and 一万零五 is 10,005.
  return addedUp(said.slice(0, at) || "1") * size + addedUp(after) * (/^\d$/.test(after) ? size / 10 : 1);
}

/** Reads a script that has one sign for each digit and size: 八千八百四十八, or 1亿4000万. */
function unspaced(text: string): Quantity[] {
  const known = Object.keys({ ...rules.counting, ...rules.sizes });
  const signs = known.filter((word) => word > rules.last_alphabet).join("");
  const sign = new RegExp(`[${signs}]`, "g");
  const digits = respelt(text, rules.plainer).replace(sign, (each) => `${rules.counting[each] ?? each}`);
  const [, minus, said, after] = new RegExp(`^(-?)([\\d., ${signs}]+)([^\\d${signs}]*)$`).exec(digits) ?? [];
  if (!said || !sign.test(text)) return [];
  return quantities(`${minus}${Number(addedUp(said.replaceAll(" ", "")).toPrecision(15))} ${after}`);
}

/** Only a pupil's answer is read in every language, or a teacher's "Otto" would be 8. */
export function typedQuantities(text: string): Quantity[] {
  const found = quantities(text);
  if (found.length) return found;
  const minus = new RegExp(rules.minus).exec(text)?.[0] ?? "";
  const said = [...text.slice(minus.length)].slice(0, LONGEST_NUMBER);
  const bare = plainDigits(said.join("")).replace(new RegExp(`^${rules.roughly}`), "");
  const added = unspaced(`${minus && "-"}${bare}`);
  if (added.length) return added;
  for (let end = said.length; end > 0; end--) {
    const [next = "", after] = [said[end], said.slice(end).join("")];
    const number = entry(rules.counting, words(said.slice(0, end).join("")).join(""));
    if (number === undefined || next.trim()) continue;
    const isAlone = words(after).every((word) => entry(rules.counting, word) === undefined);
    return isAlone ? quantities(`${minus && "-"}${number} ${after}`) : [];
  }
  return [];
}

/** 500 BC is not 500. */
export const isOptional = (unit: string) => !rules.binding.includes(unit.split(" ")[0] ?? "");

export function isInRange(text: string, { ranges, unit, asked }: NumberKey): boolean {
  const found = typedQuantities(text).filter((each) => isOptional(each.unit) || asked.includes(each.unit));
  const sizes = asked.map((word) => entry(rules.sizes, word));
  const amounts = found.flatMap(({ number, unit: given, size }) => {
    const [from, to] = [entry(rules.metres, given), rules.metres[unit]];
    return [from && to ? (number * from) / to : number, ...(sizes.includes(size) ? [number / size] : [])];
  });
  const { abs, max } = Math;
  return amounts.some((n) => ranges.some(([v, m]) => abs(n - v) - abs(m) <= 1e-9 * max(abs(v), abs(m))));
}
